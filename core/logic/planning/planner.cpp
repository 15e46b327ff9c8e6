#include "core/logic/planning/planner.h"

#include "core/logic/planning/effort.h"
#include "core/logic/planning/thrift.h"
#include "core/logic/planning/tightening.h"
#include "core/logic/sums/yield.h"
#include "core/logic/technique_logic.h"

#include <unordered_set>

namespace nonet {
namespace {

constexpr int beyondReach = std::numeric_limits<int>::max() / 2;
/// About the effort of the lightest step that could follow another.
constexpr int lightestSequel = 200;
/// On a larger board, a search for fish or chains takes too long to make on the off chance.
constexpr int mostCellsToSearchFreely = 144;
/// Among clues, chains may nibble at a board for minutes and bring no digit.
constexpr int mostChainsAmongClues = 250;
/// How many of the finished ways are tightened and compared.
constexpr std::size_t waysCompared = 4;
/// How often the search looks for chains again once it has a way.
constexpr int chainSearchesAfterAWay = 2;

/// How often it looks for one of the ideas across clues before those wait for the rest to stall.
constexpr int searchesAcrossClues = 8;

bool isChain(Technique technique) { return levelOf(technique) == Level::Grandmaster; }

bool isAcrossClues(Technique technique)
{
    return prerequisiteOf(technique) == Prerequisite::Clues && !logicOf(technique).sums.list;
}

/// Such a technique is looked for only once a wave has taken all the others.
bool isSlow(Technique technique) { return isChain(technique) || isAcrossClues(technique); }

/// A way that takes more effort than this is worth a second, thorough search.
constexpr int worthShortening = 3000;

/// A thorough search chooses among the simplest chains to every result, and not just the best few.
enum class Care : std::uint8_t { Usual, Thorough };

/// Every hint of a game asks for the same puzzle's level, so each thread keeps the latest.
Level levelOfGame(const Puzzle& puzzle, const std::stop_token& stop)
{
    thread_local std::optional<std::pair<Puzzle, Level>> latest;
    if (latest && latest->first.shape == puzzle.shape && latest->first == puzzle)
        return latest->second;
    const Level level = levelUpTo(puzzle, Level::Master, stop).value_or(Level::Grandmaster);
    if (!stop.stop_requested())
        latest = {puzzle, level};
    return level;
}

struct Plan {
    std::vector<Step> steps;
    int effort = beyondReach;
    /// Whether chains competed for it, and sufficed.
    bool isOfChains = false;
};

std::uint64_t keyOf(const Evidence& sum, const Position& position)
{
    std::uint64_t key = sum.digits.bits();
    const auto mix = [&](std::uint64_t value) {
        key = (std::rotl(key, 23) ^ value) * 0x9E3779B97F4A7C15;
    };
    mix(sum.clue);
    mix(sum.form);
    for (const HouseId house : sum.baseHouses)
        mix(house + 1);
    for (const Group& group : sum.groups) {
        mix(group.cells.size());
        for (const Cell cell : group.cells)
            mix(std::uint64_t{position.candidates(cell).bits()} * maxCells + indexOf(cell));
    }
    return key;
}

class Planner {
public:
    Planner(const Position& start, const Goal& goal, const PathOptions& options, Care care,
            int toBeat)
        : start_(start), goal_(goal), options_(options), care_(care), toBeat_(toBeat),
          trail_(start), scratch_(start)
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
            taught_ = std::max(taught_, levelOfGame(start_.puzzle(), options_.stop));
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
        /// The keys of the sums that have been worked, and have nothing more to give as they stand.
        std::unordered_set<std::uint64_t> worked;
    };

    /// Whether a technique competes with the simpler ones, rather than wait for them to stall.
    bool competes(Technique technique) const
    {
        const Shape& shape = start_.shape();
        if (isAcrossClues(technique))
            return levelOf(technique) <= taught_ && acrossSearchesLeft_ > 0;
        if (levelOf(technique) <= Level::Advanced)
            return true;
        if (shape.cellCount() > mostCellsToSearchFreely)
            return false;
        if (!isChain(technique))
            return levelOf(technique) <= taught_ || shape.hasOnlyHouses();
        return chainsCompete() && chainSearchesLeft_ > 0;
    }

    bool chainsCompete() const
    {
        return taught_ == Level::Grandmaster && start_.shape().hasOnlyHouses() && start_.isUnique()
            && start_.shape().cellCount() <= 81;
    }

    /// What a step must weigh less than to be of any use.
    int ceiling() const { return ways_.empty() ? toBeat_ : std::min(toBeat_, ways_.front().total); }

    bool takeWave()
    {
        const auto isDue = [&](Technique technique) {
            return competes(technique) && leastEffortOf(technique, taught_) <= band_;
        };
        lookThrough([&](Technique technique) { return !isSlow(technique) && isDue(technique); });
        lookForShortcut();
        if (takeUpTo(band_)) {
            band_ = std::min(band_ + band_ / 8, beyondReach);
            return true;
        }
        const bool hadWay = !ways_.empty();
        if (lookThrough([&](Technique technique) { return isSlow(technique) && isDue(technique); }))
            chainSearchesLeft_ -= hadWay ? 1 : 0;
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
            const int least = leastEffortOf(shelf.technique, taught_);
            if (least > band_ && competes(shelf.technique))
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
            if (competes(shelf.technique) && !(isChain(shelf.technique) && logic.findForHints))
                continue;
            stock(shelf, logic.find);
            if (!ways_.empty())
                return false;
            if (shelf.offers.empty())
                continue;
            if (isChain(shelf.technique) && !start_.shape().cluesBesideCages().empty()
                && ++chainsAmongClues_ > mostChainsAmongClues)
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
                || leastEffortOf(shelf.technique, taught_) >= ceiling())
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
        acrossSearchesLeft_ -= isAcrossClues(shelf.technique) ? 1 : 0;
        if (const SumLogic& sums = logicOf(shelf.technique).sums; sums.list) {
            stockSums(shelf, sums);
            return;
        }
        // A slow finder may not be asked again, so what it gave before is worth keeping.
        if (!isSlow(shelf.technique))
            shelf.offers.clear();
        int room = isChain(shelf.technique) && care_ == Care::Usual ? 12 : 256;
        const auto keep = [&](Step&& step) {
            consider(std::move(step), shelf);
            return --room > 0;
        };
        find(trail_.position(), keep, options_.stop);
    }

    /// Works only the sums whose cells have changed.
    void stockSums(Shelf& shelf, const SumLogic& sums)
    {
        const Position& now = trail_.position();
        std::erase_if(shelf.offers, [&](const Offer& offer) {
            return offer.sumKey != keyOf(offer.step.evidence, now);
        });
        sums.list(now, [&](const Evidence& sum) {
            const std::uint64_t key = keyOf(sum, now);
            std::optional<Step> step =
                shelf.worked.insert(key).second ? sums.work(sum, now) : std::nullopt;
            if (!step || step->technique != shelf.technique)
                return true;
            const std::size_t before = shelf.offers.size();
            if (step->placed.empty())
                considerSum(std::move(*step), shelf);
            else
                consider(std::move(*step), shelf);
            if (shelf.offers.size() > before)
                shelf.offers.back().sumKey = key;
            return true;
        });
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
        Offer offer = weighed(std::move(step), taught_);
        if (isLast)
            keepWay(std::move(offer));
        else if (offer.total + lightestSequel < ceiling())
            shelf.offers.push_back(std::move(offer));
    }

    /// A sum has as many uses as it has results, and each may need less of the trail.
    void considerSum(Step step, Shelf& shelf)
    {
        const Position& now = trail_.position();
        const auto lastStepFrom = [&](const Step& sum, const Position& position) {
            std::optional<Step> last =
                goal_.isReachedBy(sum, position) ? sum : settled(sum, position);
            return last && goal_.isReachedBy(*last, position) ? last : std::nullopt;
        };
        if (std::optional<Step> last = lastStepFrom(step, now)) {
            leaningOnLeast(step, trail_, scratch_, [&](const Step& sum, const Position& position) {
                std::optional<Step> leaner = lastStepFrom(sum, position);
                const bool isOfUse = leaner && goal_.isReachedBy(*leaner, now);
                if (isOfUse)
                    last = std::move(leaner);
                return isOfUse;
            });
            keepWay(weighed(std::move(*last), taught_));
        }
        if (leastEffortOf(step.technique, taught_) + lightestSequel >= ceiling())
            return;
        const auto isNews = [&](const Step& sum, const Position&) {
            return std::ranges::any_of(sum.removed, [&](Candidate each) { return now.has(each); });
        };
        consider(leaningOnLeast(std::move(step), trail_, scratch_, isNews), shelf);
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
                    shelf.worked.erase(offer.sumKey);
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
        Plan best{.isOfChains = chainsCompete() && !hasLastResort_};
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
                effort += effortOf(step, start_, taught_);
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
    Trail trail_;
    Position scratch_;
    std::vector<Shelf> shelves_;
    /// The last steps of the lightest ways found, lightest first.
    std::vector<Offer> ways_;
    Level taught_ = Level::Easy;
    /// How much a step may weigh to be taken in this wave.
    int band_ = 400;
    int chainSearchesLeft_ = chainSearchesAfterAWay;
    int acrossSearchesLeft_ = searchesAcrossClues;
    int chainsAmongClues_ = 0;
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
