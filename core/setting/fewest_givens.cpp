#include "core/setting/fewest_givens.h"

namespace nonet {
namespace {

/// Bit i stands for the solution i.
using SolutionSet = std::vector<std::uint64_t>;

class GivenSearch {
public:
    GivenSearch(const Puzzle& puzzle, std::span<const Grid> solutions, const OpenOrbits& orbits,
                Referee& referee, Toil& toil)
        : puzzle_(puzzle), solutions_(solutions), orbits_(orbits), referee_(referee), toil_(toil),
          all_((solutions.size() + 63) / 64), isBarred_(orbits.free.size()),
          holding_(puzzle.givens.size(), std::vector(puzzle.shape->size() + 1, all_))
    {
        for (std::size_t index = 0; index < solutions.size(); ++index) {
            const std::uint64_t bit = 1ULL << index % 64;
            all_[index / 64] |= bit;
            for (const Cell cell : puzzle.shape->cells())
                holding_[cell][solutions[index][cell]][index / 64] |= bit;
        }
    }

    std::optional<Addition> withExactly(int count)
    {
        for (std::size_t index = 0; index < solutions_.size() && !toil_.isOver(); ++index) {
            target_ = &solutions_[index];
            cells_ = orbits_.owed;
            SolutionSet rivals = agreeingAt(cells_, all_);
            rivals[index / 64] &= ~(1ULL << index % 64);
            if (extend(rivals, count))
                return givensAt(cells_, *target_);
        }
        return std::nullopt;
    }

private:
    SolutionSet agreeingAt(std::span<const Cell> cells, SolutionSet set) const
    {
        for (const Cell cell : cells)
            std::ranges::transform(set, holding_[cell][(*target_)[cell]], set.begin(),
                                   std::bit_and());
        return set;
    }

    const Grid* firstOf(const SolutionSet& set) const
    {
        const auto word = std::ranges::find_if(set, [](std::uint64_t bits) { return bits != 0; });
        if (word == set.end())
            return nullptr;
        return &solutions_[64 * (word - set.begin()) + std::countr_zero(*word)];
    }

    bool isFinished()
    {
        const Addition givens = givensAt(cells_, *target_);
        return referee_.shortfallOfUnique(*withAdditions(puzzle_, std::array{&givens})) == 0;
    }

    /// While there is a rival, one of the givens must be where that differs.
    bool extend(const SolutionSet& rivals, int count)
    {
        constexpr int callsPerUnit = 40;
        toil_.spend(++calls_ % callsPerUnit == 0 ? 1 : 0);
        const Grid* rival = firstOf(rivals);
        if (std::ssize(cells_) == count)
            return !rival && isFinished();
        const auto helps = [&](Cell cell) { return !rival || (*rival)[cell] != (*target_)[cell]; };
        std::vector<std::size_t> tried;
        for (std::size_t orbit = 0; orbit < orbits_.free.size() && !toil_.isOver(); ++orbit) {
            const std::vector<Cell>& cells = orbits_.free[orbit];
            if (isBarred_[orbit] || std::ssize(cells_) + std::ssize(cells) > count
                || std::ranges::none_of(cells, helps))
                continue;
            isBarred_[tried.emplace_back(orbit)] = true;
            cells_.insert(cells_.end(), cells.begin(), cells.end());
            if (extend(agreeingAt(cells, rivals), count))
                return true;
            cells_.resize(cells_.size() - cells.size());
        }
        for (const std::size_t orbit : tried)
            isBarred_[orbit] = false;
        return false;
    }

    const Puzzle& puzzle_;
    std::span<const Grid> solutions_;
    const OpenOrbits& orbits_;
    Referee& referee_;
    Toil& toil_;
    SolutionSet all_;
    /// The orbits that are in use, or that an earlier branch has tried.
    std::vector<bool> isBarred_;
    /// For each cell and digit, the solutions that have it there.
    CellMap<std::vector<SolutionSet>> holding_;
    const Grid* target_ = nullptr;
    std::vector<Cell> cells_;
    std::int64_t calls_ = 0;
};

} // namespace

FewestGivens findFewestGivens(const Puzzle& puzzle, std::span<const Grid> solutions,
                              const OpenOrbits& orbits, int bound, Referee& referee, Toil& toil)
{
    GivenSearch search(puzzle, solutions, orbits, referee, toil);
    for (auto count = static_cast<int>(orbits.owed.size()); count < bound; ++count) {
        if (std::optional<Addition> givens = search.withExactly(count))
            return {std::move(givens), true};
        if (toil.isOver())
            return {};
    }
    return {.isProved = true};
}

} // namespace nonet
