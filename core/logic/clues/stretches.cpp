// Reasons for clues that add up a stretch of a row or column whose extent is itself unknown.

#include "core/logic/clues/reasoners.h"
#include "core/model/combinations.h"

namespace nonet::reasons {
namespace {

/// On a larger board a total has too many sets of digits to go through.
constexpr int largestBoardForSets = 9;

/// The cells of the line from `begin` to `end`.
struct Stretch {
    int begin = 0;
    int end = 0;
};

bool mayMake(Digits pool, int count, int total)
{
    const auto [least, most] = rangeOfSets(pool, count);
    return least <= total && total <= most;
}

/// Deals sets of digits to a stretch, and gathers what each cell of the line is left with.
class Dealer {
public:
    explicit Dealer(const Workings& work) : work_(work), line_(work.clue().cells) {}

    /// Whether the stretch can make the total from the pool, whose other digits go outside it.
    bool deal(Stretch stretch, Digits pool, int total, Stretch frame)
    {
        bool fits = false;
        const auto tryOut = [&](Digits set) {
            stretch_ = stretch;
            fitOfRest_.fill(Fit::Unknown);
            if (!canTake(stretch.begin, set))
                return true;
            fits = true;
            sets.push_back(set);
            for (int at = 0; at < std::ssize(line_); ++at)
                used[at] |= at < frame.begin || at >= frame.end ? pool - set : Digits();
            return true;
        };
        const Digits open = work_.poolOf(line_.subspan(stretch.begin, stretch.end - stretch.begin));
        forEachCombination(pool & open, stretch.end - stretch.begin, total, tryOut);
        return fits;
    }

    std::array<Digits, maxSize> used{};
    std::vector<Digits> sets;

private:
    enum class Fit : std::uint8_t { Unknown, No, Yes };

    bool canTake(int at, Digits rest)
    {
        if (at == stretch_.end)
            return true;
        Fit& fit = fitOfRest_[rest.bits()];
        if (fit == Fit::Unknown) {
            fit = Fit::No;
            for (const Digit digit : rest& work_[line_[at]]) {
                if (canTake(at + 1, rest.without(digit))) {
                    used[at].add(digit);
                    fit = Fit::Yes;
                }
            }
        }
        return fit == Fit::Yes;
    }

    const Workings& work_;
    std::span<const Cell> line_;
    Stretch stretch_;
    std::array<Fit, 1U << largestBoardForSets> fitOfRest_{};
};

/// Where the 1 and the highest digit of a sandwich stand.
struct Crusts {
    int one = 0;
    int top = 0;

    bool operator==(const Crusts&) const = default;
    Stretch inside() const { return {std::min(one, top) + 1, std::max(one, top)}; }
    Stretch whole() const { return {std::min(one, top), std::max(one, top) + 1}; }
};

Digits fillingDigits(const Workings& work) { return digitsFrom(2, work.size() - 1); }

/// Bit i stands for a filling of i cells.
std::uint32_t lengthsOfFilling(const Workings& work)
{
    std::uint32_t lengths = 0;
    for (int length = 0; length <= work.size() - 2; ++length)
        lengths |= mayMake(fillingDigits(work), length, work.clue().numbers[0]) ? 1U << length : 0;
    return lengths;
}

std::vector<Crusts> crustsInReach(const Workings& work)
{
    const std::vector<Cell>& line = work.clue().cells;
    const std::uint32_t lengths = lengthsOfFilling(work);
    std::uint32_t bound = 0;
    for (int at = 0; at < work.size(); ++at)
        bound |= work[line[at]].intersects(fillingDigits(work)) ? 0 : 1U << at;
    std::vector<Crusts> all;
    for (int one = 0; one < work.size(); ++one) {
        for (int top = 0; top < work.size() && work[line[one]].has(1); ++top) {
            if (top != one && work[line[top]].has(static_cast<Digit>(work.size()))
                && (lengths >> (std::abs(top - one) - 1) & 1U) != 0
                && (bound & ~(1U << one | 1U << top)) == 0)
                all.push_back({one, top});
        }
    }
    return all;
}

std::vector<Crusts> crustsWithFilling(const Workings& work, Dealer& dealer)
{
    std::vector<Crusts> all = crustsInReach(work);
    std::erase_if(all, [&](Crusts each) {
        return !dealer.deal(each.inside(), fillingDigits(work), work.clue().numbers[0],
                            each.whole());
    });
    return all;
}

Finding* keepCrusts(Workings& work, Why why, std::span<const Crusts> places)
{
    const std::vector<Cell>& line = work.clue().cells;
    for (int at = 0; at < work.size(); ++at) {
        Digits allowed;
        for (const auto [one, top] : places) {
            const Digits crust{static_cast<Digit>(at == one ? 1 : work.size())};
            allowed |= at == one || at == top ? crust : fillingDigits(work);
        }
        work.limit(line[at], allowed);
    }
    Finding* found = work.conclude(why, line);
    if (!found)
        return nullptr;
    found->digits = Digits::fromBits(lengthsOfFilling(work) >> 1);
    for (const Crusts each : places) {
        const std::vector<Digit> way{static_cast<Digit>(each.whole().begin),
                                     static_cast<Digit>(each.inside().end)};
        if (std::ranges::count(found->ways, way) == 0)
            found->ways.push_back(way);
    }
    return found;
}

} // namespace

void crusts(Workings& work)
{
    const std::vector<Crusts> inReach = crustsInReach(work);
    if (keepCrusts(work, Why::CrustReach, inReach) || work.size() > largestBoardForSets)
        return;
    Dealer dealer(work);
    const std::vector<Crusts> fitting = crustsWithFilling(work, dealer);
    Finding* found = keepCrusts(work, Why::CrustFilling, fitting);
    if (!found)
        return;
    for (const Crusts each : inReach) {
        const auto line = work.clue().cells.begin();
        if (std::ranges::count(fitting, each) == 0)
            found->cells.insert(found->cells.end(), line + each.inside().begin,
                                line + each.inside().end);
    }
}

void filling(Workings& work)
{
    if (work.size() > largestBoardForSets)
        return;
    const std::vector<Cell>& line = work.clue().cells;
    Dealer dealer(work);
    const std::vector<Crusts> places = crustsWithFilling(work, dealer);
    for (const auto [one, top] : places) {
        dealer.used[one].add(1);
        dealer.used[top].add(static_cast<Digit>(work.size()));
    }
    for (int at = 0; at < work.size(); ++at)
        work.limit(line[at], dealer.used[at]);
    Finding* found = work.conclude(Why::Filling, line);
    if (!found)
        return;
    found->digits = Digits::fromBits(lengthsOfFilling(work) >> 1);
    for (const Crusts each : places) {
        const std::array ends{line[each.whole().begin], line[each.inside().end]};
        found->cells.insert(found->cells.end(), ends.begin(), ends.end());
    }
    for (const Digits set : dealer.sets) {
        const std::vector<Digit> way(set.begin(), set.end());
        if (std::ranges::count(found->ways, way) == 0)
            found->ways.push_back(way);
    }
}

void xCount(Workings& work)
{
    Digits counts;
    for (const Digit count : work.all()) {
        if (mayMake(work.all().without(count), count - 1, work.clue().numbers[0] - count))
            counts.add(count);
    }
    work.limit(work.clue().cells.front(), counts);
    work.conclude(Why::XCount);
}

void xWays(Workings& work)
{
    if (work.size() > largestBoardForSets)
        return;
    const std::vector<Cell>& line = work.clue().cells;
    Dealer dealer(work);
    std::vector<std::vector<Digit>> ways;
    for (const Digit count : work[line.front()]) {
        if (dealer.deal({1, count}, work.all().without(count), work.clue().numbers[0] - count,
                        {0, count}))
            dealer.used[0].add(count);
        for (const Digits set : std::exchange(dealer.sets, {}))
            std::ranges::copy(set, std::back_inserter(ways.emplace_back(1, count)));
    }
    for (int at = 0; at < work.size(); ++at)
        work.limit(line[at], dealer.used[at]);
    if (Finding* found = work.conclude(Why::XWays, line))
        found->ways = std::move(ways);
}

} // namespace nonet::reasons
