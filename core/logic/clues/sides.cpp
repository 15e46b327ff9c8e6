#include "core/logic/clues/sides.h"

namespace nonet::reasons {
namespace {

constexpr int mostCellsInWays = 12;
constexpr int mostTriesForWays = 2000;

class WaySearch {
public:
    std::span<const Cell> cells;
    std::array<Digits, mostCellsInWays> options{};
    std::array<int, mostCellsInWays> weights{};

    bool run(const Shape& shape, int constant, const Totals& wanted, const Sides::WaySink& sink)
    {
        for (auto i = static_cast<int>(cells.size()); i-- > 0;) {
            least_[i] = least_[i + 1] + weights[i] * options[i].first();
            most_[i] = most_[i + 1] + weights[i] * options[i].last();
            for (int before = 0; before < i; ++before)
                seen_[i] |= shape.sees(cells[i], cells[before]) ? 1U << before : 0;
        }
        low_ = constant + least_[0];
        high_ = constant + most_[0];
        if (high_ >= static_cast<int>(wanted.size()))
            return false;
        while (low_ <= high_ && !wanted[low_])
            ++low_;
        while (high_ >= low_ && !wanted[high_])
            --high_;
        return fill(0, constant, wanted, sink);
    }

private:
    bool fill(std::size_t at, int total, const Totals& wanted, const Sides::WaySink& sink)
    {
        if (total + least_[at] > high_ || total + most_[at] < low_)
            return true;
        if (at == cells.size())
            return !wanted[total] || sink(total, std::span(digits_).first(at));
        Digits open = options[at];
        for (unsigned rest = seen_[at]; rest != 0; rest &= rest - 1)
            open.remove(digits_[std::countr_zero(rest)]);
        for (const Digit digit : open) {
            digits_[at] = digit;
            if (--triesLeft_ < 0 || !fill(at + 1, total + weights[at] * digit, wanted, sink))
                return false;
        }
        return true;
    }

    std::array<int, mostCellsInWays + 1> least_{};
    std::array<int, mostCellsInWays + 1> most_{};
    std::array<unsigned, mostCellsInWays> seen_{};
    std::array<Digit, mostCellsInWays> digits_{};
    int low_ = 0;
    int high_ = 0;
    int triesLeft_ = mostTriesForWays;
};

} // namespace

std::span<const Cell> Sides::cellsOf(int side) const
{
    const Sum::Side& own = sum_.sides[side];
    if (own.firstRun == own.endRun)
        return {};
    const int begin = sum_.runs[own.firstRun].begin;
    return cells_.subspan(begin, sum_.runs[own.endRun - 1].end - begin);
}

int Sides::weightOf(int side, Cell cell) const
{
    for (int index = sum_.sides[side].firstRun; index < sum_.sides[side].endRun; ++index) {
        const Sum::Run& run = sum_.runs[index];
        if (std::count(cells_.begin() + run.begin, cells_.begin() + run.end, cell) > 0)
            return run.weight;
    }
    return 0;
}

int Sides::bound(int side, Extreme extreme, std::optional<Cell> apart,
                 std::vector<Summand>* summands) const
{
    int total = sum_.sides[side].constant;
    for (int run = sum_.sides[side].firstRun; run < sum_.sides[side].endRun; ++run)
        total += boundOfRun(sum_.runs[run], extreme, apart, summands);
    return total;
}

int Sides::boundOfRun(const Sum::Run& run, Extreme extreme, std::optional<Cell> apart,
                      std::vector<Summand>* summands) const
{
    const std::span cells = cells_.subspan(run.begin, run.end - run.begin);
    Digits free;
    Digits taken;
    for (const Cell cell : cells) {
        if (cell != apart)
            (options_[cell].isSingle() ? taken : free) |= options_[cell];
    }
    free -= taken;
    const auto edgeOf = [&](Digits digits) {
        return extreme == Extreme::Least ? digits.first() : digits.last();
    };
    int total = 0;
    for (const Cell cell : cells) {
        if (cell == apart)
            continue;
        // Each takes the first free digit from its own edge on: in any order, the same are taken.
        const Digits own = options_[cell].isSingle() ? Digits() : options_[cell] - taken;
        Digit digit = edgeOf(own.empty() ? options_[cell] : own);
        const Digits onwards =
            free & (extreme == Extreme::Least ? digitsFrom(digit, maxSize) : digitsFrom(1, digit));
        if (!own.empty() && !onwards.empty()) {
            digit = edgeOf(onwards);
            free.remove(digit);
        }
        total += run.weight * digit;
        if (summands)
            summands->push_back({digit, run.weight});
    }
    return total;
}

Totals Sides::totalsOf(int side) const
{
    Totals totals;
    const auto note = [&](int total, std::span<const Digit>) {
        totals.set(total);
        return true;
    };
    if (forEachWay(side, Totals().set(), note))
        return totals;
    const int last = std::min(bound(side, Extreme::Greatest), static_cast<int>(totals.size()) - 1);
    for (int total = bound(side, Extreme::Least); total <= last; ++total)
        totals.set(total);
    return totals;
}

bool Sides::forEachWay(int side, const Totals& wanted, const WaySink& sink) const
{
    WaySearch search;
    search.cells = cellsOf(side);
    if (search.cells.size() > mostCellsInWays)
        return false;
    for (std::size_t i = 0; i < search.cells.size(); ++i) {
        search.options[i] = options_[search.cells[i]];
        search.weights[i] = weightOf(side, search.cells[i]);
    }
    return search.run(shape_, sum_.sides[side].constant, wanted, sink);
}

const Constraint* sumOfClue(const Shape& shape, int clue)
{
    for (const Constraint& constraint :
         std::ranges::equal_range(shape.constraints(), clue, {}, &Constraint::clue)) {
        if (std::holds_alternative<Sum>(constraint.form))
            return &constraint;
    }
    return nullptr;
}

} // namespace nonet::reasons
