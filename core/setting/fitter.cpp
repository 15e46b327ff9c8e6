#include "core/setting/fitter.h"

#include "core/generate/clues/clue_space.h"
#include "core/setting/thin_out.h"

namespace nonet {
namespace {

/// So many solutions are listed to see which addition rules out most.
constexpr std::uint64_t mostRivals = 100;
constexpr std::size_t offersWeighed = 8;

bool takeRoom(ClueSpace& space, const Addition& addition)
{
    ClueSpace left = space;
    if (!std::ranges::all_of(addition.clues, [&](const Clue& clue) { return left.take(clue); }))
        return false;
    space = std::move(left);
    return true;
}

} // namespace

int Fitting::count() const
{
    int count = 0;
    for (const Addition* addition : additions)
        count += addition->count();
    return count;
}

std::optional<Fitting> Fitter::fromAll()
{
    ClueSpace space(*puzzle_.shape);
    Chosen all;
    for (const Addition* offer : offersBeside({})) {
        if (takeRoom(space, *offer))
            all.push_back(offer);
    }
    std::optional<int> shortfall = shortfallOf(all);
    if (!shortfall)
        return std::nullopt;
    // Halving finds a fair length whatever work is left.
    for (std::size_t tooFew = 0; tooFew + 1 < all.size();) {
        Chosen fewer(all.begin(), all.begin() + static_cast<int>(tooFew + all.size()) / 2);
        if (const std::optional<int> found = shortfallOf(fewer)) {
            all = std::move(fewer);
            shortfall = found;
        } else {
            tooFew = fewer.size();
        }
    }
    return thinned({std::move(all), *shortfall});
}

std::optional<Fitting> Fitter::refit(Fitting fitting, int dropped)
{
    Chosen& chosen = fitting.additions;
    random_.shuffle(chosen);
    chosen.resize(std::max<std::ptrdiff_t>(0, std::ssize(chosen) - dropped));
    while (!toil_.isOver()) {
        if (const std::optional<int> shortfall = shortfallOf(chosen)) {
            // The oldest go first, or the same fitting would come back.
            std::ranges::reverse(chosen);
            return thinned({std::move(chosen), *shortfall});
        }
        const Addition* next = mostTelling(chosen);
        if (!next)
            break;
        chosen.push_back(next);
    }
    return std::nullopt;
}

std::optional<int> Fitter::shortfallOf(const Chosen& chosen)
{
    if (toil_.isStopped())
        return std::nullopt;
    const std::optional<Puzzle> puzzle = withAdditions(puzzle_, chosen);
    return puzzle ? referee_.shortfallOf(*puzzle) : std::nullopt;
}

Fitter::Chosen Fitter::offersBeside(const Chosen& chosen)
{
    ClueSpace taken(*puzzle_.shape);
    for (const Addition* addition : chosen)
        takeRoom(taken, *addition);
    Chosen offers;
    for (const Addition& addition : pool_) {
        ClueSpace space = taken;
        if (std::ranges::count(chosen, &addition) == 0 && takeRoom(space, addition))
            offers.push_back(&addition);
    }
    toil_.spend(std::ssize(pool_) / 10);
    random_.shuffle(offers);
    return offers;
}

const Addition* Fitter::mostTelling(const Chosen& chosen)
{
    const std::optional<Puzzle> puzzle = withAdditions(puzzle_, chosen);
    Chosen offers = offersBeside(chosen);
    if (!puzzle || offers.empty())
        return nullptr;
    Solutions found =
        toil_.solve(*puzzle, {.maxSolutions = mostRivals, .keep = mostRivals}, 50 * mostRivals);
    std::erase(found.grids, solution_);
    if (found.grids.empty())
        return found.stopped ? mostNarrowing(chosen, offers) : gentlest(chosen, offers);

    const auto rivalsHit = [&](const Addition* offer) {
        return std::ranges::count_if(found.grids,
                                     [&](const Grid& rival) { return offer->rulesOut(rival); });
    };
    toil_.spend(std::ssize(offers) * std::ssize(found.grids)
                / (offers.front()->alone ? 100 : 1000));
    std::erase_if(offers, [&](const Addition* offer) { return rivalsHit(offer) == 0; });
    if (offers.empty())
        return nullptr;
    // The first solutions of many are much alike, and say little of the rest.
    if (found.stopped || found.count == mostRivals)
        return mostNarrowing(chosen, offers);
    return std::ranges::max(offers, {}, rivalsHit);
}

const Addition* Fitter::mostNarrowing(Chosen chosen, std::span<const Addition* const> offers)
{
    const auto optionsLeft = [&](const Addition* offer) {
        chosen.back() = offer;
        const std::optional<Puzzle> puzzle = withAdditions(puzzle_, chosen);
        return puzzle ? optionsLeftIn(*puzzle, toil_) : std::numeric_limits<int>::max();
    };
    chosen.push_back(nullptr);
    std::vector<int> counts;
    for (const Addition* offer : offers.first(std::min(offers.size(), offersWeighed)))
        counts.push_back(toil_.isStopped() ? 0 : optionsLeft(offer));
    return offers[std::ranges::min_element(counts) - counts.begin()];
}

/// For a puzzle that is unique but too hard: what finishes it nearest to the level, if anything.
const Addition* Fitter::gentlest(Chosen chosen, std::span<const Addition* const> offers)
{
    const Addition* best = nullptr;
    int least = std::numeric_limits<int>::max();
    Chosen trial = chosen;
    trial.push_back(nullptr);
    for (const Addition* offer : offers.first(std::min(offers.size(), 2 * offersWeighed))) {
        trial.back() = offer;
        const std::optional<int> shortfall = toil_.isOver() ? std::nullopt : shortfallOf(trial);
        if (shortfall == 0)
            return offer;
        if (shortfall && *shortfall < least) {
            best = offer;
            least = *shortfall;
        }
    }
    return best ? best : mostNarrowing(std::move(chosen), offers);
}

Fitting Fitter::thinned(Fitting fitting)
{
    thinOut(fitting.additions, toil_.stop(), [&](const Chosen& fewer) {
        const std::optional<int> shortfall = toil_.isOver() ? std::nullopt : shortfallOf(fewer);
        if (!shortfall || *shortfall > fitting.shortfall)
            return false;
        fitting.shortfall = *shortfall;
        return true;
    });
    return fitting;
}

} // namespace nonet
