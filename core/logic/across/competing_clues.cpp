#include "core/logic/across/competing_clues.h"

namespace nonet {
namespace {

constexpr std::size_t mostWaysCrossedOut = 6;
constexpr int mostCellsCompeting = 7;

/// Notes in `spared` the candidates that a way without a clash leaves room for.
std::optional<std::vector<SpoiltWay>> tryWays(Candidate candidate, const CluePart& part,
                                              const Position& position, const ClueParts& parts,
                                              BoardOptions* spared)
{
    const Shape& shape = position.shape();
    const ClashFinder finder(position, parts);
    BoardOptions options = optionsOf(position);
    suppose(candidate, shape, options);
    std::vector<SpoiltWay> ways;
    const auto spoil = [&](const BoardOptions& way) {
        BoardOptions after = way;
        for (const Cell cell : part.set& position.emptyCells())
            suppose({cell, way[cell].first()}, shape, after);
        std::optional<Clash> clash = finder.amongCells(after);
        if (!clash)
            clash = finder.amongParts(after, part.clue);
        if (clash) {
            ways.push_back({std::move(after), std::move(*clash)});
        } else if (spared) {
            for (const Cell cell : part.cells)
                (*spared)[cell] |= way[cell];
        }
        return clash && ways.size() <= mostWaysCrossedOut;
    };
    if (!forEachWay(part, shape, options, spoil) || ways.empty())
        return std::nullopt;
    return ways;
}

bool offerCompetitionIn(const CluePart& part, const Position& position, const ClueParts& parts,
                        const StepSink& sink)
{
    BoardOptions spared(position.shape().cellCount());
    for (const Cell cell : part.set& position.emptyCells()) {
        for (const Digit digit : position.candidates(cell)) {
            const auto ways = spared[cell].has(digit)
                ? std::nullopt
                : tryWays({cell, digit}, part, position, parts, &spared);
            if (!ways)
                continue;
            Step step{.technique = Technique::CompetingClues,
                      .removed = {{cell, digit}},
                      .evidence = {.digits = {digit}, .groups = {{part.cells}}, .clue = part.clue},
                      .extraWords = 35 * static_cast<int>(ways->size())};
            relyOnCells(step, position, part.set - CellSet{cell});
            for (const SpoiltWay& way : *ways)
                ClashFinder(position, parts).relyOn(way.clash, step);
            if (!sink(std::move(step)))
                return false;
        }
    }
    return true;
}

void findCompetingClues(const Position& position, const StepSink& sink, const std::stop_token& stop)
{
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    for (const CluePart& part : parts->all) {
        const bool isFew = part.isQuickToCheck(position)
            && (part.set & position.emptyCells()).count() <= mostCellsCompeting;
        if (stop.stop_requested() || (isFew && !offerCompetitionIn(part, position, *parts, sink)))
            return;
    }
}

} // namespace

std::optional<std::vector<SpoiltWay>> spoiltWaysWith(Candidate candidate, const CluePart& part,
                                                     const Position& position,
                                                     const ClueParts& parts)
{
    return tryWays(candidate, part, position, parts, nullptr);
}

TechniqueLogic logicOf(For<Technique::CompetingClues>) { return acrossClues<findCompetingClues>(); }

} // namespace nonet
