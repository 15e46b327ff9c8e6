#include "core/generate/rival_search.h"

#include "core/logic/patterns/house_runs.h"

#include <ranges>

namespace nonet {

bool RivalSearch::canSearch(const Shape& shape)
{
    return SmallHouses::canHold(shape) && shape.hasOnlyHouses() && shape.houseCount() <= mostHouses;
}

RivalSearch::RivalSearch(const Shape& shape) : size_(shape.size()), houses_(shape)
{
    addImpliedHouses(shape);
    for (std::size_t house = 0; house < houses_.houses.size(); ++house) {
        for (const Cell cell : houses_.houses[house])
            housesOf_[indexOf(cell)] |= Houses{1} << house;
    }
}

/// Lines that are filled by extra houses but for a house's worth of cells have each digit once in
/// those. So the four windows of a windoku imply five more.
void RivalSearch::addImpliedHouses(const Shape& shape)
{
    const std::size_t firstExtra = houses_.houses.size() - shape.layout().extraHouses.size();
    if (firstExtra == houses_.houses.size())
        return;
    std::vector<HouseRun> runs = runsOfLines(shape, size_);
    std::ranges::stable_sort(runs, {}, [](const HouseRun& run) { return run.houses.size(); });
    for (const HouseRun& run : runs) {
        auto rest = Cells(run.cells);
        for (const Cells& extra : std::span(houses_.houses).subspan(firstExtra))
            rest -= rest.hasAll(extra) ? extra : Cells();
        if (rest.count() == size_ && std::ranges::count(houses_.houses, rest) == 0
            && houses_.houses.size() < mostHouses)
            houses_.add(rest);
    }
}

RivalSearch::Finding RivalSearch::find(const Draft& draft, const Orbit& removed)
{
    constexpr int mostGuesses = 2000;
    if (draft.solution() != solution_)
        learnSolution(draft.solution());
    Cells givens;
    for (const Cell cell : draft.shape().cells()) {
        if (draft.isGiven(cell))
            givens.add(cell);
    }
    const auto isOpen = [&](const Cells& difference) { return !difference.intersects(givens); };
    if (std::ranges::any_of(std::views::reverse(differences_), isOpen))
        return Finding::Rival;

    Places blank;
    blank.fill(houses_.cells);
    Board board{.places = blank, .open = houses_.cells};
    for (const Cell cell : givens)
        place(board, cell, solution_[cell] - 1);
    guessesLeft_ = mostGuesses;
    // A rival differs in one of the removed cells, and one of those is the first.
    for (const Cell cell : removed) {
        Board other = board;
        other.places[solution_[cell] - 1].remove(cell);
        const Finding finding = descend(other, blank);
        if (finding != Finding::None)
            return finding;
        place(board, cell, solution_[cell] - 1);
    }
    return Finding::None;
}

void RivalSearch::learnSolution(const Grid& solution)
{
    solution_ = solution;
    differences_.clear();
    homes_ = {};
    for (const Cell cell : houses_.cells)
        homes_[solution[cell] - 1].add(cell);
}

void RivalSearch::place(Board& board, Cell cell, int digit) const
{
    Cells only;
    only.add(cell);
    for (Cells& places : board.places)
        places -= only;
    board.places[digit] -= houses_.peers[indexOf(cell)];
    board.places[digit] |= only;
    board.served[digit] |= housesOf_[indexOf(cell)];
    board.open -= only;
}

bool RivalSearch::propagate(Board& board, Places seen) const
{
    while (placeNakedSingles(board)) {
        const Cells before = board.open;
        for (int digit = 0; digit < size_; ++digit) {
            const Cells lost =
                std::exchange(seen[digit], board.places[digit]) - board.places[digit];
            if (!placeHiddenSingles(board, digit, lost))
                return false;
        }
        if (board.open == before)
            return true;
    }
    return false;
}

bool RivalSearch::placeNakedSingles(Board& board) const
{
    while (true) {
        Cells once;
        Cells twice;
        for (int digit = 0; digit < size_; ++digit) {
            twice |= once & board.places[digit];
            once |= board.places[digit];
        }
        if (once != houses_.cells)
            return false;
        const Cells singles = board.open - twice;
        if (singles.empty())
            return true;
        board.open -= singles;
        // Two that see each other strike each other out, which the next round notices.
        for (int digit = 0; digit < size_; ++digit) {
            for (const Cell cell : singles& board.places[digit]) {
                board.places[digit] -= houses_.peers[indexOf(cell)];
                board.served[digit] |= housesOf_[indexOf(cell)];
            }
        }
    }
}

bool RivalSearch::placeHiddenSingles(Board& board, int digit, Cells lost) const
{
    Houses touched = 0;
    for (const Cell cell : lost)
        touched |= housesOf_[indexOf(cell)];
    Cells singles;
    bool hasGap = false;
    for (touched &= ~board.served[digit]; touched != 0; touched &= touched - 1) {
        const Cells places = board.places[digit] & houses_.houses[std::countr_zero(touched)];
        hasGap |= places.empty();
        singles |= places.isSingle() ? places : Cells();
    }
    if (hasGap)
        return false;
    for (const Cell cell : singles& board.open) {
        if (!board.places[digit].has(cell))
            return false;
        place(board, cell, digit);
    }
    return true;
}

/// A cell with two candidates, or else a digit with two places, or else a cell with the fewest.
std::pair<Cell, int> RivalSearch::nextGuess(const Board& board) const
{
    Cells once;
    Cells twice;
    Cells thrice;
    Cells often;
    for (int digit = 0; digit < size_; ++digit) {
        often |= thrice & board.places[digit];
        thrice |= twice & board.places[digit];
        twice |= once & board.places[digit];
        once |= board.places[digit];
    }
    Cells tightest = board.open - thrice;
    for (int digit = 0; digit < size_ && tightest.empty(); ++digit) {
        for (const Cells& house : houses_.houses) {
            Cells places = board.places[digit] & house & board.open;
            if (places.empty())
                continue;
            const Cells home = places & homes_[digit];
            const Cell first = places.take();
            if (places.isSingle())
                return {home.empty() ? first : home.first(), digit};
        }
    }
    if (tightest.empty())
        tightest = (board.open - often).empty() ? board.open : board.open - often;

    Cell best{};
    int most = -1;
    for (const Cell cell : tightest) {
        if (const int count = (houses_.peers[indexOf(cell)] & tightest).count(); count > most) {
            best = cell;
            most = count;
        }
    }
    int digit = solution_[best] - 1;
    while (!board.places[digit].has(best))
        digit = (digit + 1) % size_;
    return {best, digit};
}

RivalSearch::Finding RivalSearch::descend(Board board, Places seen)
{
    while (propagate(board, seen)) {
        if (board.open.empty()) {
            Cells& difference = differences_.emplace_back();
            for (int digit = 0; digit < size_; ++digit)
                difference |= board.places[digit] - homes_[digit];
            return Finding::Rival;
        }
        if (--guessesLeft_ < 0)
            return Finding::GaveUp;
        const auto [cell, digit] = nextGuess(board);
        seen = board.places;
        Board guessed = board;
        place(guessed, cell, digit);
        if (const Finding finding = descend(guessed, seen); finding != Finding::None)
            return finding;
        board.places[digit].remove(cell);
    }
    return Finding::None;
}

} // namespace nonet
