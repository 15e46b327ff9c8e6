#include "core/generate/generation_context.h"

#include "core/generate/board_maker.h"
#include "core/generate/cages/cage_search.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

bool holdsAny(const Draft& draft, const Orbit& orbit, Digits digits)
{
    return std::ranges::any_of(orbit,
                               [&](Cell cell) { return digits.has(draft.solution()[cell]); });
}

} // namespace

GenerationContext::GenerationContext(const Request& wanted, Effort budget)
    : request(wanted), random(wanted.seed), effort(std::move(budget)), deducer(*wanted.shape),
      orbits_(orbitsOf(*wanted.shape, wanted.symmetry)),
      probe_{wanted.shape, {}, CellMap<Digits>(wanted.shape->cellCount(), wanted.shape->digits())},
      obstacle_(Refusal::Cause::NoFullGrid)
{}

std::optional<Draft> GenerationContext::freshDraft()
{
    while (effort.spend()) {
        std::optional<Generated> board = randomBoard(request, random, stop());
        if (!board)
            break;
        if (board->puzzle.shape != probe_.shape) {
            probe_.shape = board->puzzle.shape;
            deducer = Deducer(*probe_.shape);
            rivals_.reset();
            effort.spend(probe_.shape->cellCount());
        }
        Draft draft(probe_.shape, std::move(board->solution));
        if (withholdValues(draft)) {
            obstacle_.reset();
            return draft;
        }
    }
    return std::nullopt;
}

std::vector<Orbit> GenerationContext::shuffledGivenOrbits(const Draft& draft)
{
    std::vector<Orbit> orbits = orbits_;
    std::erase_if(orbits, [&](const Orbit& orbit) { return !draft.isGiven(orbit.front()); });
    random.shuffle(orbits);
    return orbits;
}

void GenerationContext::refill(Draft& draft, int orbitCount)
{
    for (std::size_t tries = 0; orbitCount > 0 && tries < orbits_.size(); ++tries) {
        const Orbit& orbit = random.pick(orbits_);
        if (!draft.isGiven(orbit.front()) && !holdsAny(draft, orbit, withheld_)) {
            draft.restore(orbit);
            --orbitCount;
        }
    }
}

bool GenerationContext::staysUnique(const Draft& draft, const Orbit& removed)
{
    if (draft.isObvious(removed))
        return true;
    if (stop().stop_requested())
        return false;
    if (const auto finding = findRival(draft, removed); finding != RivalSearch::Finding::GaveUp)
        return finding == RivalSearch::Finding::None;
    if (removed.size() > 1 || request.loose)
        return isUnique(draft.puzzle());

    // Any other solution differs in this cell, so the solver need not find the known one again.
    const Cell cell = removed.front();
    probe_.givens = draft.puzzle().givens;
    probe_.allowed[cell].remove(draft.solution()[cell]);
    const Solutions others = solve(probe_, {.maxSolutions = 1, .keep = 0, .stop = stop()});
    probe_.allowed[cell] = draft.shape().digits();
    return others.count == 0 && !others.stopped;
}

RivalSearch::Finding GenerationContext::findRival(const Draft& draft, const Orbit& removed)
{
    // The vector solver of classic 9x9 is quicker still.
    const Shape& shape = draft.shape();
    if (request.loose || shape.isClassicNine() || !RivalSearch::canSearch(shape))
        return RivalSearch::Finding::GaveUp;
    if (!rivals_)
        rivals_.emplace(shape);
    return rivals_->find(draft, removed);
}

bool GenerationContext::isUnique(const Puzzle& puzzle) const
{
    // Logic cannot finish a puzzle whose values can be swapped, so such a puzzle has no difficulty.
    const bool loose = request.loose && !request.asksForDifficulty();
    const Solutions solutions = solve(puzzle, {.keep = 0, .loose = loose, .stop = stop()});
    return solutions.count == 1 && !solutions.stopped;
}

bool GenerationContext::withholdValues(Draft& draft)
{
    const int size = draft.shape().size();
    const int allowed = request.maxDistinct.value_or(size);
    if (allowed >= size || needsOnlyCages(request))
        return true;

    std::vector<Digit> digits(draft.shape().digits().begin(), draft.shape().digits().end());
    random.shuffle(digits);
    withheld_ = {};
    for (const Digit digit : digits) {
        Draft trial = draft;
        for (const Orbit& orbit : orbits_) {
            if (trial.isGiven(orbit.front()) && holdsAny(trial, orbit, {digit}))
                trial.remove(orbit);
        }
        if (!effort.spend(size) || !isUnique(trial.puzzle()))
            continue;
        draft = std::move(trial);
        withheld_.add(digit);
        if (size - withheld_.count() == allowed)
            return true;
    }

    if (obstacle_) {
        obstacle_ = Refusal::Cause::TooFewValues;
        const int distinct = size - withheld_.count();
        noteAlternative(*obstacle_, distinct,
                        [=](Request& other) { other.maxDistinct = distinct; });
    }
    return false;
}

void GenerationContext::noteAlternative(Refusal::Cause cause, int distance, Change change)
{
    Alternative& nearest = nearest_[cause];
    if (!nearest.change || distance < nearest.distance)
        nearest = {distance, std::move(change)};
}

void GenerationContext::noteLevel(Level reached)
{
    const int distance = std::abs(static_cast<int>(*request.level) - static_cast<int>(reached));
    noteAlternative(Refusal::Cause::LevelOutOfReach, distance, [=](Request& other) {
        other.level = reached;
        other.rating.reset();
    });
}

void GenerationContext::noteTechnique(Technique simpler)
{
    const int distance = static_cast<int>(*request.technique) - static_cast<int>(simpler);
    noteAlternative(Refusal::Cause::TechniqueOutOfReach, distance, [=](Request& other) {
        other.technique = simpler;
        other.level.reset();
        other.rating.reset();
    });
}

Refusal GenerationContext::refusal(Refusal::Cause cause) const
{
    Refusal refusal{obstacle_.value_or(cause)};
    if (const auto found = nearest_.find(refusal.cause); found != nearest_.end()) {
        refusal.nearest = request;
        found->second.change(*refusal.nearest);
    }
    return refusal;
}

} // namespace nonet
