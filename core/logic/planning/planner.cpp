#include "core/logic/planning/planner.h"

#include "core/logic/planning/contest.h"
#include "core/logic/planning/effort.h"
#include "core/logic/planning/sum_stock.h"
#include "core/logic/planning/tightening.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr int beyondReach = std::numeric_limits<int>::max() / 2;
/// About the effort of the lightest step that could follow another.
constexpr int lightestSequel = 200;
/// How many of the finished ways are tightened and compared.
constexpr std::size_t waysCompared = 4;
/// How many steps of one technique are weighed at a time.
constexpr int mostOnAShelf = 256;
/// The same for a chain in a usual search. Its finder offers the best first.
constexpr int mostChainsOnAShelf = 12;
/// A way that takes more effort than this is worth a second, thorough search.
constexpr int worthShortening = 3000;

/// A thorough search chooses among the simplest chains to every result, and not just the best few.
enum class Care : std::uint8_t { Usual, Thorough };

struct Plan {
    std::vector<Step> steps;
    int effort = beyondReach;
    /// Whether chains competed for it, and sufficed.
    bool isOfChains = false;
};

class Planner {
public:
    Planner(const Position& start, const Goal& goal, const PathOptions& options, Care care,
            int toBeat)
        : start_(start), goal_(goal), options_(options), care_(care), toBeat_(toBeat),
          contest_(start), trail_(start), scratch_(start)
    {
        for (const Technique technique : techniquesFor(start.shape(), Repertoire::Whole)) {
            if (technique <= options.hardest)
                shelves_.push_back({technique});
        }
    }

    Plan plan()
    {
        if (start_.isFull())
            return {};
        // Where a digit is there for the taking, nobody wants a cleverer one.
        lookThrough([](Technique technique) { return levelOf(technique) <= Level::Easy; });
        if (ways_.empty() || goal_.shortcutFrom) {
            contest_.gradePuzzle(options_.stop);
            while (!options_.stop.stop_requested() && (takeWave() || takeLastResort())) {
            }
        }
        return options_.stop.stop_requested() ? Plan() : bestWay();
    }

private:
    /// The steps of one technique that are on offer.
    struct Shelf {
        Technique technique{};
        std::vector<Offer> offers;
        /// The size of the trail when they were found.
        int foundAt = -1;
        SumStock sums;
    };

    int leastEffort(Technique technique) const
    {
        return leastEffortOf(technique, contest_.taught());
    }

    /// What a step must weigh less than to be of any use.
    int ceiling() const { return ways_.empty() ? toBeat_ : std::min(toBeat_, ways_.front().total); }

    bool takeWave()
    {
        const auto isDue = [&](Technique technique) {
            return contest_.admits(technique) && leastEffort(technique) <= band_;
        };
        lookThrough([&](Technique technique) { return !isSlow(technique) && isDue(technique); });
        lookForShortcut();
        if (takeUpTo(band_)) {
            band_ = std::min(band_ + band_ / 8, beyondReach);
            return true;
        }
        const bool hadWay = !ways_.empty();
        if (lookThrough([&](Technique technique) { return isSlow(technique) && isDue(technique); })
            && hadWay)
            contest_.countSlowWaveAfterAWay();
        if (takeUpTo(band_))
            return true;
        const int next = lightestAhead();
        band_ = std::min(std::max(next, band_ + band_ / 4), beyondReach);
        return next < ceiling();
    }

    /// The least that a step which is not yet within the band could weigh.
    int lightestAhead() const
    {
        int lightest = beyondReach;
        for (const Shelf& shelf : shelves_) {
            const int least = leastEffort(shelf.technique);
            if (least > band_ && contest_.admits(shelf.technique))
                lightest = std::min(lightest, least);
            for (const Offer& offer : shelf.offers)
                lightest = std::min(lightest, offer.total);
        }
        return lightest;
    }

    /// Turns to the simplest technique that has been kept waiting, and has a step.
    bool takeLastResort()
    {
        if (ceiling() < beyondReach)
            return false;
        for (Shelf& shelf : shelves_) {
            const TechniqueLogic& logic = logicOf(shelf.technique);
            if (contest_.admits(shelf.technique)
                && !(isChain(shelf.technique) && logic.findForHints))
                continue;
            if (shelf.technique == Technique::ForcingNet && goal_.givesWayBeforeNets
                && goal_.givesWayBeforeNets())
                return false;
            stock(shelf, logic.find);
            if (!ways_.empty())
                return false;
            if (shelf.offers.empty())
                continue;
            if (!contest_.mayResortTo(shelf.offers.front().step))
                return false;
            hasLastResort_ = true;
            // Patterns are left to the waves. A finder of chains offers first the one that opens
            // the puzzle up, and the others seldom add to that.
            if (isChain(shelf.technique)) {
                band_ = std::max(band_, std::min(2 * shelf.offers.front().total, beyondReach));
                take(std::move(std::exchange(shelf.offers, {}).front()));
            }
            return true;
        }
        return false;
    }

    /// Brings the chosen shelves up to date. Returns whether any was not.
    template <class Choose>
    bool lookThrough(Choose isChosen)
    {
        bool looked = false;
        for (Shelf& shelf : shelves_) {
            if (shelf.foundAt == trail_.size() || !isChosen(shelf.technique)
                || leastEffort(shelf.technique) >= ceiling())
                continue;
            const TechniqueLogic& logic = logicOf(shelf.technique);
            const Finder usual = logic.findForHints ? logic.findForHints : logic.find;
            const bool wantsAll = care_ == Care::Thorough && logic.findAll && !logic.findForHints;
            stock(shelf, wantsAll ? logic.findAll : usual);
            looked = true;
        }
        return looked;
    }

    void stock(Shelf& shelf, Finder find)
    {
        shelf.foundAt = trail_.size();
        if (options_.stop.stop_requested())
            return;
        if (options_.onTrying)
            options_.onTrying(shelf.technique);
        contest_.countSearchFor(shelf.technique);
        if (logicOf(shelf.technique).sums.list) {
            shelf.sums.refresh(shelf.technique, trail_.position(), shelf.offers,
                               [&](Step sum) { considerSum(std::move(sum), shelf); });
            return;
        }
        // A slow finder may not be asked again, so what it gave before is worth keeping.
        if (!isSlow(shelf.technique))
            shelf.offers.clear();
        int room =
            isChain(shelf.technique) && care_ == Care::Usual ? mostChainsOnAShelf : mostOnAShelf;
        const auto keep = [&](Step&& step) {
            consider(std::move(step), shelf);
            return --room > 0;
        };
        find(trail_.position(), keep, options_.stop);
    }

    void lookForShortcut()
    {
        if (!goal_.shortcutFrom || std::exchange(shortcutSoughtAt_, trail_.size()) == trail_.size())
            return;
        // Trying a digit that one has written needs no lesson.
        if (std::optional<Step> step = goal_.shortcutFrom(trail_.position()))
            keepWay(weighed(std::move(*step), Level::Grandmaster));
    }

    Offer weighed(Step step, Level taught) const
    {
        const int effort = effortOf(step, trail_.position(), taught);
        Offer offer(std::move(step), trail_.position(), effort);
        offer.total += trail_.effortOfSupport(offer.step.premises);
        return offer;
    }

    void consider(Step step, Shelf& shelf)
    {
        const bool isLast = goal_.isReachedBy(step, trail_.position());
        Offer offer = weighed(std::move(step), contest_.taught());
        if (isLast)
            keepWay(std::move(offer));
        else if (offer.total + lightestSequel < ceiling())
            shelf.offers.push_back(std::move(offer));
    }

    void considerSum(Step sum, Shelf& shelf)
    {
        if (!sum.placed.empty())
            return consider(std::move(sum), shelf);
        if (std::optional<Step> last = lastStepOfSum(sum, goal_, trail_, scratch_))
            keepWay(weighed(std::move(*last), contest_.taught()));
        if (leastEffort(sum.technique) + lightestSequel < ceiling())
            consider(nextStepOfSum(std::move(sum), trail_, scratch_), shelf);
    }

    void keepWay(Offer offer)
    {
        const auto isSame = [&](const Offer& way) {
            return way.total == offer.total && way.step.placed == offer.step.placed;
        };
        if (std::ranges::any_of(ways_, isSame))
            return;
        ways_.insert(std::ranges::upper_bound(ways_, offer.total, {}, &Offer::total),
                     std::move(offer));
        if (ways_.size() > waysCompared)
            ways_.pop_back();
    }

    /// Takes the offers that weigh no more, lightest first. Returns whether there was one.
    bool takeUpTo(int weight)
    {
        std::vector<Offer> due;
        for (Shelf& shelf : shelves_) {
            std::erase_if(shelf.offers, [&](Offer& offer) {
                if (offer.total + lightestSequel >= ceiling())
                    return true;
                const bool isDue = offer.total <= weight;
                if (isDue) {
                    shelf.sums.release(offer);
                    due.push_back(std::move(offer));
                }
                return isDue;
            });
        }
        std::ranges::stable_sort(due, {}, &Offer::total);
        const int before = trail_.size();
        for (Offer& offer : due) {
            if (offer.standsIn(trail_.position()))
                take(std::move(offer));
        }
        return trail_.size() > before;
    }

    void take(Offer offer)
    {
        apply(offer.step, scratch_);
        trail_.take(std::move(offer));
    }

    Plan bestWay() const
    {
        Plan best{.isOfChains = contest_.admitsChains() && !hasLastResort_};
        for (const Offer& way : ways_) {
            std::vector<const Offer*> plan;
            for (const int entry : trail_.supportOf(way.step.premises))
                plan.push_back(&trail_.at(entry));
            if (plan.empty() && best.steps.empty())
                return {{way.step}, way.total, best.isOfChains};
            plan.push_back(&way);
            std::vector<Step> steps = tightened(std::move(plan), start_, goal_);
            int effort = 0;
            for (const Step& step : steps)
                effort += effortOf(step, start_, contest_.taught());
            if (effort < best.effort)
                best = {std::move(steps), effort, best.isOfChains};
        }
        return best;
    }

    const Position& start_;
    const Goal& goal_;
    const PathOptions& options_;
    Care care_;
    int toBeat_;
    Contest contest_;
    Trail trail_;
    Position scratch_;
    std::vector<Shelf> shelves_;
    /// The last steps of the lightest ways found, lightest first.
    std::vector<Offer> ways_;
    /// How much a step may weigh to be taken in this wave.
    int band_ = 400;
    int shortcutSoughtAt_ = -1;
    bool hasLastResort_ = false;
};

} // namespace

std::vector<Step> planFor(const Position& start, const Goal& goal, const PathOptions& options)
{
    Plan plan = Planner(start, goal, options, Care::Usual, beyondReach).plan();
    if (plan.isOfChains && !plan.steps.empty() && plan.effort > worthShortening) {
        Plan other = Planner(start, goal, options, Care::Thorough, plan.effort).plan();
        if (other.effort < plan.effort || options.stop.stop_requested())
            plan = std::move(other);
    }
    return std::move(plan.steps);
}

} // namespace nonet
