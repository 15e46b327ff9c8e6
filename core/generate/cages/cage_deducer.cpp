#include "core/generate/cages/cage_deducer.h"

#include "core/logic/patterns/house_runs.h"
#include "core/logic/patterns/innies.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/sums/dealing.h"
#include "core/logic/sums/short_sum.h"
#include "core/model/combinations.h"

namespace nonet {
namespace {

std::span<const Digits> setsLike(Digits digits)
{
    constexpr std::uint32_t setCount = 1U << mostDigitsOfSmallBoard;
    static const Lists<Digits> table(setCount, [](auto add) {
        for (std::uint32_t bits = 0; bits < setCount; ++bits) {
            const Digits set = Digits::fromBits(bits);
            forEachCombination(Digits::upTo(mostDigitsOfSmallBoard), set.count(),
                               std::accumulate(set.begin(), set.end(), 0), [&](Digits like) {
                                   add(static_cast<int>(bits), like);
                                   return true;
                               });
        }
    });
    return table[static_cast<int>(digits.bits())];
}

/// A few cells with their candidates, as a Dealing takes them.
struct CandidateList {
    CandidateList(SmallCellSet all, const ForSmallBoard<Digits>& candidates)
    {
        for (const Cell cell : all) {
            cells[count] = cell;
            digits[count++] = candidates[indexOf(cell)];
        }
    }

    std::span<const Digits> options() const { return std::span(digits).first(count); }

    int count = 0;
    std::array<Cell, mostDigitsOfSmallBoard> cells{};
    std::array<Digits, mostDigitsOfSmallBoard> digits{};
};

} // namespace

CageDeducer::CageDeducer(const Shape& frame, const Grid& solution)
    : solution_(solution), digits_(frame.digits()), board_(frame)
{
    for (HouseRun& run : runsToTally(frame))
        runs_.push_back({Cells(run.cells), std::move(run.houses)});
}

void CageDeducer::start(const Caging& caging)
{
    open_ = board_.cells;
    for (const Cell cell : open_) {
        leaders_[indexOf(cell)] = indexOf(caging.leaderOf(cell));
        if (caging.leaderOf(cell) == cell) {
            const std::span<const Digits> combinations = setsLike(caging.digitsAt(cell));
            cageAt(cell) = {{}, combinations, (1U << combinations.size()) - 1};
        }
        cageAt(cell).cells.add(cell);
    }
    for (const Cell cell : open_) {
        peers_[indexOf(cell)] = cageAt(cell).cells;
        peers_[indexOf(cell)].remove(cell);
        peers_[indexOf(cell)] |= board_.peers[indexOf(cell)];
    }
    hasTallies_ = false;
    candidates_.fill(digits_);
    places_.fill(open_);
    placesAtSingles_ = placesAtIntersections_ = places_;
    singles_ = {};
    changed_ = open_;
}

bool CageDeducer::finishes(Level level)
{
    do {
        runEasy();
        if (open_.empty())
            return true;
        if (level >= Level::Medium)
            sweepMedium();
        if (level >= Level::Advanced && !hasNews())
            sweepAdvanced();
    } while (hasNews());
    return false;
}

void CageDeducer::follow(const Step& step)
{
    for (const auto [cell, digit] : step.removed)
        remove(cell, Digits::only(digit));
    for (const Candidate placed : step.placed)
        settle(placed.cell);
}

Position CageDeducer::positionIn(const Puzzle& puzzle) const
{
    Position position(puzzle);
    for (const Cell cell : board_.cells - open_)
        position.place({cell, solution_[cell]});
    for (const Cell cell : open_) {
        for (const Digit digit : position.candidates(cell) - candidates_[indexOf(cell)])
            position.remove({cell, digit});
    }
    return position;
}

void CageDeducer::remove(Cell cell, Digits digits)
{
    Digits& candidates = candidates_[indexOf(cell)];
    const Digits lost = candidates & digits;
    if (lost.empty())
        return;
    assert(!lost.has(solution_[cell]));
    candidates -= lost;
    for (const Digit digit : lost)
        places_[digit].remove(cell);
    changed_.add(cell);
    if (candidates.isSingle())
        singles_.add(cell);
}

void CageDeducer::removeFrom(Cells cells, Digit digit)
{
    places_[digit] -= cells;
    changed_ |= cells;
    for (const Cell cell : cells) {
        candidates_[indexOf(cell)].remove(digit);
        if (candidates_[indexOf(cell)].isSingle())
            singles_.add(cell);
    }
}

void CageDeducer::settle(Cell cell) { remove(cell, digits_.without(solution_[cell])); }

void CageDeducer::confine(Digit digit, Cells places)
{
    Cells onlookers = places_[digit];
    while (!places.empty() && !onlookers.empty())
        onlookers &= peers_[indexOf(places.take())];
    removeFrom(onlookers, digit);
}

int CageDeducer::totalIn(Cells cells) const
{
    int total = 0;
    for (const Cell cell : cells)
        total += solution_[cell];
    return total;
}

void CageDeducer::runEasy()
{
    while (hasNews() && !open_.empty()) {
        for (Cells round = changed_; !round.empty();) {
            placeSingles();
            LiveCage& cage = cageAt(round.take());
            narrowCage(cage, {});
            for (Cells* others : {&changedForValues_, &changedForTallies_, &changedForSubsets_})
                *others |= changed_ & cage.cells;
            changed_ -= cage.cells;
            round -= cage.cells;
        }
        placeSingles();
        if (!hasNews())
            findHiddenSingles();
    }
}

void CageDeducer::placeSingles()
{
    while (!singles_.empty()) {
        const Cell cell = singles_.take();
        const Digit digit = solution_[cell];
        open_.remove(cell);
        places_[digit].remove(cell);
        removeFrom(places_[digit] & peers_[indexOf(cell)], digit);
    }
}

void CageDeducer::findHiddenSingles()
{
    for (const Digit digit : digits_) {
        if (std::exchange(placesAtSingles_[digit], places_[digit]) == places_[digit])
            continue;
        for (const Cells& house : board_.houses) {
            if (Cells places = places_[digit] & house; places.isSingle())
                settle(places.take());
        }
    }
}

/// Only with nothing required does it learn which combinations are left, as on the solve path.
void CageDeducer::narrowCage(LiveCage& cage, Digits required)
{
    const CandidateList open(cage.cells & open_, candidates_);
    if (open.count < 2) {
        if (open.count == 1)
            settle(open.cells[0]);
        return;
    }
    Digits placed;
    for (const Cell cell : cage.cells - open_)
        placed |= candidates_[indexOf(cell)];

    const Dealing dealing(open.options());
    std::array<Digits, mostDigitsOfSmallBoard> dealt{};
    Mask possible = 0;
    Digits held = digits_;
    for (const int index : BitsOf(cage.possible)) {
        const Digits combination = cage.combinations[index];
        if (combination.hasAll(placed | required) && dealing.deal(combination - placed, dealt)) {
            possible |= 1U << index;
            held &= combination;
        }
    }
    if (required.empty()) {
        cage.possible = possible;
        cage.held = held;
    }
    for (int index = 0; index < open.count; ++index)
        remove(open.cells[index], digits_ - dealt[index]);
}

void CageDeducer::sweepMedium()
{
    findLastOfTallies();
    if (hasNews())
        return;
    findIntersections();
    findCageValues();
}

void CageDeducer::findIntersections()
{
    for (const Digit digit : digits_) {
        const Cells lost =
            std::exchange(placesAtIntersections_[digit], places_[digit]) - places_[digit];
        for (const Cells& house : board_.houses) {
            const Cells places = places_[digit] & house;
            if (!lost.intersects(house) || places.empty())
                continue;
            confine(digit, places);
            if (LiveCage& cage = cageAt(places.first()); cage.cells.hasAll(places)) {
                cage.forced.add(digit);
                changedForValues_ |= places;
            }
        }
    }
}

void CageDeducer::findCageValues()
{
    for (Cells round = std::exchange(changedForValues_, {}); !round.empty();) {
        LiveCage& cage = cageAt(round.take());
        round -= cage.cells;
        for (const Digit digit : cage.held) {
            if (const Cells places = places_[digit] & cage.cells; !places.empty())
                confine(digit, places);
        }
        for (const Digit digit : cage.forced - cage.held)
            narrowCage(cage, Digits::only(digit));
    }
}

void CageDeducer::findLastOfTallies()
{
    for (const Cells& tally : tallies()) {
        if (Cells open = tally & open_; open.isSingle())
            settle(open.take());
    }
}

/// As talliesOf finds them, where every cell is in a cage.
std::span<const CageDeducer::Cells> CageDeducer::tallies()
{
    if (std::exchange(hasTallies_, true))
        return tallies_;
    const auto cagesAround = [&](Cells cells) {
        Cells covered;
        for (; !cells.empty(); cells -= covered)
            covered |= cageAt(cells.take()).cells;
        return covered;
    };
    std::vector<Cells> aroundHouses(board_.houses.size());
    std::ranges::transform(board_.houses, aroundHouses.begin(), cagesAround);

    tallies_.clear();
    for (const Run& run : runs_) {
        Cells covered;
        for (const HouseId house : run.houses)
            covered |= aroundHouses[house];
        const Cells outies = covered - run.cells;
        for (const Cells& tally : {outies, cagesAround(outies) & run.cells}) {
            if (tally.count() <= mostCellsInATally && tally != run.cells)
                tallies_.push_back(tally);
        }
    }
    return tallies_;
}

void CageDeducer::sweepAdvanced()
{
    const Cells changed = std::exchange(changedForTallies_, {});
    for (const Cells& tally : tallies()) {
        const int count = tally.intersects(changed) ? (tally & open_).count() : 0;
        if (count > 1 && count <= mostEmptyInATally)
            narrowTally(tally & open_);
    }
    if (hasNews())
        return;
    for (const Cells& house : board_.houses) {
        if (house.intersects(changedForSubsets_))
            narrowHouse(house & open_);
    }
    changedForSubsets_ = {};
}

void CageDeducer::narrowTally(Cells cells)
{
    ShortSum sum;
    for (const Cell cell : cells)
        sum.add(cell, candidates_[indexOf(cell)], peers_[indexOf(cell)]);
    const ShortSum::Options usable = sum.usableFor(totalIn(cells));
    for (std::size_t index = 0; index < sum.cells().size(); ++index)
        remove(sum.cells()[index], digits_ - usable[index]);
}

/// With at most nine cells, subsets up to quads find all that dealing does.
void CageDeducer::narrowHouse(Cells cells)
{
    const CandidateList open(cells, candidates_);
    Digits missing;
    for (const Digits digits : open.options())
        missing |= digits;
    std::array<Digits, mostDigitsOfSmallBoard> dealt{};
    Dealing(open.options()).deal(missing, dealt);
    for (int index = 0; index < open.count; ++index)
        remove(open.cells[index], digits_ - dealt[index]);
}

} // namespace nonet
