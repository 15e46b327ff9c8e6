#include "app/unpack/sheets.h"

#include "app/unpack/archive.h"
#include "core/model/layout.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

namespace nonet::unpacking {
namespace {

bool isGridSide(int side) { return std::ranges::find(classicSizes, side) != classicSizes.end(); }

bool isGrid(const QRect& range)
{
    return range.width() == range.height() && isGridSide(range.width());
}

} // namespace

void Sheets::start(const QString& name)
{
    print();
    text_ += sheetMark + name.simplified().toStdString() + '\n';
}

void Sheets::put(const QRect& range, const QString& text)
{
    const std::string field = text.simplified().toStdString();
    if (field.empty()) {
        // Whole rows and columns are formatted too.
        if (std::max(range.width(), range.height()) <= classicSizes.back())
            formatted_ |= range;
        return;
    }
    const qint64 count = qint64{range.width()} * range.height();
    cellCount_ += count;
    bytes_ += count * field.size();
    if (cellCount_ > workbookCells || bytes_ > workbookBytes)
        throw Refusal(TooLarge);
    filled_ |= range;
    for (int row = range.top(); row <= range.bottom(); ++row) {
        for (int column = range.left(); column <= range.right(); ++column)
            entries_.push_back({row, column, field});
    }
}

std::string Sheets::take()
{
    print();
    return std::move(text_);
}

/// A file stores no empty cells, so where a grid's edge is empty, its place is in doubt. It lies
/// where no box has a digit twice, and of several such places, where it is formatted.
std::optional<QRect> Sheets::findLoneGrid() const
{
    constexpr int side = 9;
    const auto isCell = [](const Entry& entry) { return entry.text.size() == 1; };
    QRect cells;
    for (const Entry& entry : entries_)
        cells |= isCell(entry) ? QRect(entry.column, entry.row, 1, 1) : QRect();
    if (std::max(cells.width(), cells.height()) > side
        || std::min(cells.width(), cells.height()) < side - 2
        || std::ranges::count(entries_, "9", &Entry::text) == 0)
        return std::nullopt;
    std::vector<QRect> places;
    for (int top = std::max(0, cells.bottom() + 1 - side); top <= cells.top(); ++top) {
        for (int left = std::max(0, cells.right() + 1 - side); left <= cells.left(); ++left) {
            std::set<std::tuple<int, int, std::string>> seen;
            const auto clashes = [&](const Entry& entry) {
                return isCell(entry) && entry.text >= "1" && entry.text <= "9"
                    && !seen.emplace((entry.row - top) / 3, (entry.column - left) / 3, entry.text)
                            .second;
            };
            if (std::ranges::none_of(entries_, clashes))
                places.emplace_back(left, top, side, side);
        }
    }
    for (const QRect& likely : {cells | formatted_, QRect(0, 0, side, side)}) {
        if (std::ranges::count(places, likely) > 0)
            return likely;
    }
    return places.size() == 1 ? std::optional(places.front()) : std::nullopt;
}

QRect Sheets::rangeToPrint() const
{
    if (const std::optional<QRect> grid = findLoneGrid())
        return *grid;
    if (isGrid(filled_ | formatted_))
        return filled_ | formatted_;
    const QRect fromCorner(QPoint(0, 0), filled_.bottomRight());
    // A grid in the sheet's corner whose last row or column is empty. Ten are nine and their
    // labels.
    const int longer = std::max(fromCorner.width(), fromCorner.height());
    const bool lacksEdge = std::abs(fromCorner.width() - fromCorner.height()) == 1;
    return lacksEdge && isGridSide(longer) && longer != 10 ? QRect(0, 0, longer, longer)
                                                           : fromCorner;
}

void Sheets::print()
{
    if (!entries_.empty()) {
        std::ranges::stable_sort(
            entries_, {}, [](const Entry& entry) { return std::pair(entry.row, entry.column); });
        printRange(rangeToPrint());
    }
    entries_.clear();
    filled_ = formatted_ = {};
}

/// Words above the range keep their rows, and those beside and below it follow it.
void Sheets::printRange(const QRect& range)
{
    const auto area = static_cast<std::size_t>(qint64{range.width()} * range.height());
    bytes_ += area + range.top();
    if (bytes_ > workbookBytes)
        throw Refusal(TooLarge);
    std::string after;
    auto entry = entries_.begin();
    for (int row = 0; row <= range.bottom(); ++row) {
        int column = range.left();
        for (; entry != entries_.end() && entry->row == row; ++entry) {
            if (range.contains(entry->column, row))
                text_ += std::string(entry->column - std::exchange(column, entry->column), '\t')
                    + entry->text;
            else if (row < range.top())
                text_ += entry->text + ' ';
            else
                after += '\n' + entry->text + '\n';
        }
        text_.append(row < range.top() ? 0 : range.right() - column, '\t') += '\n';
    }
    for (; entry != entries_.end(); ++entry)
        after += '\n' + entry->text + '\n';
    text_ += after;
}

QString numberAsText(const QString& stored)
{
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber)
        return stored;
    return std::abs(number) < 1e15 ? QString::number(number, 'g', 15)
                                   : QString::number(number, 'E', 5);
}

} // namespace nonet::unpacking
