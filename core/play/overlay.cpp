#include "core/play/overlay.h"

#include <algorithm>

namespace nonet {
namespace {

template <class Mark>
void addInOrder(std::vector<Mark>& marks, const Mark& mark)
{
    if (marks.size() < Overlay::mostMarks)
        marks.insert(std::ranges::lower_bound(marks, mark), mark);
}

template <class Mark>
std::vector<Mark> inJustOne(const std::vector<Mark>& one, const std::vector<Mark>& other)
{
    std::vector<Mark> marks;
    std::ranges::set_symmetric_difference(one, other, std::back_inserter(marks));
    return marks;
}

auto runsBetween(Cell one, Cell other)
{
    return [from = std::min(one, other), to = std::max(one, other)](const DrawnLine& line) {
        return line.from == from && line.to == to;
    };
}

} // namespace

SumCombination SumCombination::of(std::vector<Cell> cells, std::vector<Digit> digits)
{
    std::ranges::sort(cells);
    std::ranges::sort(digits);
    return {std::move(cells), std::move(digits)};
}

std::optional<LinkStrength> Overlay::linkBetween(Candidate one, Candidate other) const
{
    const auto found =
        std::ranges::find_if(links, [&](const DrawnLink& link) { return link.joins(one, other); });
    return found == links.end() ? std::nullopt : std::optional(found->strength);
}

int Overlay::lineBetween(Cell one, Cell other) const
{
    const auto found = std::ranges::find_if(lines, runsBetween(one, other));
    return found == lines.end() ? 0 : found->colour;
}

bool Overlay::isStruck(const SumCombination& combination) const
{
    return std::ranges::binary_search(struck,
                                      SumCombination::of(combination.cells, combination.digits));
}

void Overlay::setLink(Candidate from, Candidate to, std::optional<LinkStrength> strength)
{
    std::erase_if(links, [&](const DrawnLink& link) { return link.joins(from, to); });
    if (strength)
        addInOrder(links, {from, to, *strength});
}

void Overlay::setLine(Cell one, Cell other, int colour)
{
    std::erase_if(lines, runsBetween(one, other));
    if (colour != 0)
        addInOrder(lines, {std::min(one, other), std::max(one, other), colour});
}

void Overlay::setStruck(const SumCombination& combination, bool isNowStruck)
{
    const SumCombination sorted = SumCombination::of(combination.cells, combination.digits);
    std::erase(struck, sorted);
    if (isNowStruck)
        addInOrder(struck, sorted);
}

Overlay Overlay::operator^(const Overlay& other) const
{
    return {inJustOne(links, other.links), inJustOne(lines, other.lines),
            inJustOne(struck, other.struck)};
}

} // namespace nonet
