#include "core/logic/chains/premises.h"

namespace nonet::chains {

std::vector<Tally> talliesFor(const Reasoning& reasoning, const Shape& shape)
{
    const bool needed = std::ranges::count(reasoning.links, LinkReason::HouseSum, &Link::rule) > 0;
    return needed ? talliesOf(shape) : std::vector<Tally>();
}

std::vector<Candidate> premisesOf(const Step& step, const Position& position)
{
    const Shape& shape = position.shape();
    CellMap<Digits> consulted(shape.cellCount());
    const auto consult = [&](std::span<const Cell> cells, Digits digits) {
        for (const Cell cell : cells)
            consulted[cell] |= digits;
    };

    const std::vector<Tally> tallies = talliesFor(step.reasoning, shape);
    for (const Group& group : step.evidence.groups)
        consult(group.cells, shape.digits());
    for (const Link& link : step.reasoning.links) {
        const bool isCellCase =
            link.rule == LinkReason::Supposed && step.reasoning.argument == Argument::Cases;
        if (link.house)
            consult(shape.house(*link.house).cells, link.claim.digits);
        else if (link.rule == LinkReason::HouseSum)
            consult(tallies[link.set].cells, shape.digits());
        else if (link.rule == LinkReason::Clue)
            consult(shape.constraints()[link.set].cells, shape.digits());
        else if (link.rule == LinkReason::CageSum || link.rule == LinkReason::CageNeeds)
            consult(shape.cages()[*shape.cageOf(link.claim.cells.front())].cells, shape.digits());
        else if (link.rule == LinkReason::LastDigit || link.rule == LinkReason::NoDigit
                 || isCellCase)
            consult(link.claim.cells, shape.digits());
    }

    std::vector<Candidate> premises;
    for (const Cell cell : shape.cells()) {
        for (const Digit digit : consulted[cell] - position.candidates(cell))
            premises.push_back({cell, digit});
    }
    return premises;
}

} // namespace nonet::chains
