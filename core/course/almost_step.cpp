#include "core/course/almost_step.h"

#include "core/logic/finders.h"
#include "core/model/random.h"

#include <set>

namespace nonet {
namespace {

/// With more, nobody would take it for the pattern.
constexpr std::size_t mostSpoilers = 4;

int thinningRoundsFor(Technique technique)
{
    // Forcing has no shape that could be mistaken.
    if (technique >= Technique::ForcingChain)
        return 0;
    if (prerequisiteOf(technique) == Prerequisite::Clues)
        return 54;
    return levelOf(technique) == Level::Grandmaster ? 180 : 1080;
}

std::vector<Candidate> candidatesIn(const Position& position, const CellSet& cells, Digits digits)
{
    std::vector<Candidate> candidates;
    for (const Cell cell : cells) {
        for (const Digit digit : position.candidates(cell) & digits)
            candidates.push_back({cell, digit});
    }
    return candidates;
}

/// Whether its cell has more than `least` candidates, and each of its houses another place for it.
bool canSpare(const Position& position, Candidate candidate, int least)
{
    return position.candidates(candidate.cell).count() > least
        && std::ranges::none_of(position.shape().housesOf(candidate.cell), [&](HouseId house) {
               return std::has_single_bit(position.placesIn(house, candidate.digit));
           });
}

/// The rounds take turns at what they thin, how much, and how far.
Position thinned(Position position, Candidate kept, int round, Random& random)
{
    const Shape& shape = position.shape();
    const int scope = round % 3;
    std::vector<Candidate> pool = candidatesIn(
        position, scope == 1 ? shape.peers(kept.cell) | CellSet{kept.cell} : position.emptyCells(),
        scope == 0 ? Digits::only(kept.digit) : shape.digits());
    random.shuffle(pool);
    pool.resize(pool.size() >> (1 + round / 3 % 3));
    for (const Candidate candidate : pool) {
        if (candidate != kept && canSpare(position, candidate, 2 - round / 9 % 2))
            position.remove(candidate);
    }
    return position;
}

std::vector<Candidate> spoilersOf(const Step& step, const Position& position)
{
    std::set<Candidate> spoilers;
    std::ranges::copy_if(step.premises, std::inserter(spoilers, spoilers.end()),
                         [&](Candidate premise) { return position.has(premise); });
    return {spoilers.begin(), spoilers.end()};
}

/// Only if the spoilers are all that stands in its way.
std::optional<AlmostStep> confirmed(const Position& position, Technique technique, Attempt attempt,
                                    const std::vector<Candidate>& spoilers,
                                    const std::stop_token& stop)
{
    Position supposed = position;
    for (const Candidate spoiler : spoilers)
        supposed.remove(spoiler);
    std::optional<AlmostStep> found;
    const auto take = [&](Step&& step) {
        if (isResultOf(step, attempt) && spoilersOf(step, position) == spoilers)
            found = {std::move(step), supposed, spoilers};
        return !found;
    };
    findSteps(supposed, technique, take, stop);
    // Nobody takes a cell for solved in order to see a pattern in it.
    const auto solvesItsCell = [&](Candidate spoiler) {
        return supposed.candidates(spoiler.cell).isSingle() && found->restsOn(spoiler.cell);
    };
    return found && std::ranges::none_of(spoilers, solvesItsCell) ? found : std::nullopt;
}

} // namespace

bool AlmostStep::restsOn(Cell cell) const
{
    const Digits absent = supposed.shape().digits() - supposed.candidates(cell);
    return std::ranges::all_of(absent, [&](Digit digit) {
        return std::ranges::count(step.premises, Candidate{cell, digit}) > 0;
    });
}

std::optional<HouseId> AlmostStep::houseSpoiledBy(Candidate spoiler) const
{
    const std::vector<HouseId>& bases = step.evidence.baseHouses;
    const auto isPremise = [&](Cell cell) {
        return std::ranges::count(step.premises, Candidate{cell, spoiler.digit}) > 0;
    };
    for (const HouseId id : supposed.shape().housesOf(spoiler.cell)) {
        const CellSet closed = (supposed.shape().house(id).set & supposed.emptyCells())
            - supposed.places(spoiler.digit);
        if (std::ranges::all_of(closed, isPremise)
            && (bases.empty() || std::ranges::count(bases, id) > 0))
            return id;
    }
    return std::nullopt;
}

std::optional<AlmostStep> almostStepFor(const Position& position, Technique technique,
                                        Attempt attempt, const std::stop_token& stop)
{
    Random random(0);
    std::optional<AlmostStep> best;
    std::size_t toBeat = mostSpoilers + 1;
    for (int round = 0;
         round < thinningRoundsFor(technique) && toBeat > 1 && !stop.stop_requested(); ++round) {
        std::set<std::vector<Candidate>> leads;
        const auto note = [&](Step&& step) {
            if (isResultOf(step, attempt))
                leads.insert(spoilersOf(step, position));
            return true;
        };
        findSteps(thinned(position, attempt.candidate, round, random), technique, note, stop);
        for (const std::vector<Candidate>& spoilers : leads) {
            if (spoilers.empty() || spoilers.size() >= toBeat)
                continue;
            if (auto better = confirmed(position, technique, attempt, spoilers, stop)) {
                best = std::move(better);
                toBeat = spoilers.size();
            }
        }
    }
    return best;
}

std::vector<Candidate> patternOf(const Step& step, const Position& position)
{
    std::set<Candidate> pattern;
    const auto add = [&](const CellSet& cells, Digits digits) {
        for (const Candidate candidate : candidatesIn(position, cells, digits))
            pattern.insert(candidate);
    };
    for (const HouseId house : step.evidence.baseHouses) {
        if (step.evidence.groups.empty() || !step.evidence.coverHouses.empty())
            add(position.shape().house(house).set, step.evidence.digits);
    }
    for (const Group& group : step.evidence.groups)
        add(CellSet(group.cells), group.digits.empty() ? position.shape().digits() : group.digits);
    for (const Link& link : step.reasoning.links)
        add(CellSet(link.claim.cells), link.claim.digits);
    for (const Candidate removed : step.removed)
        pattern.erase(removed);
    return {pattern.begin(), pattern.end()};
}

} // namespace nonet
