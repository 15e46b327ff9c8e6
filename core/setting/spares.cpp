#include "core/setting/spares.h"

#include "core/model/validator.h"
#include "core/setting/toil.h"

#include <numeric>

namespace nonet {
namespace {

constexpr std::int64_t sparesWork = 1'000'000;

class SpareSearch {
public:
    SpareSearch(const Puzzle& puzzle, const std::stop_token& stop)
        : puzzle_(puzzle), all_(partsOf(puzzle)), toil_(sparesWork, stop)
    {}

    Spares run()
    {
        std::vector<int> open(all_.count());
        std::iota(open.begin(), open.end(), 0);
        Solutions found = toil_.solve(puzzle_, {.maxSolutions = 1});
        if (found.count == 0)
            return {.undecided = all_};
        solution_ = std::move(found.grids.front());

        // The quick questions first, so that a slow one does not take their work.
        std::vector<int> spare;
        for (std::int64_t most = 2'000; !open.empty() && !toil_.isOver(); most *= 8) {
            std::erase_if(open, [&](int part) {
                const std::optional<bool> isSpare = canGo({part}, most);
                if (isSpare.value_or(false))
                    spare.push_back(part);
                return isSpare.has_value();
            });
        }
        std::ranges::sort(spare);
        return {someOf(all_, spare), someOf(all_, jointlySpare(spare)), someOf(all_, open)};
    }

private:
    std::vector<int> jointlySpare(const std::vector<int>& spare)
    {
        std::vector<int> gone;
        for (const int part : spare) {
            gone.push_back(part);
            if (gone.size() > 1 && !canGo(gone, toil_.left() / 4).value_or(false))
                gone.pop_back();
        }
        return gone;
    }

    /// It is known that all but the last can go. Empty if the work does not tell.
    std::optional<bool> canGo(const std::vector<int>& parts, std::int64_t most)
    {
        if (toil_.isOver())
            return std::nullopt;
        Puzzle fewer = without(puzzle_, someOf(all_, parts));
        toil_.spend(Toil::unitsOfSetUp(*fewer.shape));
        // A dot may be the exception to a rule, which the solution breaks without it.
        if (!isSolved(*fewer.shape, solution_))
            return false;
        const bool isGiven = parts.back() < std::ssize(all_.givens);
        if (isGiven) {
            const Cell cell = all_.givens[parts.back()];
            if (fewer.allowed.empty())
                fewer.allowed = CellMap<Digits>(solution_.size(), fewer.shape->digits());
            fewer.allowed[cell].remove(solution_[cell]);
        }
        const std::uint64_t tooMany = isGiven ? 1 : 2;
        const Solutions found = toil_.solve(fewer, {.maxSolutions = tooMany, .keep = 0}, most);
        if (found.count == tooMany)
            return false;
        return found.stopped ? std::nullopt : std::optional(true);
    }

    const Puzzle& puzzle_;
    Parts all_;
    Toil toil_;
    Grid solution_;
};

} // namespace

Spares findSpares(const Puzzle& puzzle, const std::stop_token& stop)
{
    return SpareSearch(puzzle, stop).run();
}

} // namespace nonet
