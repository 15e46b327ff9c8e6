#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"
#include "core/rate/extras_set.h"
#include "core/rate/uniqueness_rules.h"

namespace nonet::scale {
namespace {

/// The candidates without which every unit would have two options or none.
struct Surplus {
    CellMap<Digits> inCell{side * side};
    CellSet cells;
    Digits digits;
};

bool leavesGrave(const Position& position, const Surplus& surplus)
{
    for (const House& house : position.shape().houses()) {
        std::array<int, side + 1> counts{};
        for (const Cell cell : house.set& position.emptyCells()) {
            const Digits rest = position.candidates(cell) - surplus.inCell[cell];
            if (!hasTwo(rest.bits()))
                return false;
            for (const Digit digit : rest)
                ++counts[digit];
        }
        if (std::ranges::any_of(counts, [](int count) { return count != 0 && count != 2; }))
            return false;
    }
    return true;
}

std::optional<Surplus> findSurplus(const Position& position)
{
    Surplus surplus;
    for (HouseId id = 0; id < position.shape().houseCount(); ++id) {
        const std::vector<Cell>& cells = position.shape().house(id).cells;
        Mask crowded = 0;
        for (int place = 0; place < side; ++place)
            crowded |= Mask{!hasAtMost(position.candidates(cells[place]).bits(), 2)} << place;

        for (const Digit digit : position.shape().digits()) {
            const Mask places = position.placesIn(id, digit);
            if (places == 0 || hasTwo(places) || hasSeveral(places & crowded))
                continue;
            if ((places & crowded) == 0)
                return std::nullopt;
            const Cell cell = cells[std::countr_zero(places & crowded)];
            surplus.inCell[cell].add(digit);
            surplus.cells.add(cell);
            surplus.digits.add(digit);
        }
    }
    if (surplus.cells.empty() || !leavesGrave(position, surplus))
        return std::nullopt;
    return surplus;
}

/// Two cells of a house share one digit besides their surplus, so each keeps only that and its own.
std::optional<Finding> graveByLockedDigit(const Position& position, const Surplus& surplus)
{
    const std::vector<Cell> cells = surplus.cells.toVector();
    if (cells.size() != 2 || !position.shape().sees(cells[0], cells[1]))
        return std::nullopt;
    const Digits shared =
        (position.candidates(cells[0]) & position.candidates(cells[1])) - surplus.digits;
    if (!shared.isSingle())
        return std::nullopt;
    Finding finding{{57}};
    for (const Cell cell : cells) {
        collect(finding.removed, position, cell,
                position.candidates(cell) - surplus.inCell[cell] - shared);
    }
    return ifItRemoves(std::move(finding));
}

std::optional<Finding> graveByNakedSet(const Position& position, const Surplus& surplus)
{
    const Shape& shape = position.shape();
    for (int size = 2; size <= 6; ++size) {
        for (const HouseId house : commonHouses(shape, surplus.cells)) {
            std::vector<Candidate> removed = removedByNakedSet(
                position, {house, surplus.cells, surplus.digits}, size, surplus.digits);
            if (!removed.empty())
                return Finding{{56 + size}, std::nullopt, std::move(removed)};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> universalGrave(const Position& position)
{
    const std::optional<Surplus> surplus = findSurplus(position);
    if (!surplus)
        return std::nullopt;
    if (surplus->cells.count() == 1) {
        Finding finding{{56}};
        collect(finding.removed, position, surplus->cells,
                position.shape().digits() - surplus->digits);
        return finding;
    }
    if (surplus->digits.isSingle()) {
        Finding finding{{57}};
        collect(finding.removed, position, commonPeers(position.shape(), surplus->cells),
                surplus->digits);
        return finding.removed.empty() ? graveByLockedDigit(position, *surplus) : finding;
    }
    std::optional<Finding> finding = graveByLockedDigit(position, *surplus);
    return finding ? finding : graveByNakedSet(position, *surplus);
}

} // namespace nonet::scale
