#pragma once

#include "core/formats/nonet_field.h"
#include "core/formats/nonet_words.h"
#include "core/model/symbols.h"
#include "core/play/record.h"

#include <QRegularExpression>

namespace nonet::nonetFile {

inline constexpr qint64 longestTime = qint64(1) << 48;
inline constexpr int largestCount = std::numeric_limits<int>::max() / 2;

/// Reads the parts of a file that name cells, once the board's cells are known.
class CellReader {
    Q_DECLARE_TR_FUNCTIONS(NonetFile)

public:
    explicit CellReader(const Shape& shape) : shape_(shape) {}

    struct Place {
        Location location;
        int value = 0;
    };

    /// Reads "r1c3 r2c5", or with values "r1c3=4 r2c5=12".
    static std::vector<Place> places(const Field& field, bool withValues)
    {
        static const QRegularExpression word("^r([0-9]{1,2})c([0-9]{1,2})(?:=([0-9]{1,2}))?$");
        std::vector<Place> found;
        const QString text = field.text();
        for (const QStringView token : text.tokenize(u' ', Qt::SkipEmptyParts)) {
            const QRegularExpressionMatch match = word.match(token.toString());
            if (!match.hasMatch() || match.hasCaptured(3) != withValues) {
                field.refuse(
                    tr("“%1” holds “%2”, where something like %3 is expected.")
                        .arg(field.key(), token.left(20), withValues ? u"r1c3=5" : u"r1c3"));
            }
            found.push_back({{match.capturedView(1).toInt() - 1, match.capturedView(2).toInt() - 1},
                             match.capturedView(3).toInt()});
        }
        return found;
    }

    std::vector<Cell> cells(const Field& field) const
    {
        std::vector<Cell> found;
        for (const Place& place : places(field, false))
            found.push_back(cellAt(place.location, field));
        return found;
    }

    std::vector<Candidate> candidates(const Field& field) const
    {
        std::vector<Candidate> found;
        for (const Place& place : places(field, true))
            found.push_back({cellAt(place.location, field), static_cast<Digit>(place.value)});
        return found;
    }

    Grid grid(const Field& field) const
    {
        Grid values(shape_.cellCount());
        const auto split = [](QString row) {
            row.remove(u' ');
            return row.left(maxCells).split(QString(), Qt::SkipEmptyParts);
        };
        readRows(field, split, [&](Cell cell, const QString& symbol, const Field& row) {
            values[cell] = digit(symbol[0], row);
        });
        return values;
    }

    CellMap<Digits> digitSets(const Field& field) const
    {
        CellMap<Digits> sets(shape_.cellCount());
        const auto split = [](const QString& row) {
            return row.left(maxCells * maxSize).split(u' ', Qt::SkipEmptyParts);
        };
        readRows(field, split, [&](Cell cell, const QString& symbols, const Field& row) {
            for (const QChar symbol : symbols) {
                if (symbol != u'.')
                    sets[cell].add(digit(symbol, row));
            }
        });
        return sets;
    }

    TimedMove move(const Field& field) const
    {
        return {action(field), Milliseconds(field["at"].number(0, longestTime))};
    }

    Detour detour(const Field& field) const
    {
        Detour found{.from = static_cast<int>(field["from"].number(0, largestCount))};
        for (const Field& item : field["moves"].items())
            found.moves.push_back(move(item));
        return found;
    }

private:
    Move action(const Field& field) const
    {
        const QLatin1String verb(moveWords[field["do"].oneOf(moveWords)]);
        if (verb == u"fill-notes")
            return moves::FillNotes{};
        if (verb == u"restart")
            return moves::Restart{};
        if (verb == u"hint")
            return moves::Hint{candidates(field["placed"]), candidates(field["removed"])};
        if (verb == u"import") {
            return moves::Import{candidates(field["values"]), candidates(field["centre"]),
                                 candidates(field["corner"])};
        }
        if (verb == u"set-notes")
            return moves::SetNotes{candidates(field["centre"])};
        if (verb == u"solve") {
            std::optional<Grid> solution =
                gridFromLine(shape_, field["solution"].text().toStdString());
            if (!solution)
                field["solution"].refuse(tr("The solution does not have one digit for each cell."));
            return moves::Solve{std::move(*solution)};
        }
        if (verb == u"fill-last")
            return moves::FillLast{candidates(field["placed"])};
        if (verb != u"write" && verb != u"erase")
            return marking(verb, field);
        const auto layer = static_cast<Layer>(field["layer"].oneOf(layerWords));
        if (verb == u"erase" && !field["value"].exists())
            return moves::Erase{layer, cells(field["cells"])};
        const auto value = static_cast<Digit>(field["value"].number(1, maxSize));
        if (verb == u"erase")
            return moves::Erase{layer, cells(field["cells"]), value};
        return moves::Write{layer, cells(field["cells"]), value};
    }

    Move marking(QLatin1String verb, const Field& field) const
    {
        const auto colour = [&](int least) {
            return static_cast<int>(field["colour"].number(least, colourCount));
        };
        if (verb == u"add-colour")
            return moves::AddColour{cells(field["cells"]), colour(1)};
        if (verb == u"colour-notes")
            return moves::ColourNotes{candidates(field["notes"]), colour(0)};
        if (verb == u"line")
            return moves::Line{path(field["cells"]), colour(0)};
        if (verb == u"wipe") {
            return moves::Wipe{static_cast<moves::Wipe::Kind>(field["kind"].oneOf(wipeWords)),
                               cells(field["cells"])};
        }
        return verb == u"link" ? link(field) : strike(field);
    }

    std::vector<Cell> path(const Field& field) const
    {
        std::vector<Cell> found = cells(field);
        if (found.size() < 2 || std::ranges::adjacent_find(found) != found.end())
            field.refuse(tr("A line needs two cells or more, each different from the one before."));
        return found;
    }

    Move link(const Field& field) const
    {
        const std::vector<Candidate> ends = candidates(field["ends"]);
        if (ends.size() != 2 || ends[0] == ends[1])
            field["ends"].refuse(tr("A link needs two different candidates."));
        moves::Link move{ends[0], ends[1]};
        if (field["kind"].exists())
            move.strength = static_cast<LinkStrength>(field["kind"].oneOf(strengthWords));
        return move;
    }

    Move strike(const Field& field) const
    {
        SumCombination found{cells(field["cells"])};
        for (const Field& value : field["values"].items())
            found.digits.push_back(static_cast<Digit>(value.number(1, shape_.size())));
        if (found.cells.empty() || CellSet(found.cells).count() != std::ssize(found.cells)
            || found.digits.size() > found.cells.size()) {
            field.refuse(
                tr("A combination needs cells that all differ, and no more values than cells."));
        }
        return moves::Strike{std::move(found), field["struck"].flag()};
    }

    Cell cellAt(Location location, const Field& field) const
    {
        const std::optional<Cell> cell = shape_.cellAt(location);
        if (!cell) {
            field.refuse(tr("The board has no cell in row %1, column %2.")
                             .arg(location.row + 1)
                             .arg(location.column + 1));
        }
        return *cell;
    }

    Digit digit(QChar symbol, const Field& field) const
    {
        const std::optional<Digit> value = digitOf(symbol.toUpper().toLatin1());
        if (!value || *value > shape_.size())
            field.refuse(tr("“%1” is not a digit on this board.").arg(symbol));
        return *value;
    }

    template <class Split, class Take>
    void readRows(const Field& field, Split split, Take take) const
    {
        const std::vector<Field> rows = field.items();
        if (std::ssize(rows) != shape_.rowCount()) {
            field.refuse(tr("“%1” has %n row(s), and the board has %2.", nullptr,
                            static_cast<int>(rows.size()))
                             .arg(field.key())
                             .arg(shape_.rowCount()));
        }
        std::span<const Cell> rest = shape_.cells();
        for (int row = 0; row < shape_.rowCount(); ++row) {
            const QStringList words = split(rows[row].text());
            const auto wanted = std::ranges::count(
                rest, row, [&](Cell cell) { return shape_.locationOf(cell).row; });
            if (words.size() != wanted) {
                rows[row].refuse(tr("Row %1 has %n cell(s), and needs %2.", nullptr,
                                    static_cast<int>(words.size()))
                                     .arg(row + 1)
                                     .arg(wanted));
            }
            for (qsizetype i = 0; i < wanted; ++i)
                take(rest[i], words[i], rows[row]);
            rest = rest.subspan(wanted);
        }
    }

    const Shape& shape_;
};

} // namespace nonet::nonetFile
