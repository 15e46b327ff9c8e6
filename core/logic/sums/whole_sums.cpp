#include "core/logic/sums/whole_sums.h"

#include "core/logic/patterns/cages.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/sums/yield.h"

namespace nonet {
namespace {

constexpr int wordsForAForcedDigit = 24;

bool isForcedByHouse(const Evidence& evidence)
{
    return static_cast<CageForm>(evidence.form) == CageForm::ByHouse;
}

std::optional<Step> workCage(Technique technique, const Evidence& evidence,
                             const Position& position)
{
    const Equation equation(position, evidence.groups.front().cells, evidence.total);
    if (equation.size() == 1 && technique == Technique::CageCombination)
        return stepForLastCell(equation, technique, evidence, position);
    if (equation.size() < 2)
        return std::nullopt;
    const Shape& shape = position.shape();
    const Digits required = isForcedByHouse(evidence) ? evidence.digits : Digits();
    const std::optional<Fillings> fillings =
        fillingsOf(shape, equation, optionsIn(position, equation.cells), required);
    if (!fillings)
        return std::nullopt;
    Yield yield = yieldOf(equation, *fillings);
    if (technique == Technique::CageCombination || !required.empty())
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

bool listForcedDigits(const Position& position, Evidence evidence, const SumSink& sink)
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
                if (!sink(evidence))
                    return false;
            }
        }
    }
    return true;
}

} // namespace

void listCages(const Position& position, const SumSink& sink)
{
    Evidence evidence{.form = static_cast<int>(CageForm::ByCandidates), .groups = {{}}};
    for (const Cage& cage : position.shape().cages()) {
        if (cage.sum == 0 || emptyCountOf(cage.cells, position) == 0)
            continue;
        evidence.groups.front().cells = cage.cells;
        evidence.total = cage.sum;
        if (!sink(evidence))
            return;
    }
}

void listCagesAndForcedDigits(const Position& position, const SumSink& sink)
{
    listCages(position, [&](const Evidence& cage) {
        return sink(cage) && listForcedDigits(position, cage, sink);
    });
}

std::optional<Step> workCageCombination(const Evidence& sum, const Position& position)
{
    return workCage(Technique::CageCombination, sum, position);
}

std::optional<Step> workCageValue(const Evidence& sum, const Position& position)
{
    if (isForcedByHouse(sum)
        && !isConfined(position, sum.baseHouses.front(), sum.digits.first(),
                       CellSet(sum.groups.front().cells)))
        return std::nullopt;
    return workCage(Technique::CageValue, sum, position);
}

std::optional<Step> workTally(const Evidence& sum, const Position& position)
{
    const Equation equation(position, sum.groups.front().cells, sum.total);
    if (equation.size() == 0 || equation.size() > mostEmptyInATally)
        return std::nullopt;
    std::optional<Step> step;
    if (equation.size() == 1) {
        step = stepForLastCell(equation, Technique::InnieOutie, sum, position);
    } else if (const auto fillings =
                   fillingsOf(position.shape(), equation, optionsIn(position, equation.cells))) {
        step = stepFor(yieldOf(equation, *fillings), Technique::InnieOutieSum, sum, position);
        if (step)
            step->extraWords += wordsForWays(position.shape(), equation, *fillings, position);
    }
    if (step)
        step->extraWords += wordsForTally(sum, equation);
    return step;
}

} // namespace nonet
