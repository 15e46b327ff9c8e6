#include "core/skill/prover.h"

#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/play/diagnosis.h"

#include <map>

namespace nonet {
namespace {

constexpr Technique hardestSingle = Technique::NakedSingle;
constexpr Technique hardestChainTried = Technique::ForcingChain;
/// For a whole game on 81 cells. A larger board gets fewer, since each takes longer.
constexpr int patternSearchesAtNine = 20'000;
constexpr int chainSearchesAtNine = 150;
constexpr std::size_t mostStepsInWave = 40;

int searchesOn(const Shape& shape, int searchesAtNine)
{
    constexpr int cellsAtNine = 81;
    return searchesAtNine * cellsAtNine / std::max(shape.cellCount(), cellsAtNine);
}

/// One way in which a digit is a single: the candidates whose absence makes it so.
struct SingleReason {
    Technique technique{};
    std::vector<Candidate> rivals;
};

/// Simplest first.
std::vector<SingleReason> singleReasonsFor(const Position& position, Candidate digit)
{
    const Shape& shape = position.shape();
    std::vector<SingleReason> reasons;
    for (const HouseId id : shape.housesOf(digit.cell)) {
        const CellSet others = (shape.house(id).set & position.emptyCells()) - CellSet{digit.cell};
        if (others.intersects(position.places(digit.digit)))
            continue;
        reasons.push_back({others.empty() ? Technique::FullHouse : Technique::HiddenSingle});
        for (const Cell other : others)
            reasons.back().rivals.push_back({other, digit.digit});
    }
    if (position.candidates(digit.cell).isSingle()) {
        reasons.push_back({Technique::NakedSingle});
        for (const Digit other : shape.digits().without(digit.digit))
            reasons.back().rivals.push_back({digit.cell, other});
    }
    std::ranges::stable_sort(reasons, {}, &SingleReason::technique);
    return reasons;
}

std::optional<Cell> cellOfSingle(const Position& position)
{
    const std::optional<Step> step = nextStep(position, {hardestSingle});
    return step ? std::optional(step->placed.front().cell) : std::nullopt;
}

} // namespace

/// Removes candidates in waves, each of the simplest technique that applies, and places no digit.
class Prover::Inquiry {
public:
    explicit Inquiry(Prover& prover) : prover_(prover), position_(prover.ahead_) {}

    Position& position() { return position_; }

    /// False if nothing up to `hardest` applies.
    bool takeWave(Technique hardest)
    {
        for (const Technique technique : techniquesFor(position_.shape(), Repertoire::Whole)) {
            if (technique <= hardestSingle)
                continue;
            if (technique > hardest || !prover_.mayTry(technique))
                break;
            std::vector<Step> wave;
            const auto keep = [&](Step&& step) {
                wave.push_back(std::move(step));
                return wave.size() < mostStepsInWave;
            };
            findSteps(position_, technique, keep, prover_.stop_);
            const std::size_t removedBefore = removers_.size();
            for (Step& step : wave)
                take(std::move(step));
            if (removers_.size() > removedBefore)
                return true;
        }
        return false;
    }

    /// The steps that the cell's digit rests on, if it is a single by now.
    std::optional<Derivation> derivationOf(Cell cell) const
    {
        std::optional<Derivation> best;
        for (const SingleReason& reason :
             singleReasonsFor(position_, {cell, prover_.solution_[cell]})) {
            Derivation found = supportOf(reason.rivals);
            if (!found.techniques.empty() && (!best || found.hardest() < best->hardest()))
                best = std::move(found);
        }
        return best;
    }

private:
    void take(Step step)
    {
        for (const Candidate placed : step.placed) {
            for (const Digit other : position_.candidates(placed.cell).without(placed.digit))
                step.removed.push_back({placed.cell, other});
        }
        for (const Candidate candidate : step.removed) {
            if (position_.has(candidate) && candidate.digit != prover_.solution_[candidate.cell]) {
                position_.remove(candidate);
                removers_.emplace(candidate, steps_.size());
            }
        }
        steps_.push_back(std::move(step));
    }

    Derivation supportOf(std::vector<Candidate> absent) const
    {
        Derivation support;
        std::vector<bool> isUsed(steps_.size());
        while (!absent.empty()) {
            const auto remover = removers_.find(absent.back());
            absent.pop_back();
            if (remover == removers_.end() || isUsed[remover->second])
                continue;
            isUsed[remover->second] = true;
            const Step& step = steps_[remover->second];
            support.techniques.insert(step.technique);
            support.removed.insert(support.removed.end(), step.removed.begin(), step.removed.end());
            absent.insert(absent.end(), step.premises.begin(), step.premises.end());
        }
        return support;
    }

    Prover& prover_;
    Position position_;
    std::vector<Step> steps_;
    /// Indices into steps_.
    std::map<Candidate, std::size_t> removers_;
};

Prover::Prover(const Puzzle& puzzle, Grid solution, std::stop_token stop)
    : solution_(std::move(solution)), stop_(std::move(stop)), known_(puzzle), ahead_(puzzle),
      patternSearches_(searchesOn(*puzzle.shape, patternSearchesAtNine)),
      chainSearches_(searchesOn(*puzzle.shape, chainSearchesAtNine))
{
    ahead_.setUnique(true);
    placeSingles(ahead_);
}

void Prover::learn(Cell cell)
{
    if (!knows(cell))
        known_.place({cell, solution_[cell]});
    if (ahead_.emptyCells().has(cell)) {
        ahead_.place({cell, solution_[cell]});
        placeSingles(ahead_);
    }
}

void Prover::ruleOut(Candidate candidate)
{
    if (candidate.digit == solution_[candidate.cell])
        return;
    if (known_.has(candidate))
        known_.remove(candidate);
    if (ahead_.has(candidate)) {
        ahead_.remove(candidate);
        placeSingles(ahead_);
    }
}

Derivation Prover::derive(Cell cell)
{
    if (const auto reasons = singleReasonsFor(known_, {cell, solution_[cell]}); !reasons.empty())
        return {.techniques = {reasons.front().technique}};
    // The player has seen a single or two ahead.
    if (!ahead_.emptyCells().has(cell))
        return {};

    Inquiry inquiry(*this);
    std::optional<Derivation> nearest;
    // Past the first digit on offer, a chain could be found to explain almost any guess.
    while (inquiry.takeWave(nearest ? std::max(hardestQuickTechnique, nearest->hardest())
                                    : hardestChainTried)) {
        if (std::optional<Derivation> found = inquiry.derivationOf(cell)) {
            const auto simpler = static_cast<Technique>(static_cast<int>(found->hardest()) - 1);
            found->mayBeLuck = nearest && nearest->hardest() <= simpler && follows(cell, simpler);
            return std::move(*found);
        }
        if (const std::optional<Cell> other =
                nearest ? std::nullopt : cellOfSingle(inquiry.position()))
            nearest = inquiry.derivationOf(*other);
    }
    return {.mayBeLuck = true, .techniques = nearest ? nearest->techniques : std::set<Technique>()};
}

Derivation Prover::deriveAnyDigit()
{
    if (const std::optional<Cell> cell = cellOfSingle(known_))
        return derive(*cell);
    for (Inquiry inquiry(*this); !known_.isFull() && inquiry.takeWave(hardestChainTried);) {
        if (const std::optional<Cell> cell = cellOfSingle(inquiry.position()))
            return inquiry.derivationOf(*cell).value_or(Derivation());
    }
    return {};
}

void Prover::placeSingles(Position& position) const
{
    while (const std::optional<Cell> cell = cellOfSingle(position))
        position.place({*cell, solution_[*cell]});
}

/// By way of other digits too. A search that is cut short proves no need, so it says yes.
bool Prover::follows(Cell cell, Technique hardest)
{
    for (Inquiry inquiry(*this); inquiry.takeWave(hardest);) {
        placeSingles(inquiry.position());
        if (!inquiry.position().emptyCells().has(cell))
            return true;
    }
    return patternSearches_ < 0 || (hardest > hardestQuickTechnique && chainSearches_ < 0);
}

bool Prover::mayTry(Technique technique)
{
    int& searches = technique > hardestQuickTechnique ? chainSearches_ : patternSearches_;
    return !stop_.stop_requested() && --searches >= 0;
}

} // namespace nonet
