#include "core/logic/exotic/locked_cells.h"

#include "core/logic/exotic/covers.h"
#include "core/logic/exotic/techniques.h"

namespace nonet::exotic {

void addIfLocked(chains::Hunt& hunt, const CountedCells& counted)
{
    const Shape& shape = hunt.shape();
    const CellSet& cells = counted.cells;
    int left = cells.count();
    chains::Conclusion conclusion;
    std::map<HouseId, Digits> digitsByHouse;
    std::vector<Candidate> premises;
    for (const Digit digit : shape.digits()) {
        const CellSet& places = hunt.position().places(digit);
        const auto cover =
            smallestCover(shape, places & cells, counted.houses, left, places - cells);
        if (!cover)
            return;
        left -= static_cast<int>(cover->size());
        for (const HouseId id : *cover)
            digitsByHouse[id].add(digit);
        const CellSet covered = cellsOfAll(shape, *cover);
        conclusion.remove((covered & places) - cells, digit);
        for (const Cell cell : cells - covered)
            premises.push_back({cell, digit});
    }
    if (left != 0)
        return;

    Evidence evidence{
        .baseHouses = counted.rows, .coverHouses = counted.columns, .groups = {{cells.toVector()}}};
    for (const auto& [id, digits] : digitsByHouse) {
        evidence.digits |= digits;
        evidence.groups.push_back({{}, digits, id});
    }
    hunt.add(std::move(conclusion), cells.count(),
             asDrafted({.evidence = std::move(evidence), .premises = std::move(premises)}));
}

} // namespace nonet::exotic
