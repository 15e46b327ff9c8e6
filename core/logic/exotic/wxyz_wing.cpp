#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::exotic {
namespace {

using WingCells = std::array<Cell, 4>;

/// Three cells with three digits are a simpler pattern, to which the fourth adds nothing.
bool hasIdleCell(const Position& position, const WingCells& cells)
{
    return std::ranges::any_of(cells, [&](Cell idle) {
        Digits others;
        for (const Cell cell : cells)
            others |= cell == idle ? Digits() : position.candidates(cell);
        return others.count() < 4;
    });
}

void tryWxyzWing(Hunt& hunt, const WingCells& cells, Digits digits)
{
    const Position& position = hunt.position();
    const CellSet all(cells);
    for (const Digit last : digits) {
        const CellSet victims = chains::placesSeeing(position, all & position.places(last), last);
        if ((victims - all).empty() || hasIdleCell(position, cells)
            || !commonHouses(hunt.shape(), all).empty())
            continue;
        Evidence evidence{.digits = {last}, .groups = {{{cells.begin(), cells.end()}, digits}}};
        for (const Digit digit : digits.without(last)) {
            const CellSet places = all & position.places(digit);
            const std::vector<HouseId> houses = commonHouses(hunt.shape(), places);
            if (houses.empty())
                break;
            evidence.groups.push_back({places.toVector(), {digit}});
            if (places.count() > 1)
                evidence.groups.back().house = houses.back();
        }
        if (evidence.groups.size() < cells.size())
            continue;
        Conclusion conclusion;
        conclusion.remove(victims - all, last);
        hunt.add(std::move(conclusion), 4 + (all & position.places(last)).count(),
                 [evidence](Step& step) { step.evidence = evidence; });
    }
}

void extendWxyzWing(Hunt& hunt, WingCells& cells, int count, Digits digits,
                    std::span<const Cell> open)
{
    for (std::size_t index = 0; index < open.size(); ++index) {
        const Digits wider = digits | hunt.position().candidates(open[index]);
        if (wider.count() > 4)
            continue;
        cells[count] = open[index];
        if (count < 3)
            extendWxyzWing(hunt, cells, count + 1, wider, open.subspan(index + 1));
        else if (wider.count() == 4)
            tryWxyzWing(hunt, cells, wider);
    }
}

} // namespace

void findWxyzWings(Hunt& hunt)
{
    // Only a sukaku has so many cells with few digits in sight of one.
    constexpr std::size_t mostWings = 24;
    const Position& position = hunt.position();
    for (const Cell hinge : position.emptyCells()) {
        const Digits digits = position.candidates(hinge);
        if (digits.count() < 2 || digits.count() > 4 || hunt.isOver())
            continue;
        std::vector<Cell> wings;
        for (const Cell peer : hunt.shape().peerList(hinge)) {
            const Digits own = position.candidates(peer);
            if (own.count() >= 2 && (own | digits).count() <= 4 && wings.size() < mostWings)
                wings.push_back(peer);
        }
        WingCells cells{hinge};
        extendWxyzWing(hunt, cells, 1, digits, wings);
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::WxyzWing>)
{
    return chains::hunting<exotic::findWxyzWings, Technique::WxyzWing>();
}

} // namespace nonet
