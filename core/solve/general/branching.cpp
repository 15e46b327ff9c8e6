#include "core/solve/general/branching.h"

#include "core/solve/general/place_counts.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr std::uint32_t firstUnit = 1U << 12;
constexpr std::uint32_t largestUnit = 1U << 18;
/// Blame loses half its weight in some 350 dead ends.
constexpr std::uint32_t fading = 512;
constexpr std::uint32_t triesRemembered = 256;

constexpr std::uint64_t whole = 720;
/// What a guess among two places is worth against one among n digits, which is worth whole / n.
constexpr std::uint64_t shareOfTwoPlaces = whole * 3 / 4;

std::uint64_t shareOf(Digits options)
{
    constexpr std::uint32_t tabled = 512;
    static constexpr auto shares = [] {
        std::array<std::uint16_t, tabled> table{};
        for (std::uint32_t set = 1; set < tabled; ++set)
            table[set] = std::popcount(set) == 1 ? 0 : whole / std::popcount(set);
        return table;
    }();
    if (options.bits() < tabled)
        return shares[options.bits()];
    return options.isSingle() ? 0 : whole / options.count();
}

} // namespace

Branching::Branching(const Network& network)
    : network_(network), cells_(network.shape().cellCount()), unit_(firstUnit)
{
    for (const Cell cell : network.shape().cells()) {
        const std::size_t rules = network.arcsOf(cell).size() + network.othersOf(cell).size();
        cells_[cell].trouble =
            unit_ * static_cast<std::uint32_t>(1 + std::min<std::size_t>(rules, 64));
    }
}

void Branching::record(Cell cell, bool survived)
{
    Record& record = cells_[cell];
    record.failures += survived ? 0 : 1;
    if (++record.tries == triesRemembered) {
        record.tries /= 2;
        record.failures = record.failures / 2 + 1;
    }
    record.failureRate = record.failures * 256 / record.tries;
    if (survived)
        return;
    blame(cell);
    unit_ += unit_ / fading;
    if (unit_ < largestUnit)
        return;
    for (Record& each : cells_)
        each.trouble = each.trouble / (largestUnit / firstUnit) + 1;
    unit_ = firstUnit;
}

std::optional<Candidate> Branching::nextGuess(const CellMap<Digits>& options) const
{
    const std::span<const Cell> cells = network_.shape().cells();
    std::uint64_t bestScore = 0;
    Cell bestCell{};
    for (const Cell cell : cells) {
        const std::uint64_t score = cells_[cell].weight() * shareOf(options[cell]);
        bestCell = score > bestScore ? cell : bestCell;
        bestScore = std::max(score, bestScore);
    }
    if (bestScore == 0)
        return std::nullopt;

    Candidate best{bestCell, options[bestCell].first()};
    if (shareOf(options[bestCell]) == whole / 2)
        return best;
    for (const Cell cell : cells) {
        const std::uint64_t score = cells_[cell].weight() * shareOfTwoPlaces;
        if (score <= bestScore || options[cell].isSingle())
            continue;
        if (const Digits digits = digitsWithTwoPlaces(cell, options); !digits.empty()) {
            best = {cell, digits.first()};
            bestScore = score;
        }
    }
    return best;
}

std::uint64_t Branching::scoreOf(Cell cell, Digits options) const
{
    return cells_[cell].weight() * shareOf(options);
}

Digits Branching::digitsWithTwoPlaces(Cell cell, const CellMap<Digits>& options) const
{
    Digits found;
    for (const int house : network_.housesOf(cell)) {
        const PlaceCounts counts(network_.cellsOf(house), options);
        found |= counts.twice - counts.thrice;
    }
    return found & options[cell];
}

} // namespace nonet
