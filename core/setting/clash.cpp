// A clash is first shrunk from the whole puzzle, in several orders. Then every full grid that is
// met says that a clash holds one of the parts which that grid breaks. A smallest set with a part
// of each either clashes, and is the answer, or brings another grid.

#include "core/setting/clash.h"

#include "core/model/random.h"
#include "core/setting/dead_end.h"
#include "core/setting/hitting_set.h"
#include "core/setting/thin_out.h"

#include <numeric>

namespace nonet {
namespace {

constexpr std::int64_t workToShrink = 1'000'000;
constexpr std::int64_t workToImprove = 100'000;
constexpr int shrinkings = 12;

/// Stands in for a clue that yields to others, and demands what that does on the whole puzzle.
/// Otherwise, to leave out a dot would bring in the rule that it is an exception to.
struct AsOnWhole : ClueKind {
    explicit AsOnWhole(const Shape& shape)
        : ClueKind{"as-on-whole", Anchor::Nowhere, accept, lowerOriginal}, whole(shape)
    {}

    static std::optional<ClueFault> accept(Clue&, const Shape&) { return std::nullopt; }
    static void lowerOriginal(const Clue& clue, const Shape&, Lowering& out)
    {
        const Shape& shape = static_cast<const AsOnWhole*>(clue.kind)->whole;
        const Clue& original = shape.clues()[clue.numbers.front()];
        original.kind->lower(original, shape, out);
    }

    const Shape& whole;
};

class ClashSearch {
public:
    ClashSearch(const Puzzle& puzzle, const std::stop_token& stop)
        : puzzle_(puzzle), all_(partsOf(puzzle)), standIn_(*puzzle.shape), toil_(workToShrink, stop)
    {}

    std::optional<ClashingParts> run()
    {
        Chosen whole(all_.count());
        std::iota(whole.begin(), whole.end(), 0);
        const Solutions found = toil_.solve(puzzle_, {.maxSolutions = 1});
        if (found.count > 0 || found.stopped)
            return std::nullopt;
        mostForATrial_ = std::max<std::int64_t>(20'000, 8 * (workToShrink - toil_.left()));
        best_ = whole;
        shrink(plainClash().value_or(whole));

        toil_ = Toil(workToImprove, toil_.stop());
        for (int turn = 0; turn < shrinkings && best_.size() > 2 && toil_.left() > workToImprove / 2
             && !toil_.isOver();
             ++turn) {
            random_.shuffle(whole);
            shrink(whole);
        }
        const bool isSmallest = proveSmallest();
        return ClashingParts{someOf(all_, best_), isMinimal_ || isSmallest, isSmallest};
    }

private:
    /// Places in all_.
    using Chosen = std::vector<int>;
    enum class Fit : std::uint8_t { Fits, Clashes, Unknown };

    /// The parts that a short argument takes are a better start than the whole.
    std::optional<Chosen> plainClash()
    {
        const std::optional<Parts> parts = partsOfDeadEnd(puzzle_, toil_.stop());
        if (!parts)
            return std::nullopt;
        Chosen chosen;
        for (const Cell cell : parts->givens)
            chosen.push_back(std::ranges::find(all_.givens, cell) - all_.givens.begin());
        for (const int clue : parts->clues)
            chosen.push_back(placeOfClue(clue));
        // A sum may have counted on the peers that another clue makes.
        return test(chosen, mostForATrial_) == Fit::Clashes ? std::optional(chosen) : std::nullopt;
    }

    int placeOfClue(int clue) const { return static_cast<int>(all_.givens.size()) + clue; }

    Puzzle puzzleOf(const Chosen& chosen) const
    {
        const Parts parts = someOf(all_, chosen);
        Puzzle fewer = withOnly(puzzle_, {parts.givens, all_.clues});
        if (parts.clues.size() == all_.clues.size())
            return fewer;
        Layout layout = puzzle_.shape->layout();
        layout.clues.clear();
        for (const int index : parts.clues) {
            const Clue& clue = puzzle_.shape->clues()[index];
            layout.clues.push_back(clue.kind->yieldsToOthers ? Clue{&standIn_, {}, {index}} : clue);
        }
        fewer.shape = *Shape::make(std::move(layout));
        return fewer;
    }

    /// A grid that fits is left in lastGrid_.
    Fit test(const Chosen& chosen, std::int64_t most)
    {
        if (toil_.isOver())
            return Fit::Unknown;
        const Puzzle fewer = puzzleOf(chosen);
        toil_.spend(Toil::unitsOfSetUp(*fewer.shape));
        Solutions found = toil_.solve(fewer, {.maxSolutions = 1}, most);
        if (found.count == 0)
            return found.stopped ? Fit::Unknown : Fit::Clashes;
        lastGrid_ = std::move(found.grids.front());
        return Fit::Fits;
    }

    /// In rising order.
    Chosen brokenBy(const Grid& grid) const
    {
        Chosen broken;
        for (int place = 0; place < std::ssize(all_.givens); ++place) {
            if (grid[all_.givens[place]] != puzzle_.givens[all_.givens[place]])
                broken.push_back(place);
        }
        for (const Constraint& constraint : puzzle_.shape->constraints()) {
            const int place = placeOfClue(constraint.clue);
            if ((broken.empty() || broken.back() != place) && !keeps(grid, constraint))
                broken.push_back(place);
        }
        return broken;
    }

    /// The parts must clash.
    void shrink(Chosen needed)
    {
        bool isMinimal = true;
        thinOut(needed, toil_.stop(), [&](const Chosen& fewer) {
            const Fit fit = test(fewer, mostForATrial_);
            isMinimal &= fit != Fit::Unknown || fewer.size() + 1 < needed.size();
            return fit == Fit::Clashes;
        });
        isMinimal &= !toil_.isStopped();
        if (std::pair(needed.size(), !isMinimal) < std::pair(best_.size(), !isMinimal_)) {
            best_ = std::move(needed);
            isMinimal_ = isMinimal;
        }
    }

    /// Makes the last grid keep more and more parts, and returns those that it still breaks.
    Chosen fewBroken()
    {
        constexpr std::int64_t mostForAGrid = 500;
        Chosen broken = brokenBy(lastGrid_);
        Chosen untried = broken;
        random_.shuffle(untried);
        for (const int part : untried) {
            if (!std::ranges::binary_search(broken, part))
                continue;
            Chosen trial;
            for (int other = 0; other < all_.count(); ++other) {
                if (other == part || !std::ranges::binary_search(broken, other))
                    trial.push_back(other);
            }
            if (test(trial, mostForAGrid) == Fit::Fits)
                broken = brokenBy(lastGrid_);
        }
        return broken;
    }

    bool proveSmallest()
    {
        std::vector<Chosen> brokenSets;
        for (int size = 0; size < std::ssize(best_);) {
            const std::optional<Chosen> chosen =
                findHittingSet(brokenSets, all_.count(), size, toil_);
            if (toil_.isOver())
                return false;
            if (!chosen) {
                ++size;
                continue;
            }
            const Fit fit = test(*chosen, mostForATrial_);
            if (fit == Fit::Unknown)
                return false;
            if (fit == Fit::Clashes)
                best_ = *chosen;
            else
                brokenSets.push_back(fewBroken());
        }
        return true;
    }

    const Puzzle& puzzle_;
    Parts all_;
    AsOnWhole standIn_;
    Toil toil_;
    Random random_{1};
    std::int64_t mostForATrial_ = 0;
    Grid lastGrid_;
    Chosen best_;
    bool isMinimal_ = false;
};

} // namespace

std::optional<ClashingParts> findClash(const Puzzle& puzzle, const std::stop_token& stop)
{
    return ClashSearch(puzzle, stop).run();
}

} // namespace nonet
