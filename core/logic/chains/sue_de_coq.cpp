#include "core/logic/chains/cell_subsets.h"
#include "core/logic/chains/techniques.h"

namespace nonet::chains {
namespace {

constexpr int maxCoreCells = 3;

int maxCellsInArm(const Shape& shape) { return shape.size() <= 9 ? 5 : 3; }

/// Cells where two houses cross, with at least two candidates more than they can use.
struct Crossing {
    CellSet cells;
    Digits digits;
    std::array<HouseId, 2> houses;
};

/// Further cells in one of the houses.
struct Arm {
    Mask places;
    Digits digits;
    /// How many of the crossing's spare digits it takes up: its cells, less the digits it adds.
    int uptake;
};

std::vector<Arm> armsOf(const Position& position, const Crossing& crossing, HouseId id)
{
    const House& house = position.shape().house(id);
    Mask open = 0;
    for (int place = 0; place < std::ssize(house.cells); ++place) {
        const Cell cell = house.cells[place];
        const bool leavesTwo = hasSeveral((crossing.digits - position.candidates(cell)).bits());
        open |= Mask{leavesTwo && position.values()[cell] == noDigit && !crossing.cells.has(cell)}
            << place;
    }
    const int limit = maxCellsInArm(position.shape());
    std::vector<Arm> arms;
    forEachSubset(position, house, open, limit, [&](const Subset& subset) {
        if (!hasSeveral((crossing.digits - subset.digits).bits()))
            return false;
        const int added = (subset.digits - crossing.digits).count();
        if (subset.size > added)
            arms.push_back({subset.places, subset.digits, subset.size - added});
        return added < limit;
    });
    return arms;
}

void addSueDeCoq(Hunt& hunt, const Crossing& crossing, const Arm& one, const Arm& other)
{
    const std::array cells{cellsAt(hunt.shape().house(crossing.houses[0]), one.places),
                           cellsAt(hunt.shape().house(crossing.houses[1]), other.places)};
    if (cells[0].intersects(cells[1]))
        return;
    Conclusion conclusion;
    std::vector<Group> groups{{crossing.cells.toVector(), crossing.digits}};
    const auto addSide = [&](int side, const Arm& arm, const Arm& opposite) {
        const HouseId house = crossing.houses[side];
        const Digits kept = arm.digits | (crossing.digits - opposite.digits);
        const CellSet rest = hunt.shape().house(house).set - crossing.cells - cells[side];
        for (const Digit digit : kept)
            conclusion.remove(rest & hunt.position().places(digit), digit);
        groups.push_back({cells[side].toVector(), kept, house});
    };
    addSide(0, one, other);
    addSide(1, other, one);
    const int cost = (crossing.cells | cells[0] | cells[1]).count();
    hunt.add(std::move(conclusion), cost + (one.digits & other.digits).count(),
             [groups = std::move(groups)](Step& step) { step.evidence.groups = groups; });
}

void findArms(Hunt& hunt, const Crossing& crossing, int spare)
{
    const std::vector<Arm> ones = armsOf(hunt.position(), crossing, crossing.houses[0]);
    if (ones.empty())
        return;
    for (const Arm& other : armsOf(hunt.position(), crossing, crossing.houses[1])) {
        for (const Arm& one : ones) {
            if (one.uptake + other.uptake == spare
                && !crossing.digits.intersects(one.digits & other.digits))
                addSueDeCoq(hunt, crossing, one, other);
        }
    }
}

} // namespace

void findSueDeCoqs(Hunt& hunt)
{
    const Shape& shape = hunt.shape();
    // For each later house, the empty places of this one that it shares.
    std::vector<Mask> shared(shape.houseCount());
    for (HouseId one = 0; one < shape.houseCount(); ++one) {
        const House& house = shape.house(one);
        std::ranges::fill(shared, 0);
        for (const int place : BitsOf(openPlacesIn(hunt.position(), house))) {
            for (const HouseId other : shape.housesOf(house.cells[place]))
                shared[other] |= 1U << place;
        }
        for (HouseId other = one + 1; other < shape.houseCount(); ++other) {
            const auto visit = [&](const Subset& core) {
                const int spare = core.digits.count() - core.size;
                if (core.size > 1 && spare > 1 && spare <= 2 * maxCellsInArm(shape))
                    findArms(hunt, {cellsAt(house, core.places), core.digits, {one, other}}, spare);
                return !hunt.isOver();
            };
            if (hasSeveral(shared[other]))
                forEachSubset(hunt.position(), house, shared[other], maxCoreCells, visit);
        }
    }
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::SueDeCoq>)
{
    return chains::hunting<chains::findSueDeCoqs, Technique::SueDeCoq>();
}

} // namespace nonet
