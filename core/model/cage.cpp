#include "core/model/cage.h"

#include "core/model/constraints/lowering.h"
#include "core/model/shape.h"

#include <algorithm>

namespace nonet {
namespace {

std::optional<ClueFault> normaliseCage(Clue& clue, const Shape& shape)
{
    std::ranges::sort(clue.cells);
    if (std::ranges::adjacent_find(clue.cells) != clue.cells.end())
        return ClueFault::Repeat;
    if (std::ssize(clue.cells) > shape.size())
        return ClueFault::TooLong;
    if (clue.numbers.size() > 1)
        return ClueFault::Numbers;
    std::erase(clue.numbers, 0);
    return std::nullopt;
}

void lowerCage(const Clue& clue, const Shape&, Lowering& out)
{
    out.distinct(clue.cells);
    if (!clue.numbers.empty())
        out.sum(clue.cells, clue.numbers.front());
}

} // namespace

constexpr ClueKind cageKind{"killer", Anchor::Area, normaliseCage, lowerCage};

Clue clueOf(Cage cage) { return {&cageKind, std::move(cage.cells), {cage.sum}}; }

std::vector<Clue> cluesOf(std::vector<Cage> cages)
{
    std::vector<Clue> clues;
    clues.reserve(cages.size());
    for (Cage& cage : cages)
        clues.push_back(clueOf(std::move(cage)));
    return clues;
}

} // namespace nonet
