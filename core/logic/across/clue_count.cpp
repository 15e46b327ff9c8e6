#include "core/logic/across/portions.h"
#include "core/logic/across/step_sieve.h"
#include "core/logic/patterns/drafting.h"

// A house has each digit once, so only so many of a kind. Its clues and some of its cells need all
// of those, or nearly all.
//
// Evidence: the digits, and the base house. The first group is the cells that can hold nothing
// else, and each other is a portion.

namespace nonet {
namespace {

/// With more digits missing from a house, only the plain kinds are counted.
constexpr int mostDigitsMixedFreely = 9;

Digits everyNthFrom(int stride, int first, const Shape& shape)
{
    Digits digits;
    for (int digit = first; digit <= shape.size(); digit += stride)
        digits.add(static_cast<Digit>(digit));
    return digits;
}

/// The kinds that rules speak of: low, high, middle, odd, even, and those of a modular line.
std::vector<Digits> plainKindsOf(const Shape& shape)
{
    const int size = shape.size();
    std::vector kinds{Digits::upTo(2 * size / 3) - Digits::upTo(size / 3)};
    for (int last = 1; last < size; ++last)
        kinds.push_back(Digits::upTo(last));
    kinds.push_back(everyNthFrom(2, 1, shape));
    for (const int first : {1, 2, 3})
        kinds.push_back(everyNthFrom(3, first, shape));
    for (const Digits kind : std::vector(kinds))
        kinds.push_back(shape.digits() - kind);
    return kinds;
}

class CountSearch {
public:
    CountSearch(const Position& position, HouseId house, StepSieve& sieve)
        : position_(position), house_(house), sieve_(sieve), portions_(portionsIn(house, position)),
          open_((position.shape().house(house).set & position.emptyCells()).toVector())
    {}

    void run(std::span<const Digits> plainKinds)
    {
        Digits missing;
        for (const Cell cell : open_)
            missing |= position_.candidates(cell);
        for (const Digits kind : plainKinds)
            count(kind & missing, true);
        // Any other kind has to be read from written combinations.
        std::erase_if(portions_, [](const PortionPtr& portion) { return !portion->isListed(); });
        if (portions_.empty() || missing.count() > mostDigitsMixedFreely)
            return;
        for (std::uint32_t bits = missing.bits(); (bits = (bits - 1) & missing.bits()) != 0;)
            count(Digits::fromBits(bits), false);
    }

private:
    struct Demand {
        const Portion* portion = nullptr;
        int needed = 0;
        /// How many more that is than its cells need by themselves.
        int gain = 0;
    };

    /// Of portions that do not overlap.
    std::vector<Demand> demandsFor(Digits kind, const CellSet& sure) const
    {
        std::vector<Demand> demands;
        for (const PortionPtr& portion : portions_) {
            const int needed = portion->fewestOf(kind);
            if (const int gain = needed == 0 ? 0 : needed - (portion->set & sure).count(); gain > 0)
                demands.push_back({portion.get(), needed, gain});
        }
        std::ranges::stable_sort(demands, {}, [](const Demand& demand) {
            return std::pair(-demand.gain, demand.portion->cells.size());
        });
        std::vector<Demand> apart;
        CellSet taken;
        for (const Demand& demand : demands) {
            if (!taken.intersects(demand.portion->set)) {
                taken |= demand.portion->set;
                apart.push_back(demand);
            }
        }
        return apart;
    }

    void count(Digits kind, bool isPlain)
    {
        if (kind.count() < 2)
            return;
        CellSet sure;
        for (const Cell cell : open_) {
            if (kind.hasAll(position_.candidates(cell)))
                sure.add(cell);
        }
        const std::vector<Demand> demands = demandsFor(kind, sure);
        int spare = kind.count() - sure.count();
        for (const Demand& demand : demands)
            spare -= demand.gain;
        if (demands.empty() || spare < 0 || spare > 1)
            return;

        Step step{.technique = Technique::ClueCount, .extraWords = isPlain ? 0 : 15};
        CellSet rest = CellSet(open_) - sure;
        for (const Demand& demand : demands) {
            keepAtMost(demand.needed + spare, kind, *demand.portion, step);
            rest -= demand.portion->set;
            sure -= demand.portion->set;
        }
        if (spare == 0)
            ruleOut(step, position_, rest, kind);
        if (step.removed.empty())
            return;
        step.evidence = {.digits = kind, .baseHouses = {house_}, .groups = {{sure.toVector()}}};
        keep(std::move(step), demands);
    }

    void keepAtMost(int most, Digits kind, const Portion& portion, Step& step) const
    {
        for (std::size_t index = 0; index < portion.cells.size(); ++index) {
            Digits lost = position_.candidates(portion.cells[index]);
            Digits possible;
            for (const Portion::Combination& combination : portion.combinations) {
                possible |= combination.options[index];
                if ((combination.digits & kind).count() <= most)
                    lost -= combination.options[index];
            }
            // What the clue refuses by itself is no result of the count.
            for (const Digit digit : lost& possible)
                step.removed.push_back({portion.cells[index], digit});
        }
    }

    void keep(Step step, std::span<const Demand> demands)
    {
        for (const Cell cell : step.evidence.groups.front().cells) {
            relyOnCandidates(step, position_.shape(), cell, step.evidence.digits);
            step.extraWords += 8;
        }
        CellSet read;
        for (const Demand& demand : demands) {
            step.evidence.groups.push_back(groupOf(*demand.portion));
            step.extraWords += demand.portion->words();
            read |= demand.portion->read;
        }
        sieve_.add(std::move(step), read);
    }

    const Position& position_;
    HouseId house_;
    StepSieve& sieve_;
    std::vector<PortionPtr> portions_;
    std::vector<Cell> open_;
};

void findClueCounts(const Position& position, const StepSink& sink, const std::stop_token& stop)
{
    const Shape& shape = position.shape();
    const std::vector<Digits> plainKinds = plainKindsOf(shape);
    StepSieve sieve(position);
    for (HouseId house = 0; house < shape.houseCount() && !stop.stop_requested(); ++house)
        CountSearch(position, house, sieve).run(plainKinds);
    sieve.offer(sink);
}

} // namespace

TechniqueLogic logicOf(For<Technique::ClueCount>) { return acrossClues<findClueCounts>(); }

} // namespace nonet
