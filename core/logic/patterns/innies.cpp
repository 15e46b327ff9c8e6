#include "core/logic/patterns/innies.h"

#include "core/logic/patterns/cage_fillings.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/sums/short_sum.h"
#include "core/logic/sums/survey.h"
#include "core/logic/sums/whole_sums.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

static_assert(mostEmptyInATally <= ShortSum::mostCells);

void addTallies(const Shape& shape, std::span<const CellSet> cageSets, const HouseRun& run,
                std::vector<Tally>& tallies)
{
    const int total = houseTotal(shape.size()) * static_cast<int>(run.houses.size());
    CellSet innies = run.cells;
    CellSet covered;
    int insideSum = 0;
    int coveringSum = 0;
    for (std::size_t i = 0; i < cageSets.size(); ++i) {
        const int sum = shape.cages()[i].sum;
        if (sum == 0 || !cageSets[i].intersects(run.cells))
            continue;
        covered |= cageSets[i];
        coveringSum += sum;
        if (run.cells.hasAll(cageSets[i])) {
            innies -= cageSets[i];
            insideSum += sum;
        }
    }
    const auto add = [&](const CellSet& cells, int sum, bool areOuties) {
        if (!cells.empty() && cells.count() <= mostCellsInATally)
            tallies.push_back({run.houses, cells.toVector(), sum, areOuties});
    };
    if (insideSum > 0)
        add(innies, total - insideSum, false);
    if (covered.hasAll(run.cells))
        add(covered - run.cells, coveringSum - total, true);
}

bool offerTally(const Position& position, const Tally& tally, Technique technique,
                const StepSink& sink)
{
    const Remainder rest(position, tally.cells, tally.sum);
    ShortSum sum;
    for (const Cell cell : rest.cells)
        sum.add(cell, position.candidates(cell), position.shape().peers(cell));
    const ShortSum::Options usable = sum.usableFor(rest.sum);
    if (usable[0].empty())
        return true;
    Step step{.technique = technique};
    if (technique == Technique::InnieOutie) {
        step.placed = {{rest.cells.front(), usable[0].first()}};
    } else {
        for (std::size_t i = 0; i < rest.cells.size(); ++i) {
            for (const Digit digit : position.candidates(rest.cells[i]) - usable[i])
                step.removed.push_back({rest.cells[i], digit});
        }
        if (step.removed.empty())
            return true;
    }
    step.evidence = evidenceOf(tally);
    for (const Cell cell : tally.cells) {
        if (position.values()[cell] != noDigit)
            relyOnValue(step, position, cell);
        else if (step.placed.empty())
            relyOnCandidates(step, position.shape(), cell, position.candidates(cell));
    }
    return offer(std::move(step), sink);
}

} // namespace

std::vector<HouseRun> runsToTally(const Shape& shape)
{
    constexpr int mostLines = 4;
    std::vector<HouseRun> runs = runsOfAreas(shape);
    std::ranges::move(runsOfLines(shape, mostLines), std::back_inserter(runs));
    return runs;
}

std::vector<Tally> talliesOf(const Shape& shape)
{
    std::vector<Tally> tallies;
    if (shape.cages().empty())
        return tallies;
    std::vector<CellSet> cageSets;
    for (const Cage& cage : shape.cages())
        cageSets.emplace_back(cage.cells);
    for (const HouseRun& run : runsToTally(shape))
        addTallies(shape, cageSets, run, tallies);
    std::ranges::stable_sort(tallies, {}, [](const Tally& tally) {
        return std::pair(tally.houses.size(), tally.cells.size());
    });
    return tallies;
}

Evidence evidenceOf(const Tally& tally)
{
    return {.form = tally.areOuties ? 1 : 0,
            .baseHouses = tally.houses,
            .groups = {{tally.cells}},
            .total = tally.sum};
}

void findInnies(const Position& position, std::span<const Tally> tallies, Technique technique,
                const StepSink& sink)
{
    const auto isEmpty = [&](Cell cell) { return position.values()[cell] == noDigit; };
    const int fewest = technique == Technique::InnieOutie ? 1 : 2;
    const int most = technique == Technique::InnieOutie ? 1 : mostEmptyInATally;
    for (int count = fewest; count <= most; ++count) {
        for (const Tally& tally : tallies) {
            if (std::ranges::count_if(tally.cells, isEmpty) == count
                && !offerTally(position, tally, technique, sink))
                return;
        }
    }
}

TechniqueLogic logicOf(For<Technique::InnieOutie>)
{
    const auto find = [](const Position& position, const StepSink& sink, const std::stop_token&) {
        findInnies(position, surveyOf(position)->tallies, Technique::InnieOutie, sink);
    };
    return {.find = find, .isSwept = true, .sums = {listTallies<1, 1>, workTally}};
}

TechniqueLogic logicOf(For<Technique::InnieOutieSum>)
{
    const auto find = [](const Position& position, const StepSink& sink, const std::stop_token&) {
        findInnies(position, surveyOf(position)->tallies, Technique::InnieOutieSum, sink);
    };
    return {.find = find, .isSwept = true, .sums = {listTallies<2, mostEmptyInATally>, workTally}};
}

} // namespace nonet
