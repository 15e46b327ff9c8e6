#include "core/logic/patterns/cages.h"

#include "core/logic/patterns/cage_fillings.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/sums/whole_sums.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// The deductions from one cage. Each offer returns whether to go on.
class CageSearch {
public:
    CageSearch(const Position& position, const Cage& cage, const StepSink& sink)
        : position_(position), cage_(cage), rest_(position, cage.cells, cage.sum), sink_(sink)
    {}

    bool isOpen() const { return cage_.sum != 0 && !rest_.cells.empty(); }

    bool offerLastCell() const
    {
        if (rest_.cells.size() != 1 || rest_.sum < 1 || rest_.sum > position_.shape().size())
            return true;
        const Candidate last{rest_.cells.front(), static_cast<Digit>(rest_.sum)};
        if (!position_.has(last))
            return true;
        Step step = draft(Technique::CageCombination, CageForm::LastCell, {last.digit});
        step.placed = {last};
        return offer(std::move(step), sink_);
    }

    bool offerBySum() const
    {
        const std::vector<Digits> combinations = bySum();
        if (rest_.cells.size() == 1 || combinations.empty())
            return true;
        Digits unused = position_.shape().digits();
        for (const Digits combination : combinations)
            unused -= combination;
        Step step = draft(Technique::CageCombination, CageForm::BySum, {});
        ruleOut(step, position_, CellSet(rest_.cells), unused);
        return offer(std::move(step), sink_);
    }

    bool offerByCandidates() const
    {
        return rest_.cells.size() == 1
            || offerNarrowed(Technique::CageCombination, CageForm::ByCandidates, {}, std::nullopt);
    }

    /// A digit that the cage must hold leaves the cells that see all its places there.
    bool offerHeldDigits() const
    {
        const std::optional<Fillings> fillings = fillingsOf(position_, rest_);
        if (!fillings)
            return true;
        for (const Digit digit : commonDigits(fillings->combinations)) {
            const CellSet places = CellSet(rest_.cells) & position_.places(digit);
            const CellSet victims =
                commonPeers(position_.shape(), places) & position_.places(digit);
            if (victims.empty())
                continue;
            const std::vector<Digits> combinations = bySum();
            const bool sumSaysSo = !combinations.empty() && commonDigits(combinations).has(digit);
            Step step = draft(Technique::CageValue,
                              sumSaysSo ? CageForm::BySum : CageForm::ByCandidates, {digit});
            for (const Cell cell : CellSet(rest_.cells) - places)
                step.premises.push_back({cell, digit});
            ruleOut(step, position_, victims, {digit});
            if (!offer(std::move(step), sink_))
                return false;
        }
        return true;
    }

    /// A digit that some house has no place for elsewhere leaves the cage fewer combinations.
    bool offerForcedDigits() const
    {
        const Shape& shape = position_.shape();
        for (const Cell cell : rest_.cells) {
            for (const auto [id, place] : shape.membershipsOf(cell)) {
                const std::uint32_t inCage = placesOfCage(id);
                const bool isFirstInHouse = std::countr_zero(inCage) == place;
                if (isFirstInHouse && !offerForcedBy(id, inCage))
                    return false;
            }
        }
        return true;
    }

private:
    std::vector<Digits> bySum() const
    {
        return combinationsOf(position_.shape().digits() - rest_.placed,
                              static_cast<int>(rest_.cells.size()), rest_.sum)
            .value_or(std::vector<Digits>());
    }

    /// The cage's empty cells in a house, in the form of Position::placesIn.
    std::uint32_t placesOfCage(HouseId house) const
    {
        std::uint32_t places = 0;
        for (const Cell cell : rest_.cells) {
            for (const Membership& member : position_.shape().membershipsOf(cell))
                places |= member.house == house ? 1U << member.place : 0;
        }
        return places;
    }

    bool offerForcedBy(HouseId house, std::uint32_t inCage) const
    {
        for (const Digit digit : position_.shape().digits()) {
            const std::uint32_t places = position_.placesIn(house, digit);
            if (places != 0 && (places & ~inCage) == 0
                && !offerNarrowed(Technique::CageValue, CageForm::ByHouse, {digit}, house))
                return false;
        }
        return true;
    }

    bool offerNarrowed(Technique technique, CageForm form, Digits required,
                       std::optional<HouseId> house) const
    {
        const std::optional<Fillings> fillings = fillingsOf(position_, rest_, required);
        if (!fillings)
            return true;
        std::vector<Candidate> removed;
        for (std::size_t i = 0; i < rest_.cells.size(); ++i) {
            for (const Digit digit : position_.candidates(rest_.cells[i]) - fillings->digits[i])
                removed.push_back({rest_.cells[i], digit});
        }
        if (removed.empty())
            return true;
        Step step = draft(technique, form, required);
        step.removed = std::move(removed);
        if (house) {
            step.evidence.baseHouses = {*house};
            relyOnPlaces(step, position_.shape().house(*house), required.first(),
                         CellSet(cage_.cells));
        }
        return offer(std::move(step), sink_);
    }

    Step draft(Technique technique, CageForm form, Digits digits) const
    {
        Step step{.technique = technique,
                  .evidence = {.form = static_cast<int>(form),
                               .digits = digits,
                               .groups = {{cage_.cells}},
                               .total = cage_.sum}};
        for (const Cell cell : cage_.cells) {
            if (position_.values()[cell] != noDigit)
                relyOnValue(step, position_, cell);
            else if (form >= CageForm::ByCandidates)
                relyOnCandidates(step, position_.shape(), cell, position_.candidates(cell));
        }
        return step;
    }

    const Position& position_;
    const Cage& cage_;
    Remainder rest_;
    const StepSink& sink_;
};

/// Each kind of deduction in every cage before the next kind.
void searchCages(const Position& position, const StepSink& sink,
                 std::initializer_list<bool (CageSearch::*)() const> kinds)
{
    for (const auto kind : kinds) {
        for (const Cage& cage : position.shape().cages()) {
            const CageSearch search(position, cage, sink);
            if (search.isOpen() && !(search.*kind)())
                return;
        }
    }
}

} // namespace

void findCageCombinations(const Position& position, const StepSink& sink)
{
    searchCages(
        position, sink,
        {&CageSearch::offerLastCell, &CageSearch::offerBySum, &CageSearch::offerByCandidates});
}

void findCageValues(const Position& position, const StepSink& sink)
{
    searchCages(position, sink, {&CageSearch::offerHeldDigits, &CageSearch::offerForcedDigits});
}

TechniqueLogic logicOf(For<Technique::CageCombination>)
{
    return {.find = patternFinder<findCageCombinations>,
            .isSwept = true,
            .sums = {listCages, workCageCombination}};
}

TechniqueLogic logicOf(For<Technique::CageValue>)
{
    return {.find = patternFinder<findCageValues>,
            .sums = {listCagesAndForcedDigits, workCageValue}};
}

} // namespace nonet
