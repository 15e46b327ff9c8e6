#include "core/rate/finding.h"

namespace nonet::scale {

std::optional<Finding> ifItRemoves(Finding finding)
{
    if (finding.removed.empty())
        return std::nullopt;
    return finding;
}

int emptyCountIn(const Position& position, HouseId house)
{
    int count = 0;
    for (const Cell cell : position.shape().house(house).cells)
        count += position.values()[cell] == noDigit;
    return count;
}

void collect(std::vector<Candidate>& candidates, const Position& position, Cell cell, Digits digits)
{
    for (const Digit digit : position.candidates(cell) & digits)
        candidates.push_back({cell, digit});
}

void collect(std::vector<Candidate>& candidates, const Position& position, const CellSet& cells,
             Digits digits)
{
    for (const Cell cell : cells)
        collect(candidates, position, cell, digits);
}

} // namespace nonet::scale
