#include "core/setting/laying.h"

#include <map>

namespace nonet {
namespace {

class ClueLayer {
public:
    ClueLayer(Puzzle puzzle, const ClueKind& rule, Symmetry symmetry, Random& random, Toil& toil)
        : puzzle_(std::move(puzzle)), rule_(rule), symmetry_(symmetry), random_(random), toil_(toil)
    {}

    std::optional<Laying> run()
    {
        std::vector<Addition> laid;
        left_ = solutionsOf(puzzle_);
        while (left_.count > 0 && !toil_.isOver()) {
            const bool areAllListed = !left_.stopped && left_.count < mostKept;
            if (areAllListed && left_.count == 1)
                return Laying{std::move(laid), left_.grids.front()};
            const Ranking ranking = areAllListed ? bySolutionsLeft() : byOptionsLeft();
            const Addition* next = layFirstOf(ranking);
            if (!next)
                break;
            laid.push_back(*next);
        }
        return std::nullopt;
    }

private:
    static constexpr std::uint64_t mostKept = 300;
    using Ranking = std::multimap<std::ptrdiff_t, Addition>;

    Solutions solutionsOf(const Puzzle& puzzle)
    {
        return toil_.solve(puzzle, {.maxSolutions = mostKept, .keep = mostKept}, 20 * mostKept);
    }

    std::vector<Addition> proposals(std::size_t most)
    {
        constexpr int tries = 1'500;
        ClueProposer proposer(puzzle_, rule_, symmetry_);
        std::vector<Addition> additions;
        for (int turn = 0; turn < tries && additions.size() < most && !toil_.isStopped(); ++turn) {
            if (auto addition = proposer.propose(random_.pick(left_.grids), random_, toil_))
                additions.push_back(*std::move(addition));
        }
        return additions;
    }

    Ranking byOptionsLeft()
    {
        Ranking ranking;
        for (const Addition& addition : proposals(40)) {
            if (toil_.isStopped())
                break;
            const std::optional<Puzzle> puzzle = withAdditions(puzzle_, std::array{&addition});
            if (const int options = puzzle ? optionsLeftIn(*puzzle, toil_) : 0)
                ranking.emplace(options, addition);
        }
        return ranking;
    }

    Ranking bySolutionsLeft()
    {
        Ranking ranking;
        const std::ptrdiff_t before = std::ssize(left_.grids);
        for (const Addition& addition : proposals(200)) {
            toil_.spend(before / 100);
            const std::ptrdiff_t after = std::ranges::count_if(
                left_.grids, [&](const Grid& grid) { return !addition.rulesOut(grid); });
            if (after > 0 && after < before)
                ranking.emplace(after, addition);
        }
        return ranking;
    }

    /// The first that leaves a solution. Null if none does.
    const Addition* layFirstOf(const Ranking& ranking)
    {
        for (const auto& [rank, addition] : ranking) {
            if (toil_.isStopped())
                break;
            std::optional<Puzzle> puzzle = withAdditions(puzzle_, std::array{&addition});
            Solutions found = puzzle ? solutionsOf(*puzzle) : Solutions();
            if (found.count == 0)
                continue;
            puzzle_ = *std::move(puzzle);
            left_ = std::move(found);
            return &addition;
        }
        return nullptr;
    }

    Puzzle puzzle_;
    const ClueKind& rule_;
    Symmetry symmetry_;
    Random& random_;
    Toil& toil_;
    Solutions left_;
};

} // namespace

std::optional<Laying> layClues(const Puzzle& puzzle, const ClueKind& rule, Symmetry symmetry,
                               Random& random, Toil& toil)
{
    return ClueLayer(puzzle, rule, symmetry, random, toil).run();
}

} // namespace nonet
