#include "core/logic/chains/almost_locked.h"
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
    CellSet cells;
    Digits digits;
    /// How many of the crossing's spare digits it takes up: its cells, less the digits it adds.
    int uptake;
};

std::vector<Arm> armsOf(const Position& position, const Crossing& crossing, HouseId house)
{
    const CellSet open =
        (position.shape().house(house).set & position.emptyCells()) - crossing.cells;
    const int limit = maxCellsInArm(position.shape());
    std::vector<Arm> arms;
    forEachSubset(position, open, limit, [&](std::span<const Cell> cells, Digits digits) {
        const int added = (digits - crossing.digits).count();
        if (added >= limit || (crossing.digits - digits).count() < 2)
            return false;
        if (std::ssize(cells) > added)
            arms.push_back({CellSet(cells), digits, static_cast<int>(cells.size()) - added});
        return true;
    });
    return arms;
}

void addSueDeCoq(Hunt& hunt, const Crossing& crossing, const Arm& one, const Arm& other)
{
    Conclusion conclusion;
    std::vector<Group> groups{{crossing.cells.toVector(), crossing.digits}};
    const auto addSide = [&](HouseId house, const Arm& arm, const Arm& opposite) {
        const Digits kept = arm.digits | (crossing.digits - opposite.digits);
        const CellSet rest = hunt.shape().house(house).set - crossing.cells - arm.cells;
        for (const Digit digit : kept)
            conclusion.remove(rest & hunt.position().places(digit), digit);
        groups.push_back({arm.cells.toVector(), kept, house});
    };
    addSide(crossing.houses[0], one, other);
    addSide(crossing.houses[1], other, one);
    const int cost = (crossing.cells | one.cells | other.cells).count();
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
                && !crossing.digits.intersects(one.digits & other.digits)
                && !one.cells.intersects(other.cells))
                addSueDeCoq(hunt, crossing, one, other);
        }
    }
}

} // namespace

void findSueDeCoqs(Hunt& hunt)
{
    const Shape& shape = hunt.shape();
    for (HouseId one = 0; one < shape.houseCount(); ++one) {
        const CellSet open = shape.house(one).set & hunt.position().emptyCells();
        for (HouseId other = one + 1; other < shape.houseCount(); ++other) {
            const CellSet shared = open & shape.house(other).set;
            if (shared.count() < 2)
                continue;
            forEachSubset(hunt.position(), shared, maxCoreCells,
                          [&](std::span<const Cell> cells, Digits digits) {
                              const int spare = digits.count() - static_cast<int>(cells.size());
                              if (cells.size() > 1 && spare > 1
                                  && spare <= 2 * maxCellsInArm(shape))
                                  findArms(hunt, {CellSet(cells), digits, {one, other}}, spare);
                              return !hunt.isOver();
                          });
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
