#include "core/explain/rule_sentences.h"
#include "core/formats/codes/lz_string.h"
#include "core/formats/format_stop.h"
#include "core/formats/sudokupad/seal.h"
#include "core/formats/sudokupad/stroke_parts.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/model/symbols.h"
#include "core/rules/seating.h"
#include "core/solve/bounded.h"

#include <QJsonDocument>

namespace nonet::sudokupad {
namespace {

/// SudokuPad keeps letters in lower case, and compares them with the solution as it is.
QString symbolFor(Digit digit) { return QChar::fromLatin1(symbolOf(digit)).toLower(); }

class PictureWriter {
public:
    explicit PictureWriter(const Record& record)
        : record_(record), puzzle_(record.puzzle), shape_(*puzzle_.shape)
    {}

    QJsonObject write() &&
    {
        for (const House& house : shape_.houses())
            addHouse(house);
        addClues();
        coverGaps();
        QJsonObject root{{"cells", cells()}, {"metadata", metadata()}};
        for (const auto& [key, list] : {std::pair{"regions", regions_},
                                        {"cages", cages_},
                                        {"lines", parts_.lines},
                                        {"underlays", parts_.underlays},
                                        {"overlays", parts_.overlays}}) {
            if (!list.isEmpty())
                root[QLatin1String(key)] = list;
        }
        return sealed(root, puzzle_);
    }

private:
    QJsonArray placesOfCells(std::span<const Cell> cells) const
    {
        QJsonArray places;
        for (const Cell cell : cells)
            places.append(QJsonArray{shape_.locationOf(cell).row, shape_.locationOf(cell).column});
        return places;
    }

    QJsonObject cellAt(Location location) const
    {
        const std::optional<Cell> cell = shape_.cellAt(location);
        if (cell && puzzle_.givens[*cell] != noDigit)
            return {{"value", symbolFor(puzzle_.givens[*cell])}};
        if (!cell || puzzle_.allowed.empty())
            return {};
        QJsonArray marks;
        for (const Digit digit : puzzle_.allowed[*cell])
            marks.append(symbolFor(digit));
        return {{"centremarks", marks}};
    }

    QJsonArray cells() const
    {
        QJsonArray rows;
        for (int row = 0; row < shape_.rowCount(); ++row) {
            QJsonArray line;
            for (int column = 0; column < shape_.columnCount(); ++column)
                line.append(cellAt({row, column}));
            rows.append(line);
        }
        return rows;
    }

    /// SudokuPad checks the rows and columns of its whole grid by itself, and any other as a cage.
    void addHouse(const House& house)
    {
        using enum HouseKind;
        const QJsonArray places = placesOfCells(house.cells);
        const bool isLine = house.kind == Row || house.kind == Column;
        if (house.kind == Box || house.kind == Region) {
            if (!shape_.isLatinSquare())
                regions_.append(places);
        } else if (house.kind == Extra) {
            cages_.append(
                QJsonObject{{"cells", places}, {"unique", true}, {"style", "extraregion"}});
        } else if (!isLine || !shape_.isSingleGrid()) {
            cages_.append(QJsonObject{{"cells", places}, {"unique", true}, {"hidden", true}});
        }
        if (house.kind == FallingDiagonal || house.kind == RisingDiagonal) {
            if (!linesDiagonals(shape_))
                addDiagonal(house);
        }
    }

    void addDiagonal(const House& house)
    {
        const Spot first = middleOf(shape_, house.cells.front());
        const Spot last = middleOf(shape_, house.cells.back());
        const Spot halfStep = (last - first) * (0.5 / (shape_.size() - 1));
        parts_.add({.clue = Stroke::noClue,
                    .figure = strokes::Path{{first - halfStep, last + halfStep}, 0.04, Ink::Blue}});
    }

    /// SudokuPad has cages of its own, which keep clear of its notes.
    void addClues()
    {
        for (const Cage& cage : shape_.cages()) {
            QJsonObject object{{"cells", placesOfCells(cage.cells)}, {"unique", true}};
            if (cage.sum != 0)
                object["value"] = QString::number(cage.sum);
            cages_.append(object);
        }
        for (const Stroke& stroke : drawingOf(shape_).strokes) {
            if (stroke.clue == Stroke::noClue || stroke.clue >= std::ssize(shape_.cages()))
                parts_.add(stroke);
        }
    }

    /// Its grid is a rectangle, so what lies between several grids is painted over.
    void coverGaps()
    {
        constexpr double rim = 0.025;
        const auto reach = [&](int row, int column) {
            return shape_.cellAt({row, column}) ? -rim : 2 * rim;
        };
        for (int row = 0; row < shape_.rowCount(); ++row) {
            for (int column = 0; column < shape_.columnCount(); ++column) {
                if (shape_.cellAt({row, column}))
                    continue;
                const double left = column - reach(row, column - 1);
                const double right = column + 1 + reach(row, column + 1);
                const double top = row - reach(row - 1, column);
                const double bottom = row + 1 + reach(row + 1, column);
                const strokes::Path patch{
                    .points = {{left, top}, {right, top}, {right, bottom}, {left, bottom}},
                    .fill = Ink::Paper};
                parts_.add({Stroke::noClue, Stroke::Layer::OverGrid, patch});
            }
        }
    }

    /// Empty unless it is soon shown to be the only one.
    QString solution() const
    {
        std::int64_t work = 2'000'000 / std::max(1, shape_.cellCount() / 81);
        const Solutions found = solveWithin(work, puzzle_, {.stop = FormatStop::token()});
        if (found.count != 1 || found.stopped)
            return {};
        QString text(shape_.rowCount() * shape_.columnCount(), u'.');
        for (const Cell cell : shape_.cells()) {
            const auto [row, column] = shape_.locationOf(cell);
            text.replace(row * shape_.columnCount() + column, 1,
                         symbolFor(found.grids.front()[cell]));
        }
        return text;
    }

    QJsonObject metadata() const
    {
        const auto has = [&](std::string_view rule) {
            return std::ranges::any_of(shape_.clues(),
                                       [&](const Clue& clue) { return clue.kind->id == rule; });
        };
        // Without these two flags, SudokuPad guesses at them from the text.
        QJsonObject metadata{{"source", "Nonet"},
                             {"antiknight", has("anti-knight")},
                             {"antiking", has("anti-king")}};
        const Details& details = record_.details;
        const QString rules = details.description.empty()
            ? ruleSentencesOf(puzzle_).join(u'\n')
            : QString::fromStdString(details.description);
        for (const auto& [key, text] : {std::pair{"title", QString::fromStdString(details.title)},
                                        {"author", QString::fromStdString(details.author)},
                                        {"rules", rules},
                                        {"solution", solution()}}) {
            if (!text.isEmpty())
                metadata[QLatin1String(key)] = text;
        }
        if (details.description.empty())
            metadata["rulesby"] = "Nonet";
        if (!shape_.isSingleGrid())
            metadata["norowcol"] = true;
        return metadata;
    }

    const Record& record_;
    const Puzzle& puzzle_;
    const Shape& shape_;
    QJsonArray regions_;
    QJsonArray cages_;
    StrokeParts parts_;
};

} // namespace
} // namespace nonet::sudokupad

namespace nonet {

std::string writeSudokuPadLink(const Record& record)
{
    const QJsonDocument picture(sudokupad::PictureWriter(record).write());
    return "https://sudokupad.app/scl"
        + lzPack(QString::fromUtf8(picture.toJson(QJsonDocument::Compact))) + '\n';
}

} // namespace nonet
