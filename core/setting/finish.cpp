// Several of the puzzle's solutions are each fitted with additions, and the best fitting is kept.
// Where givens are added and the solutions are few enough to list, every smaller way is then tried.
// Where no clues fit any of them well enough, the clues are laid first and the solution follows.

#include "core/setting/finish.h"

#include "core/generate/variant.h"
#include "core/logic/path.h"
#include "core/setting/fewest_givens.h"
#include "core/setting/fitter.h"
#include "core/setting/laying.h"

namespace nonet {
namespace {

constexpr std::int64_t workToSolve = 1'000'000;
constexpr std::int64_t workToFit = 300'000;
constexpr std::int64_t workToLay = 1'200'000;
constexpr std::int64_t workToProve = 200'000;
constexpr std::uint64_t mostListed = 2'000;
constexpr int mostTargets = 24;
constexpr int mostLayings = 200;
constexpr int refitsWithoutGain = 40;

class FinishSearch {
public:
    FinishSearch(const Puzzle& puzzle, const FinishRequest& request, const std::stop_token& stop)
        : puzzle_(puzzle), request_(request), random_(request.seed), toil_(workToSolve, stop),
          referee_(request.level, toil_),
          orbits_(puzzle, request.rule ? Symmetry::None : request.symmetry)
    {}

    Result<Completion, FinishFault> run()
    {
        const std::optional<FinishFault> fault = search();
        const Level level = fault ? Level() : levelOf(best_->puzzle, toil_.stop());
        if (toil_.isStopped())
            return FinishFault::Stopped;
        if (fault)
            return *fault;
        best_->level = level;
        return *std::move(best_);
    }

private:
    std::optional<FinishFault> search()
    {
        known_ = toil_.solve(puzzle_, {});
        if (known_.count == 0)
            return known_.stopped ? FinishFault::OutOfWork : FinishFault::NoSolution;
        areAllKnown_ = known_.count == 1 && !known_.stopped;
        if (areAllKnown_ && orbits_.owed.empty() && referee_.shortfallOfUnique(puzzle_)) {
            best_ = Completion{.puzzle = puzzle_, .isFewest = true};
            return std::nullopt;
        }
        // It is not finished as it is, unless the solver has given up on a second solution.
        const bool needsOne = !known_.stopped;
        listSolutions();

        toil_ = Toil(workToFit, toil_.stop());
        for (int turn = 0; turn < mostTargets && !toil_.isOver() && cost_ > std::pair(0, 1); ++turn)
            fitTo(nextTarget());
        if (!best_ && request_.rule)
            layCluesFirst();
        if (!best_)
            return request_.rule ? FinishFault::CluesFallShort : FinishFault::OutOfWork;
        const int fewestPossible = std::max<int>(needsOne ? 1 : 0, std::ssize(orbits_.owed));
        best_->isFewest = cost_ <= std::pair(0, fewestPossible);
        if (!best_->isFewest && areAllKnown_ && !request_.rule)
            tryAllSmaller();
        return std::nullopt;
    }

    void listSolutions()
    {
        if (areAllKnown_)
            return;
        Solutions more =
            toil_.solve(puzzle_, {.maxSolutions = mostListed, .keep = mostListed}, workToProve);
        areAllKnown_ = !more.stopped && more.count < mostListed;
        if (more.count >= known_.count)
            known_ = std::move(more);
    }

    /// The solver's first solutions are orderly and alike, so random digits lead away from them.
    Grid nextTarget()
    {
        Grid target = random_.pick(known_.grids);
        if (areAllKnown_)
            return target;
        const std::int64_t floor = toil_.left() - workToFit / 10;
        std::vector<Cell> cells(puzzle_.shape->cells().begin(), puzzle_.shape->cells().end());
        random_.shuffle(cells);
        cells.resize(cells.size() / 3);
        Puzzle pinned = puzzle_;
        for (const Cell cell : cells) {
            const Digits legal = legalDigits(pinned, pinned.givens, cell);
            if (pinned.givens[cell] != noDigit || toil_.left() < floor)
                continue;
            pinned.givens[cell] = *std::next(legal.begin(), random_.below(legal.count()));
            const Solutions found = toil_.solve(pinned, {.maxSolutions = 1}, workToFit / 100);
            if (found.count > 0)
                target = found.grids.front();
            pinned.givens[cell] = target[cell];
        }
        return target;
    }

    std::vector<Addition> poolFor(const Grid& target)
    {
        if (request_.rule)
            return cluesFitting(puzzle_, target, *request_.rule, request_.symmetry, random_, toil_);
        std::vector<Addition> pool;
        pool.reserve(orbits_.free.size());
        for (const std::vector<Cell>& cells : orbits_.free)
            pool.push_back(givensAt(cells, target));
        return pool;
    }

    void fitTo(const Grid& target)
    {
        const Addition owed = givensAt(orbits_.owed, target);
        const Puzzle start = *withAdditions(puzzle_, std::array{&owed});
        const std::vector<Addition> pool = poolFor(target);
        Fitter fitter(start, target, pool, referee_, random_, toil_);
        std::optional<Fitting> fitting = best_ ? std::nullopt : fitter.fromAll();
        if (!fitting)
            fitting = fitter.refit({}, 0);
        if (!fitting)
            return;
        const auto patience = std::min<std::ptrdiff_t>(refitsWithoutGain, 4 * fitting->count());
        for (int idle = 0; idle < patience; ++idle) {
            std::optional<Fitting> other = fitter.refit(*fitting, 1 + random_.below(3));
            if (!other || other->cost() > fitting->cost())
                continue;
            idle = other->cost() < fitting->cost() ? -1 : idle;
            fitting = std::move(other);
        }
        fitting->additions.push_back(&owed);
        offer(*fitting);
    }

    void layCluesFirst()
    {
        toil_ = Toil(workToLay, toil_.stop());
        for (int turn = 0; turn < mostLayings && !toil_.isOver() && cost_.first > 0; ++turn) {
            const std::optional<Laying> laying =
                layClues(puzzle_, *request_.rule, request_.symmetry, random_, toil_);
            if (!laying)
                continue;
            std::vector<Addition> pool = poolFor(laying->solution);
            pool.insert(pool.end(), laying->additions.begin(), laying->additions.end());
            Fitting laid;
            for (const Addition& addition : std::span(pool).last(laying->additions.size()))
                laid.additions.push_back(&addition);
            Fitter fitter(puzzle_, laying->solution, pool, referee_, random_, toil_);
            if (const std::optional<Fitting> fitting = fitter.refit(std::move(laid), 0))
                offer(*fitting);
        }
    }

    void tryAllSmaller()
    {
        toil_ = Toil(workToProve, toil_.stop());
        // A finish that is too easy gives way to a larger one at the level.
        const int bound = cost_.first == 0 ? cost_.second : puzzle_.givens.size();
        const FewestGivens fewest =
            findFewestGivens(puzzle_, known_.grids, orbits_, bound, referee_, toil_);
        if (fewest.givens)
            offer({.additions = {&*fewest.givens}});
        best_->isFewest = fewest.isProved && cost_.first == 0;
    }

    void offer(const Fitting& fitting)
    {
        if (fitting.cost() >= cost_)
            return;
        cost_ = fitting.cost();
        Completion& finish = best_.emplace(Completion{*withAdditions(puzzle_, fitting.additions)});
        for (const Addition* addition : fitting.additions) {
            std::ranges::copy(addition->givens, std::back_inserter(finish.givens));
            std::ranges::copy(addition->clues, std::back_inserter(finish.clues));
        }
        std::ranges::sort(finish.givens);
    }

    const Puzzle& puzzle_;
    const FinishRequest& request_;
    Random random_;
    Toil toil_;
    Referee referee_;
    OpenOrbits orbits_;
    Solutions known_;
    bool areAllKnown_ = false;
    std::optional<Completion> best_;
    std::pair<int, int> cost_{std::numeric_limits<int>::max(), 0};
};

} // namespace

Result<Completion, FinishFault> finishPuzzle(const Puzzle& puzzle, const FinishRequest& request,
                                             const std::stop_token& stop)
{
    return FinishSearch(puzzle, request, stop).run();
}

std::vector<const ClueKind*> finishingRules(const Shape& shape)
{
    std::vector<const ClueKind*> rules;
    for (const RuleSet* set : allRuleSets()) {
        if (!set->scatter.place || !shape.isSingleGrid() || !shape.hasHouses())
            continue;
        Variant variant;
        variant.*set->flag = true;
        const SizeRange sizes = set->sizes(variant);
        if (shape.size() >= sizes.smallest && shape.size() <= sizes.largest)
            rules.push_back(set->kind());
    }
    return rules;
}

} // namespace nonet
