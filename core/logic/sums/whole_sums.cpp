#include "core/logic/sums/whole_sums.h"

#include "core/logic/patterns/cages.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/sums/survey.h"
#include "core/logic/sums/yield.h"

namespace nonet {
namespace {

constexpr int wordsForAForcedDigit = 24;

bool isForcedByHouse(const Evidence& evidence)
{
    return static_cast<CageForm>(evidence.form) == CageForm::ByHouse;
}

std::optional<Step> workCage(Technique technique, Evidence evidence, const Position& position)
{
    const Equation equation(position, evidence.groups.front().cells, evidence.total);
    if (equation.size() == 1 && technique == Technique::CageCombination) {
        evidence.form = static_cast<int>(CageForm::LastCell);
        return stepForLastCell(equation, technique, evidence, position);
    }
    if (equation.size() < 2)
        return std::nullopt;
    const Shape& shape = position.shape();
    const Digits required = isForcedByHouse(evidence) ? evidence.digits : Digits();
    const std::optional<Fillings> fillings =
        fillingsOf(shape, equation, optionsIn(position, equation.cells), required);
    if (!fillings)
        return std::nullopt;
    Yield yield = yieldOf(equation, *fillings);
    if (technique == Technique::CageCombination)
        yield.held = {};
    std::optional<Step> step = stepFor(yield, technique, evidence, position);
    if (!step)
        return std::nullopt;
    const auto isOutside = [&](Candidate lost) {
        return !std::ranges::binary_search(equation.cells, lost.cell);
    };
    if (required.empty() && std::ranges::none_of(step->removed, isOutside))
        step->technique = Technique::CageCombination;
    step->extraWords += wordsForWays(shape, equation, *fillings, position);
    if (!required.empty()) {
        relyOnPlaces(*step, shape.house(evidence.baseHouses.front()), required.first(),
                     CellSet(equation.cells));
        step->extraWords += wordsForAForcedDigit;
    }
    return step;
}

bool isConfined(const Position& position, HouseId house, Digit digit, const CellSet& cage)
{
    const CellSet places = position.shape().house(house).set & position.places(digit);
    return !places.empty() && cage.hasAll(places);
}

/// A digit that a house has no place for elsewhere, and that the cage could otherwise do without.
bool offerForcedCages(const Position& position, Evidence evidence, const StepSink& sink)
{
    const Shape& shape = position.shape();
    const CellSet cells = CellSet(evidence.groups.front().cells) & position.emptyCells();
    evidence.form = static_cast<int>(CageForm::ByHouse);
    Digits tried;
    for (const Cell cell : cells) {
        for (const HouseId house : shape.housesOf(cell)) {
            const int room = (shape.house(house).set & cells).count();
            for (const Digit digit : room > 1 ? position.candidates(cell) - tried : Digits()) {
                if (std::popcount(position.placesIn(house, digit)) > room
                    || !isConfined(position, house, digit, cells))
                    continue;
                tried.add(digit);
                evidence.digits = {digit};
                evidence.baseHouses = {house};
                if (!offerAny(workCage(Technique::CageValue, evidence, position), sink))
                    return false;
            }
        }
    }
    return true;
}

std::optional<Step> workTally(const Evidence& evidence, const Position& position)
{
    const Equation equation(position, evidence.groups.front().cells, evidence.total);
    std::optional<Step> step;
    if (equation.size() == 1) {
        step = stepForLastCell(equation, Technique::InnieOutie, evidence, position);
    } else if (const auto fillings =
                   fillingsOf(position.shape(), equation, optionsIn(position, equation.cells))) {
        step = stepFor(yieldOf(equation, *fillings), Technique::InnieOutieSum, evidence, position);
        if (step)
            step->extraWords += wordsForWays(position.shape(), equation, *fillings, position);
    }
    if (step)
        step->extraWords += wordsForTally(evidence, equation);
    return step;
}

} // namespace

void findWholeCages(const Position& position, Technique technique, const StepSink& sink)
{
    for (const Cage& cage : position.shape().cages()) {
        if (cage.sum == 0 || emptyCountOf(cage.cells, position) == 0)
            continue;
        const Evidence evidence{.form = static_cast<int>(CageForm::ByCandidates),
                                .groups = {{cage.cells}},
                                .total = cage.sum};
        std::optional<Step> step = workCage(technique, evidence, position);
        if (step && step->technique == technique && !sink(std::move(*step)))
            return;
        if (technique == Technique::CageValue && !offerForcedCages(position, evidence, sink))
            return;
    }
}

std::optional<Step> reworkCage(const Step& step, const Position& position)
{
    const Evidence& evidence = step.evidence;
    if (isForcedByHouse(evidence)
        && !isConfined(position, evidence.baseHouses.front(), evidence.digits.first(),
                       CellSet(evidence.groups.front().cells)))
        return std::nullopt;
    return workCage(step.technique, evidence, position);
}

void findWholeTallies(const Position& position, Technique technique, const StepSink& sink)
{
    const std::shared_ptr<const Survey> survey = surveyOf(position);
    for (const Tally& tally : survey->tallies) {
        const int count = emptyCountOf(tally.cells, position);
        const bool isWanted = technique == Technique::InnieOutie
            ? count == 1
            : count > 1 && count <= mostEmptyInATally;
        if (isWanted && !offerAny(workTally(evidenceOf(tally), position), sink))
            return;
    }
}

std::optional<Step> reworkTally(const Step& step, const Position& position)
{
    if (emptyCountOf(step.evidence.groups.front().cells, position) == 0)
        return std::nullopt;
    return workTally(step.evidence, position);
}

} // namespace nonet
