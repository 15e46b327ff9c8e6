#include "core/recognise/survey/canvas.h"

#include "core/rules/seating.h"

#include <QStringList>

#include <cmath>

namespace nonet::recognition {
namespace {

constexpr double slack = 0.13;

bool isWhole(double number) { return std::abs(number - std::round(number)) <= 0.04; }
bool isNearWhole(double number) { return std::abs(number - std::round(number)) <= slack; }

std::vector<Cell> cellsUnder(const Canvas& canvas, std::initializer_list<Spot> spots)
{
    std::vector<Cell> cells;
    for (const Spot spot : spots) {
        const std::optional<Cell> cell = canvas.cellCentredAt(spot);
        if (!cell)
            return {};
        cells.push_back(*cell);
    }
    return cells;
}

} // namespace

double distance(Spot one, Spot other) { return lengthOf(one - other); }

Location placeUnder(Spot spot)
{
    return {static_cast<int>(std::floor(spot.y)), static_cast<int>(std::floor(spot.x))};
}

Location halfCellOf(Spot spot)
{
    return {static_cast<int>(std::lround(2 * spot.y)), static_cast<int>(std::lround(2 * spot.x))};
}

std::vector<Spot> edgesAlong(Spot from, Spot to)
{
    const auto length = static_cast<int>(std::lround(distance(from, to)));
    std::vector<Spot> middles(length);
    for (int i = 0; i < length; ++i)
        middles[i] = from + (to - from) * ((i + 0.5) / length);
    return middles;
}

bool followsGrid(const art::Line& line)
{
    const auto leavesGrid = [](Spot from, Spot to) {
        const bool isUpright = isWhole(from.x) && std::abs(from.x - to.x) < slack;
        const bool isLevel = isWhole(from.y) && std::abs(from.y - to.y) < slack;
        return !isUpright && !isLevel;
    };
    return line.head == 0 && line.points.size() > 1
        && std::ranges::adjacent_find(line.points, leavesGrid) == line.points.end();
}

bool isRound(const art::Tile& tile)
{
    return tile.rounding >= 0.4 * std::min(tile.width, tile.height);
}

std::optional<int> numberIn(const QString& text)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && text.front().isDigit() && number <= maxClueNumber ? std::optional(number)
                                                                         : std::nullopt;
}

std::vector<int> digitsListedIn(QString text, int size)
{
    std::vector<int> digits;
    for (const QString& word : text.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
        for (const QString& part :
             size > 9 ? QStringList{word} : word.split(QString(), Qt::SkipEmptyParts)) {
            digits.push_back(numberIn(part).value_or(0));
            if (digits.back() < 1 || digits.back() > size)
                return {};
        }
    }
    return digits;
}

Canvas::Canvas(const Shape& shape, const art::Artwork& artwork)
    : shape_(shape), artwork_(artwork), isTaken_(artwork.size())
{
    // More than this on one spot is no clue, and would make the survey slow.
    constexpr std::size_t mostOnOneSpot = 16;
    const auto enter = [&](int index, Spot spot) {
        std::vector<int>& there = byHalfCell_[halfCellOf(spot)];
        if (there.size() < mostOnOneSpot)
            there.push_back(index);
    };
    forEachFree<art::Tile>([&](int index, const art::Tile& tile) { enter(index, tile.centre); });
    forEachFree<art::Text>([&](int index, const art::Text& text) { enter(index, text.spot); });
}

std::optional<Cell> Canvas::cellUnder(Spot spot) const { return shape_.cellAt(placeUnder(spot)); }

std::optional<Cell> Canvas::cellCentredAt(Spot spot) const
{
    return isNearWhole(spot.x - 0.5) && isNearWhole(spot.y - 0.5) ? cellUnder(spot) : std::nullopt;
}

Spot Canvas::centreOf(Cell cell) const { return middleOf(shape_, cell); }

std::vector<Cell> Canvas::cellsBeside(Spot spot) const
{
    const Spot half = isNearWhole(spot.x) ? Spot{0.5, 0} : Spot{0, 0.5};
    return cellsUnder(*this, {spot - half, spot + half});
}

std::vector<Cell> Canvas::cellsRound(Spot spot) const
{
    const Spot falling{0.5, 0.5};
    const Spot rising{0.5, -0.5};
    return cellsUnder(*this, {spot - falling, spot + rising, spot - rising, spot + falling});
}

std::vector<Cell> Canvas::cellsAlong(Location from, Location step) const
{
    std::vector<Cell> cells;
    for (int i = 0; i <= shape_.rowCount() + shape_.columnCount(); ++i) {
        if (const auto cell =
                shape_.cellAt({from.row + i * step.row, from.column + i * step.column}))
            cells.push_back(*cell);
    }
    return cells;
}

std::span<const int> Canvas::elementsAt(Spot spot) const
{
    const auto found = byHalfCell_.find(halfCellOf(spot));
    return found == byHalfCell_.end() ? std::span<const int>() : found->second;
}

QString Canvas::textOf(int element) const
{
    const auto* text = get<art::Text>(element);
    return text ? QString::fromStdString(text->text).simplified() : QString();
}

void Canvas::add(Mark mark)
{
    for (const int element : mark.elements)
        isTaken_[element] = true;
    marks_.push_back(std::move(mark));
}

} // namespace nonet::recognition
