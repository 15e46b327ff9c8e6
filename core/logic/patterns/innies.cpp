#include "core/logic/patterns/innies.h"

#include "core/logic/patterns/cage_fillings.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/house_runs.h"
#include "core/logic/sums/survey.h"
#include "core/logic/sums/whole_sums.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// More than these are a chore to add up, even when most of them are filled.
constexpr int mostCellsInATally = 9;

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

/// Finds the digits with which each of a few cells can help to make a sum. Unlike those of a cage,
/// cells that do not see each other may repeat a digit.
class RemainderSearch {
public:
    RemainderSearch(const Position& position, const Remainder& rest)
        : position_(position), cells_(rest.cells)
    {
        fill(0, rest.sum);
    }

    Digits usableIn(std::size_t index) const { return usable_[index]; }

private:
    bool fill(std::size_t next, int sum)
    {
        Digits open = position_.candidates(cells_[next]);
        for (std::size_t i = 0; i < next; ++i) {
            if (position_.shape().sees(cells_[i], cells_[next]))
                open.remove(chosen_[i]);
        }
        const bool isLast = next + 1 == cells_.size();
        bool works = false;
        for (const Digit digit : open) {
            chosen_[next] = digit;
            if (isLast ? digit == sum : digit < sum && fill(next + 1, sum - digit)) {
                usable_[next].add(digit);
                works = true;
            }
        }
        return works;
    }

    const Position& position_;
    std::span<const Cell> cells_;
    std::array<Digit, mostEmptyInATally> chosen_{};
    std::array<Digits, mostEmptyInATally> usable_{};
};

bool offerTally(const Position& position, const Tally& tally, Technique technique,
                const StepSink& sink)
{
    const Remainder rest(position, tally.cells, tally.sum);
    const RemainderSearch search(position, rest);
    if (search.usableIn(0).empty())
        return true;
    Step step{.technique = technique};
    if (technique == Technique::InnieOutie) {
        step.placed = {{rest.cells.front(), search.usableIn(0).first()}};
    } else {
        for (std::size_t i = 0; i < rest.cells.size(); ++i) {
            for (const Digit digit : position.candidates(rest.cells[i]) - search.usableIn(i))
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

std::vector<Tally> talliesOf(const Shape& shape)
{
    std::vector<Tally> tallies;
    if (shape.cages().empty())
        return tallies;
    std::vector<CellSet> cageSets;
    for (const Cage& cage : shape.cages())
        cageSets.emplace_back(cage.cells);
    for (const auto& runs : {runsOfAreas(shape), runsOfLines(shape, mostLinesInATally)}) {
        for (const HouseRun& run : runs)
            addTallies(shape, cageSets, run, tallies);
    }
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
