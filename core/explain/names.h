#pragma once

#include "core/logic/technique.h"
#include "core/model/shape.h"

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

enum class Notation : std::uint8_t { Words, Expert };

/// How the values above 9 are written for people: A to P, or 10 to 25.
enum class LargeValues : std::uint8_t { Letters, Numbers };

/// What the parts of one board are called inside a sentence.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    explicit Names(const Shape& shape, Notation notation = Notation::Words)
        : shape_(shape), notation_(notation)
    {}

    /// Each name carries its cells (see mention.h), so it must go into a Sentence.
    static Names pointing(const Shape& shape, Notation notation);

    /// Like the language, this holds for the whole program.
    static void setLargeValues(LargeValues way);

    /// "7"
    static QString digit(Digit digit);
    /// "a 7", "an 8"
    static QString aDigit(Digit digit);
    /// Each of any range of digits, by name.
    static QStringList digits(const auto& range)
    {
        QStringList names;
        for (const Digit each : range)
            names << digit(each);
        return names;
    }
    /// "1+2+10": the terms of a sum are numbers, however large values are written.
    static QString sum(const auto& range)
    {
        QStringList terms;
        for (const Digit each : range)
            terms << QString::number(each);
        return terms.join(u'+');
    }
    /// "1+5 or 2+4"
    static QString anyOfSums(const auto& ways)
    {
        QStringList sums;
        for (const auto& way : ways)
            sums << sum(way);
        return alternatives(sums);
    }
    /// "2, 4 and 7"
    static QString allOf(Digits digits);
    /// "2, 4 or 7"
    static QString anyOf(Digits digits);
    /// "a, b and c", with semicolons if the items hold commas.
    static QString list(const QStringList& items);
    /// "a, b or c"
    static QString alternatives(const QStringList& items);

    /// "row 4, column 7" or "r4c7"
    QString cell(Cell cell) const;
    /// "row 7, columns 5 and 6", "row 1, column 2 and row 3, column 4" or "r7c5 and r7c6"
    QString cells(std::span<const Cell> cells) const;
    /// "columns 5 and 6": the same, just after their row or column has been named.
    QString cellsIn(HouseId house, std::span<const Cell> cells) const;
    /// "row 4", "the bottom middle box"
    QString house(HouseId id) const;
    /// "rows 2, 5 and 7", "row 4 and the centre box"
    QString houses(std::span<const HouseId> ids) const;
    /// "the 17 cage", or "the 17 cage at row 1, column 4" if another has the same sum.
    QString cage(int index) const;
    /// "the thermometer", or a cage as above.
    QString clue(int index) const;

private:
    /// The words, with their cells if these names point.
    QString standingFor(const QString& words, std::span<const Cell> cells) const;
    QString cellWords(Cell cell) const;
    QString cellsInWords(std::span<const Cell> cells) const;
    QString houseWords(const House& house) const;
    QString cageWords(const Cage& cage) const;
    QString box(const House& house) const;
    QString extraHouse(const House& house) const;
    /// Says which grid is meant, on a board that has several.
    QString inGrid(const QString& name, int grid) const;

    const Shape& shape_;
    Notation notation_;
    bool points_ = false;
};

/// "a 4" or "4, 5 or 7"
QString oneOrAnyOf(Digits digits);

/// "X-Wing", "Hidden pair"
QString nameOf(Technique technique);
/// The idea in one sentence.
QString summaryOf(Technique technique);
/// "Medium"
QString nameOf(Level level);
/// What the level asks of the player, in one line.
QString summaryOf(Level level);

} // namespace nonet
