#include "core/logic/across/sum_choices.h"

#include "core/logic/patterns/fish_search.h"
#include "core/logic/patterns/house_runs.h"

#include <set>

namespace nonet {
namespace {

constexpr std::size_t mostCluesInACrowd = 4;
/// Of the clues in a house, only those with most cells there are tried.
constexpr std::size_t mostSumsTriedInAHouse = 6;
constexpr int mostNeighbouringLines = 3;
constexpr int mostLinesOfALeaning = 4;

class SumChooser {
public:
    SumChooser(const Position& position, const SumsVisitor& visit)
        : position_(position), shape_(position.shape()), visit_(visit),
          equalities_(equalitiesOf(shape_))
    {
        for (int index = 0; index < std::ssize(equalities_); ++index) {
            const KnownSum sum = knownSumOf(index, equalities_);
            if (std::ranges::none_of(sum.terms, [&](const Term& term) { return isOpen(term); }))
                continue;
            clueSums_.push_back(sum);
            // One with cells on both sides comes a second time, with its sides changed round.
            if (equalities_[index].worth.terms.empty())
                clueSums_.push_back(negated(sum));
        }
        for (HouseId id = 0; id < shape_.houseCount(); ++id) {
            houseSums_.push_back(knownSumOf(id, shape_));
            houseSums_.push_back(negated(houseSums_.back()));
        }
    }

    void run()
    {
        if (clueSums_.empty())
            return;
        for (const House& house : shape_.houses()) {
            for (const int sign : {1, -1})
                extendCrowd(sumsThatWeighOn(house, sign), {});
        }
        std::vector<HouseRun> runs = runsOfAreas(shape_);
        std::ranges::move(runsOfLines(shape_, mostNeighbouringLines), std::back_inserter(runs));
        for (const HouseRun& run : runs)
            setAgainst(run.houses, {});
        const std::vector<Weave> weaves = weavesOf(shape_);
        for (std::size_t index = 0; index + 1 < weaves.size(); index += 2)
            setLowLinesAgainstHigh(weaves[index]);
    }

private:
    using Choice = std::vector<const KnownSum*>;

    bool isOpen(const Term& term) const { return position_.emptyCells().has(term.cell); }

    void offerOnce(Choice choice)
    {
        std::ranges::sort(choice, {}, [](const KnownSum* sum) {
            return std::tuple(sum->house, sum->equality, sum->isNegated);
        });
        if (offered_.insert(choice).second)
            visit_(choice);
    }

    Choice sumsThatWeighOn(const House& house, int sign) const
    {
        const auto cellsThere = [&](const KnownSum* sum) {
            return std::ranges::count_if(sum->terms, [&](const Term& term) {
                return sign * term.weight > 0 && isOpen(term) && house.set.has(term.cell);
            });
        };
        Choice sums;
        for (const KnownSum& sum : clueSums_) {
            if (cellsThere(&sum) > 0)
                sums.push_back(&sum);
        }
        std::ranges::stable_sort(sums, std::greater(), cellsThere);
        sums.resize(std::min(sums.size(), mostSumsTriedInAHouse));
        return sums;
    }

    void extendCrowd(std::span<const KnownSum* const> rest, Choice crowd)
    {
        if (crowd.size() > 1)
            offerOnce(crowd);
        for (; !rest.empty() && crowd.size() < mostCluesInACrowd; rest = rest.subspan(1)) {
            const auto isSameSum = [&](const KnownSum* other) {
                return isReverse(*other, *rest.front());
            };
            if (std::ranges::any_of(crowd, isSameSum))
                continue;
            crowd.push_back(rest.front());
            extendCrowd(rest.subspan(1), crowd);
            crowd.pop_back();
        }
    }

    bool isReverse(const KnownSum& one, const KnownSum& other) const
    {
        if (equalities_[one.equality].clue != equalities_[other.equality].clue)
            return false;
        Scales both(shape_);
        both.add(one);
        both.add(other);
        return both.cells().empty();
    }

    /// Both ways round, each with the clues that take most cells off the scales.
    void setAgainst(std::span<const HouseId> some, std::span<const HouseId> others)
    {
        for (const int flip : {0, 1}) {
            Choice choice;
            for (const HouseId id : some)
                choice.push_back(&houseSums_[2 * id + flip]);
            for (const HouseId id : others)
                choice.push_back(&houseSums_[2 * id + 1 - flip]);
            Scales scales(shape_);
            for (const KnownSum* sum : choice)
                scales.add(*sum);
            const std::size_t houses = choice.size();
            while (const KnownSum* sum = bestTradeFor(scales, choice)) {
                scales.add(*sum);
                choice.push_back(sum);
            }
            if (choice.size() > houses)
                offerOnce(std::move(choice));
        }
    }

    const KnownSum* bestTradeFor(const Scales& scales, const Choice& made) const
    {
        const KnownSum* best = nullptr;
        int bestGain = 0;
        for (const KnownSum& sum : clueSums_) {
            int gain = 0;
            for (const Term& term : sum.terms) {
                const int weight = scales.weightOf(term.cell);
                gain += isOpen(term) ? std::abs(weight) - std::abs(weight + term.weight) : 0;
            }
            if (gain > bestGain && std::ranges::count(made, &sum) == 0) {
                best = &sum;
                bestGain = gain;
            }
        }
        return best;
    }

    /// How far the clues pull each cell from the middle digit, in sixtieths.
    CellMap<int> leanings() const
    {
        CellMap<int> leaning(shape_.cellCount());
        for (const KnownSum& sum : clueSums_) {
            int excess = 60 * sum.total;
            for (const Term& term : sum.terms)
                excess -= 30 * term.weight * (shape_.size() + 1);
            for (const Term& term : sum.terms)
                leaning[term.cell] += term.weight * excess / static_cast<int>(sum.terms.size());
        }
        return leaning;
    }

    void setLowLinesAgainstHigh(const Weave& weave)
    {
        const CellMap<int> leaning = leanings();
        const auto fromLowToHigh = [&](const std::array<HouseId, maxSize>& all) {
            std::vector lines(all.begin(), all.begin() + shape_.size());
            std::ranges::stable_sort(lines, {}, [&](HouseId id) {
                int total = 0;
                for (const Cell cell : shape_.house(id).cells)
                    total += leaning[cell];
                return total;
            });
            return lines;
        };
        const std::vector<HouseId> rows = fromLowToHigh(weave.bases);
        const std::vector<HouseId> columns = fromLowToHigh(weave.covers);
        for (int count = 2; count <= std::min(mostLinesOfALeaning, shape_.size() / 2); ++count) {
            std::vector low(rows.begin(), rows.begin() + count);
            std::vector high(columns.end() - count, columns.end());
            setAgainst(low, high);
            setAgainst(std::span(columns).first(count), std::span(rows).last(count));
            low.insert(low.end(), columns.begin(), columns.begin() + count);
            high.insert(high.end(), rows.end() - count, rows.end());
            setAgainst(low, high);
        }
    }

    const Position& position_;
    const Shape& shape_;
    const SumsVisitor& visit_;
    std::vector<Equality> equalities_;
    std::vector<KnownSum> clueSums_;
    /// Each house's, and then the same taken away.
    std::vector<KnownSum> houseSums_;
    std::set<Choice> offered_;
};

} // namespace

void forEachChoiceOfSums(const Position& position, const SumsVisitor& visit)
{
    SumChooser(position, visit).run();
}

} // namespace nonet
