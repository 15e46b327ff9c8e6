#include "core/logic/across/clue_totals.h"

#include "core/logic/across/parts.h"
#include "core/logic/across/step_sieve.h"
#include "core/logic/across/sum_choices.h"
#include "core/logic/chains/premises.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

/// How far the bunch moves from its bound with the digit in that cell, or in none. Nothing if it
/// cannot be filled so, which is for a subset to say.
std::optional<int> costOf(Digit digit, std::optional<Cell> holder, const Bunch& bunch,
                          Digits extreme, const Position& position)
{
    std::array<Digits, maxSize> options;
    std::ranges::transform(bunch.cells, options.begin(), [&](Cell cell) {
        return cell == holder ? Digits{digit} : position.options(cell).without(digit);
    });
    const Digits digits = extremeDigitsOf(std::span(options).first(bunch.cells.size()), bunch.sign);
    if (digits.empty())
        return std::nullopt;
    return bunch.sign * (totalOf(digits) - totalOf(extreme));
}

/// What the bounds of some bunches leave to spare, and which digits would take more than that.
class SpareRoom {
public:
    SpareRoom(const Scales& scales, const Position& position)
        : position_(position), bunches_(scales.bunches(position)), spare_(scales.total())
    {
        for (const Cell cell : scales.cells())
            spare_ -= scales.weightOf(cell) * position.values()[cell];
        for (const Bunch& bunch : bunches_) {
            extremes_.push_back(extremeDigitsOf(bunch, position));
            spare_ -= bunch.sign * totalOf(extremes_.back());
        }
    }

    const std::vector<Bunch>& bunches() const { return bunches_; }
    int spare() const { return spare_; }
    bool isTight() const
    {
        return spare_ >= 0 && spare_ < position_.shape().size() - 1
            && std::ranges::none_of(extremes_, &Digits::empty);
    }

    Digits digitsTooCostlyAt(Cell cell) const
    {
        Digits costly;
        for (const Digit digit : position_.candidates(cell)) {
            std::optional<int> cost = 0;
            for (std::size_t index = 0; index < bunches_.size() && cost; ++index) {
                if (std::ranges::count(bunches_[index].cells, cell) == 0)
                    continue;
                const std::optional<int> more =
                    costOf(digit, cell, bunches_[index], extremes_[index], position_);
                cost = more ? std::optional(*cost + *more) : std::nullopt;
            }
            if (cost > spare_)
                costly.add(digit);
        }
        return costly;
    }

private:
    const Position& position_;
    std::vector<Bunch> bunches_;
    std::vector<Digits> extremes_;
    int spare_;
};

int signedIndex(int index, bool isNegative) { return isNegative ? ~index : index; }

Evidence evidenceOfWeighing(std::span<const KnownSum* const> sums, std::span<const Bunch> bunches)
{
    Evidence evidence;
    for (const KnownSum* sum : sums) {
        if (sum->house)
            (sum->isNegated ? evidence.coverHouses : evidence.baseHouses).push_back(*sum->house);
        else
            evidence.groups.push_back({.subject = signedIndex(sum->equality, sum->isNegated)});
    }
    for (const Bunch& bunch : bunches)
        evidence.groups.push_back(
            {bunch.cells, {}, bunch.house, signedIndex(bunch.clue, bunch.sign < 0)});
    return evidence;
}

void weigh(std::span<const KnownSum* const> sums, const Position& position, StepSieve& sieve)
{
    const Shape& shape = position.shape();
    Scales scales(shape);
    for (const KnownSum* sum : sums)
        scales.add(*sum);
    const SpareRoom room(scales, position);
    if (!room.isTight())
        return;
    const CellSet open = scales.cells() & position.emptyCells();
    Step within{.technique = Technique::ClueTotals};
    Step beyond = within;
    for (const Cell cell : open)
        ruleOut(within, position, {cell}, room.digitsTooCostlyAt(cell));
    for (const Bunch& bunch : room.bunches()) {
        if (bunch.cells.size() > 1)
            ruleOut(beyond, position, commonPeers(shape, CellSet(bunch.cells)) - scales.cells(),
                    digitsNeededBy(bunch, room.spare(), position));
    }
    chains::sortUnique(beyond.removed);
    beyond.extraWords = 20;
    for (Step* step : {&within, &beyond}) {
        if (step->removed.empty())
            continue;
        step->evidence = evidenceOfWeighing(sums, room.bunches());
        step->extraWords += 20 * static_cast<int>(sums.size()) + 15 * open.count();
        sieve.add(std::move(*step), scales.cells());
    }
}

void findClueTotals(const Position& position, const StepSink& sink, const std::stop_token& stop)
{
    StepSieve sieve(position);
    forEachChoiceOfSums(position, [&](std::span<const KnownSum* const> sums) {
        if (!stop.stop_requested())
            weigh(sums, position, sieve);
    });
    sieve.offer(sink);
}

} // namespace

Digits digitsNeededBy(const Bunch& bunch, int spare, const Position& position)
{
    const Digits extreme = extremeDigitsOf(bunch, position);
    Digits needed;
    for (const Digit digit : extreme) {
        if (costOf(digit, std::nullopt, bunch, extreme, position) > spare)
            needed.add(digit);
    }
    return needed;
}

Weighing weighingOf(const Evidence& evidence, const Shape& shape)
{
    const std::vector<Equality> equalities = equalitiesOf(shape);
    Weighing weighing;
    for (const HouseId house : evidence.baseHouses)
        weighing.sums.push_back(knownSumOf(house, shape));
    for (const HouseId house : evidence.coverHouses)
        weighing.sums.push_back(negated(knownSumOf(house, shape)));
    for (const Group& group : evidence.groups) {
        const bool isNegative = group.subject < 0;
        const int index = signedIndex(group.subject, isNegative);
        if (!group.cells.empty())
            weighing.bunches.push_back({group.cells, group.house, isNegative ? -1 : 1, index});
        else if (isNegative)
            weighing.sums.push_back(negated(knownSumOf(index, equalities)));
        else
            weighing.sums.push_back(knownSumOf(index, equalities));
    }
    return weighing;
}

TechniqueLogic logicOf(For<Technique::ClueTotals>) { return acrossClues<findClueTotals>(); }

} // namespace nonet
