#include "core/model/constraints/run_narrowing.h"

#include "core/model/combinations.h"
#include "core/model/constraints/narrowing.h"

namespace nonet {
namespace {

/// Sets of the digits up to 9 are few enough for tables.
constexpr int tabledDigits = 9;
constexpr std::uint32_t tabledSets = 1U << tabledDigits;
constexpr int mostTabledSum = 45;

struct SumTables {
    std::array<std::uint8_t, tabledSets> sumOf{};
    /// What so many different digits of a set can add up to, from 0.
    std::array<std::array<Totals, tabledSets>, tabledDigits + 1> totalsOf{};
    /// The sets of each size and sum, ended by the empty one.
    std::array<std::array<std::array<std::uint16_t, 13>, mostTabledSum + 1>, tabledDigits + 1>
        setsOf{};
};

constexpr SumTables sumTables = [] {
    SumTables tables;
    tables.totalsOf[0].fill(1);
    for (std::uint32_t set = 1; set < tabledSets; ++set) {
        const int lowest = std::countr_zero(set) + 1;
        const std::uint32_t rest = set & (set - 1);
        tables.sumOf[set] = static_cast<std::uint8_t>(tables.sumOf[rest] + lowest);
        for (int count = 1; count <= tabledDigits; ++count) {
            tables.totalsOf[count][set] =
                tables.totalsOf[count][rest] | tables.totalsOf[count - 1][rest] << lowest;
        }
        auto& sets = tables.setsOf[std::popcount(set)][tables.sumOf[set]];
        *std::ranges::find(sets, 0) = static_cast<std::uint16_t>(set);
    }
    return tables;
}();

int sumOfDigits(std::uint32_t set)
{
    if (set < tabledSets)
        return sumTables.sumOf[set];
    int sum = 0;
    for (const Digit digit : Digits::fromBits(set))
        sum += digit;
    return sum;
}

/// The cells of a run that have several digits left, side by side.
class OpenCells {
public:
    explicit OpenCells(std::span<Digits> all) : all_(all)
    {
        for (std::size_t i = 0; i < all.size(); ++i) {
            places_[count_] = static_cast<std::uint8_t>(i);
            count_ += all[i].isSingle() ? 0 : 1;
        }
        for (std::size_t i = 0; i < count_; ++i)
            std::swap(all_[i], all_[places_[i]]);
    }
    OpenCells(const OpenCells&) = delete;
    OpenCells& operator=(const OpenCells&) = delete;
    ~OpenCells()
    {
        for (std::size_t i = count_; i-- > 0;)
            std::swap(all_[i], all_[places_[i]]);
    }

    std::span<Digits> options() const { return all_.first(count_); }

private:
    std::span<Digits> all_;
    std::array<std::uint8_t, maxSize + 1> places_;
    std::size_t count_ = 0;
};

/// For few totals, counted from 0: tries each set of digits that makes one.
std::optional<Digits> narrowBySets(std::span<Digits> open, std::uint32_t pool, Totals totals)
{
    SetSupport support(open);
    for (; totals != 0; totals &= totals - 1) {
        const auto& sets = sumTables.setsOf[open.size()][std::countr_zero(totals)];
        for (std::size_t i = 0; sets[i] != 0; ++i) {
            if ((sets[i] & ~pool) == 0)
                support.offer(Digits::fromBits(sets[i]));
        }
    }
    return support.apply() ? std::optional(support.common()) : std::nullopt;
}

/// For many totals, counted from 0: keeps a digit if the other cells' digits can make up the rest.
/// That is exact for two cells.
std::optional<Digits> narrowByRest(std::span<Digits> open, Totals totals)
{
    std::uint32_t once = 0;
    std::uint32_t twice = 0;
    int least = 0;
    int most = 0;
    for (const Digits options : open) {
        twice |= once & options.bits();
        once |= options.bits();
        least += options.first();
        most += options.last();
    }
    const auto& totalsOfRest = sumTables.totalsOf[open.size() - 1];
    std::uint32_t pool = 0;
    for (Digits& options : open) {
        const std::uint32_t others = (once & ~options.bits()) | twice;
        const Totals range =
            totalsUpTo(most - options.last()) & ~Totals() << (least - options.first());
        std::uint32_t kept = 0;
        for (std::uint32_t rest = options.bits(); rest != 0; rest &= rest - 1) {
            const std::uint32_t bit = rest & -rest;
            const Totals made = (totalsOfRest[others & ~bit] & range) * bit * 2;
            kept |= (made & totals) != 0 ? bit : 0;
        }
        if (kept == 0)
            return std::nullopt;
        options = Digits::fromBits(kept);
        pool |= kept;
    }
    std::uint32_t needed = 0;
    for (std::uint32_t rest = pool; rest != 0; rest &= rest - 1) {
        const std::uint32_t bit = rest & -rest;
        needed |= (sumTables.totalsOf[open.size()][pool & ~bit] & totals) == 0 ? bit : 0;
    }
    return Digits::fromBits(needed);
}

/// For any digits: no cell may use up more than the others leave.
bool narrowByBounds(std::span<Digits> open, Digits pool, int low, int high)
{
    int ownLeast = 0;
    int ownMost = 0;
    for (const Digits options : open) {
        ownLeast += options.first();
        ownMost += options.last();
    }
    int poolLeast = 0;
    int poolMost = 0;
    Digits rising = pool;
    Digits falling = pool;
    for (std::size_t others = 1; others < open.size(); ++others) {
        poolLeast += rising.first();
        poolMost += falling.last();
        rising.remove(rising.first());
        falling.remove(falling.last());
    }
    for (Digits& options : open) {
        const int highest = high - std::max(poolLeast, ownLeast - options.first());
        const int lowest = low - std::min(poolMost, ownMost - options.last());
        options &= Digits::upTo(std::clamp(highest, 0, maxSize));
        options -= Digits::upTo(std::clamp(lowest - 1, 0, maxSize));
        if (options.empty())
            return false;
    }
    return true;
}

} // namespace

bool surveyRun(std::span<Digits> options, RunSurvey& survey)
{
    // Different bits add up to their union; equal ones carry.
    std::uint32_t fixed = 0;
    std::uint32_t added = 0;
    std::uint32_t pool = 0;
    for (const Digits digits : options) {
        const std::uint32_t single = digits.isSingle() ? digits.bits() : 0;
        fixed |= single;
        added += single;
        pool |= digits.bits();
    }
    if (fixed != added)
        return false;
    pool &= ~fixed;

    // Each cell takes its lowest digit or, if that is taken, the next free one; likewise downwards.
    std::uint32_t lowest = 0;
    std::uint32_t highest = 0;
    int count = 0;
    for (Digits& digits : options) {
        if (digits.isSingle())
            continue;
        const std::uint32_t bits = digits.bits() & pool;
        if ((bits & (bits - 1)) == 0) {
            digits = Digits::fromBits(bits);
            return bits != 0 && surveyRun(options, survey);
        }
        digits = Digits::fromBits(bits);
        const std::uint32_t upwards = pool & ~lowest & -(bits & -bits);
        const std::uint32_t downwards = pool & ~highest & (std::bit_floor(bits) * 2 - 1);
        if (upwards == 0 || downwards == 0)
            return false;
        lowest |= upwards & -upwards;
        highest |= std::bit_floor(downwards);
        ++count;
    }

    const int least = sumOfDigits(lowest);
    const int most = sumOfDigits(highest);
    if (least > most)
        return false;
    Totals totals = totalsUpTo(most - least);
    if (count == 1)
        totals = pool >> (least - 1);
    else if (pool < tabledSets)
        totals &= sumTables.totalsOf[count][pool] >> least;
    survey = {sumOfDigits(fixed), count, pool, least, most, totals};
    return true;
}

std::optional<Digits> narrowRun(std::span<Digits> options, const RunSurvey& survey, Totals totals)
{
    if (survey.count == 1) {
        for (Digits& digits : options) {
            if (!digits.isSingle())
                digits = Digits::fromBits(static_cast<std::uint32_t>(totals << (survey.least - 1)));
        }
        return Digits();
    }
    if (survey.pool >= tabledSets) {
        return narrowRun(options, survey, survey.least + std::countr_zero(totals),
                         survey.least + static_cast<int>(std::bit_width(totals)) - 1);
    }
    const OpenCells open(options);
    const Totals beyondFirst = totals & (totals - 1);
    const bool areFew = (beyondFirst & (beyondFirst - 1)) == 0;
    return survey.count > 2 && areFew
        ? narrowBySets(open.options(), survey.pool, totals << survey.least)
        : narrowByRest(open.options(), totals << survey.least);
}

std::optional<Digits> narrowRun(std::span<Digits> options, const RunSurvey& survey, int low,
                                int high)
{
    const OpenCells open(options);
    const Digits pool = Digits::fromBits(survey.pool);
    if (low == high) {
        // Past this many, the sets rule out no more than the bounds do.
        int setsLeft = 100;
        SetSupport support(open.options());
        const auto offer = [&](Digits set) {
            support.offer(set);
            return --setsLeft > 0;
        };
        if (forEachCombination(pool, survey.count, low, offer))
            return support.apply() ? std::optional(support.common()) : std::nullopt;
    }
    return narrowByBounds(open.options(), pool, low, high) ? std::optional(Digits()) : std::nullopt;
}

} // namespace nonet
