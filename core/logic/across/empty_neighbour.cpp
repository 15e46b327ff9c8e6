#include "core/logic/across/empty_neighbour.h"

#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

void findEmptyNeighbours(const Position& position, const StepSink& sink,
                         const std::stop_token& stop)
{
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    for (const Cell cell : position.emptyCells()) {
        for (const Digit digit : stop.stop_requested() ? Digits() : position.candidates(cell)) {
            const std::optional<Squeeze> squeeze = squeezeBy({cell, digit}, position, *parts);
            if (!squeeze)
                continue;
            const Clash& clash = squeeze->clash;
            Step step{.technique = Technique::EmptyNeighbour,
                      .removed = {{cell, digit}},
                      .evidence = {.digits = {digit}, .groups = {{clash.cells}}},
                      .extraWords = 12 * static_cast<int>(clash.cells.size())};
            ClashFinder(position, *parts).relyOn(clash, step);
            // The words work the squeeze out again, so its clues' cells must stay as they are.
            CellSet reach;
            for (const int index : parts->ofCell[cell]) {
                const CellSet others = parts->all[index].set - CellSet{cell};
                reach |= others;
                if (others.intersects(CellSet(clash.cells)))
                    relyOnCells(step, position, others);
            }
            step.evidence.groups.push_back({reach.toVector()});
            if (!sink(std::move(step)))
                return;
        }
    }
}

} // namespace

std::optional<Squeeze> squeezeBy(Candidate candidate, const Position& position,
                                 const ClueParts& parts)
{
    const Shape& shape = position.shape();
    Squeeze squeeze{optionsOf(position), CellMap<std::optional<int>>(shape.cellCount())};
    suppose(candidate, shape, squeeze.options);
    const BoardOptions direct = squeeze.options;
    BoardOptions own = direct;
    for (const int index : parts.ofCell[candidate.cell]) {
        const CluePart& part = parts.all[index];
        if (!part.isQuickToCheck(position))
            continue;
        // A digit that its own clue refuses needs no neighbour.
        if (!settle(part, shape, own))
            return std::nullopt;
        for (const Cell cell : part.cells) {
            // One reason for each cell is all that a reader should have to follow.
            const std::optional<int> earlier = squeeze.narrowedBy[cell];
            if (own[cell] != direct[cell]
                && (!earlier || own[cell].count() < squeeze.options[cell].count())) {
                squeeze.options[cell] = own[cell];
                squeeze.narrowedBy[cell] = index;
            }
            own[cell] = direct[cell];
        }
    }
    std::optional<Clash> clash = ClashFinder(position, parts).amongCells(squeeze.options);
    if (!clash)
        return std::nullopt;
    squeeze.clash = std::move(*clash);
    return squeeze;
}

TechniqueLogic logicOf(For<Technique::EmptyNeighbour>)
{
    return acrossClues<findEmptyNeighbours>();
}

} // namespace nonet
