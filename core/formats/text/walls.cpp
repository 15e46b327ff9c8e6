#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/grid_table.h"
#include "core/formats/text/sheets.h"
#include "core/formats/text/special_grids.h"
#include "core/model/named_layouts.h"

#include <QString>

#include <set>

namespace nonet {
namespace {

/// A drawing may have thin lines between all cells, and thick ones round the regions.
enum class Thickness : std::uint8_t { None, Thin, Thick };

Thickness uprightStroke(QChar sign)
{
    if (QStringView(u"┃║‖#█").contains(sign))
        return Thickness::Thick;
    return QStringView(u"|!│").contains(sign) ? Thickness::Thin : Thickness::None;
}

Thickness levelStroke(QChar sign)
{
    if (QStringView(u"━═=#█").contains(sign))
        return Thickness::Thick;
    return QStringView(u"-─_—").contains(sign) ? Thickness::Thin : Thickness::None;
}

QChar signAt(const QString& line, qsizetype offset)
{
    return offset < line.size() ? line[offset] : QChar(u' ');
}

/// Rows of cells that are all equally wide, with or without a line of walls between them.
class WallDrawing {
public:
    explicit WallDrawing(const QString& top)
    {
        const auto isLevel = [](QChar sign) { return levelStroke(sign) != Thickness::None; };
        isFramed_ = std::ranges::count_if(top, isLevel) >= minSize;
    }

    /// False if the line cannot be part of the drawing.
    bool add(const QString& line)
    {
        if (rows_.empty() && !findSides(line))
            return false;
        const bool hasSides = uprightStroke(signAt(line, left_)) != Thickness::None
            && uprightStroke(signAt(line, right_)) != Thickness::None;
        const auto isLevel = [](QChar sign) {
            return levelStroke(sign) != Thickness::None || sign == u'+';
        };
        const auto isCell = [](QChar sign) { return sign.isLetterOrNumber(); };
        if (std::ranges::any_of(line, isCell)
            || (hasSides && (rows_.empty() || !std::ranges::any_of(line, isLevel))
                && (rows_.size() < 2 || !rows_.back().below.isEmpty() || !hasWallLines()))) {
            rows_.push_back({line});
            return hasSides && rows_.size() <= maxSize;
        }
        if (!line.trimmed().isEmpty())
            rows_.back().below = line;
        return true;
    }

    /// Empty until the lines so far are a whole grid with irregular walls. More lines may yet mend
    /// a fault.
    std::optional<Found> read() const
    {
        const auto side = static_cast<int>(rows_.size());
        if (side < minSize || (right_ - left_) % side != 0 || pitch() < 2 || !isClosed())
            return std::nullopt;
        const Sheet sheet = cells();
        for (const Thickness wall : {Thickness::Thick, Thickness::Thin}) {
            const Areas areas =
                areasOf(side, [&](int one, int other) { return strokeBetween(one, other) < wall; });
            if (areRegions(areas, side) && !areBoxes(areas))
                return readSheet(sheet, {.size = side, .regions = areas});
            if (MaybeCages cages = showsSums(sheet) ? cagesOf(areas, sheet) : std::nullopt)
                return foundRules({.size = side, .clues = cluesOf(*std::move(cages))});
        }
        return hasIrregularWalls() ? std::optional(Found{irregularBars()}) : std::nullopt;
    }

private:
    struct Row {
        QString text;
        QString below;
    };

    bool findSides(const QString& line)
    {
        const auto isUpright = [](QChar sign) { return uprightStroke(sign) != Thickness::None; };
        left_ = std::ranges::find_if(line, isUpright) - line.begin();
        right_ = line.rend() - std::find_if(line.rbegin(), line.rend(), isUpright) - 1;
        return isFramed_ && left_ < right_ && uprightStroke(line[left_]) != Thickness::None;
    }

    bool hasWallLines() const
    {
        return std::ranges::none_of(std::span(rows_).first(rows_.size() - 1), &QString::isEmpty,
                                    &Row::below);
    }

    qsizetype pitch() const { return (right_ - left_) / std::ssize(rows_); }
    qsizetype edgeOf(int cell) const { return left_ + cell % std::ssize(rows_) * pitch(); }

    Thickness strokeBelow(int cell) const
    {
        return levelStroke(
            signAt(rows_[cell / rows_.size()].below, edgeOf(cell) + (pitch() + 1) / 2));
    }

    Thickness strokeBetween(int one, int other) const
    {
        return other == one + 1
            ? uprightStroke(signAt(rows_[one / rows_.size()].text, edgeOf(other)))
            : strokeBelow(one);
    }

    bool isClosed() const
    {
        const auto side = static_cast<int>(rows_.size());
        for (int cell = side * (side - 1); cell < side * side; ++cell) {
            if (strokeBelow(cell) == Thickness::None)
                return false;
        }
        return true;
    }

    bool hasIrregularWalls() const
    {
        const auto side = static_cast<int>(rows_.size());
        std::vector<std::vector<Thickness>> walls(side);
        for (int cell = 1; cell < side * side; ++cell) {
            if (cell % side > 0)
                walls[cell / side].push_back(strokeBetween(cell - 1, cell));
        }
        const auto open = std::ranges::count_if(rows_, &QString::isEmpty, &Row::below);
        return 2 * open < side && std::set(walls.begin(), walls.end()).size() >= 3;
    }

    /// Those are left to the reader of plain grids, which also takes pencil marks.
    bool areBoxes(const Areas& areas) const
    {
        const auto side = static_cast<int>(rows_.size());
        const auto width = static_cast<int>(std::count(areas.begin(), areas.begin() + side, 0));
        return side % width == 0 && areas == regionsOfBoxes({side / width, width});
    }

    Sheet cells() const
    {
        Sheet sheet{static_cast<int>(rows_.size())};
        for (int cell = 0; cell < sheet.side * sheet.side; ++cell) {
            const QString text = rows_[cell / sheet.side].text.mid(edgeOf(cell) + 1, pitch() - 1);
            sheet.cells.emplace_back(ascii::trimmed(folded(text.toStdString())));
        }
        return sheet;
    }

    bool isFramed_ = false;
    qsizetype left_ = 0;
    qsizetype right_ = 0;
    std::vector<Row> rows_;
};

} // namespace

std::optional<GridReading> readWalls(LineWindow& window, std::size_t start)
{
    constexpr std::size_t longestWallLine = 600;
    if (window.at(start)->kind != LineKind::Signs)
        return std::nullopt;
    WallDrawing drawing(QString::fromStdString(window.at(start)->raw));
    std::optional<GridReading> reading;
    int blanks = 0;
    for (std::size_t index = start + 1; window.at(index) && blanks < 4; ++index) {
        const Line& line = *window.at(index);
        blanks = line.kind == LineKind::Blank ? blanks + 1 : 0;
        if (blanks > 0)
            continue;
        if (line.raw.size() > longestWallLine || !drawing.add(QString::fromStdString(line.raw)))
            break;
        if (std::optional<Found> found = drawing.read())
            reading = {{*std::move(found)}, index + 1};
        if (reading && reading->puzzles.front().entry)
            break;
    }
    return reading;
}

} // namespace nonet
