#include "core/logic/chains/hunt.h"

#include "core/logic/chains/premises.h"

namespace nonet::chains {
namespace {

/// A step that brings a digit is preferred to one of half its length that does not, since that
/// one needs others after it.
constexpr int penaltyWithoutDigit = 2;
/// Keeps a list of every instance within reason on a large board.
constexpr std::size_t maxFindings = 20'000;

} // namespace

void Conclusion::remove(const CellSet& cells, Digit digit)
{
    for (const Cell cell : cells)
        removed.push_back({cell, digit});
}

void Hunt::add(Conclusion conclusion, int cost, Builder builder)
{
    if (conclusion.empty() || !isWorthwhile(cost))
        return;
    sortUnique(conclusion.removed);
    const int rank = bringsDigit(position_, conclusion) ? cost : cost * penaltyWithoutDigit;
    bestRank_ = std::min(rank, bestRank_.value_or(rank));
    if (findings_.size() >= maxFindings && rank > *bestRank_)
        return;
    const auto [entry, isNew] = findings_.try_emplace(std::move(conclusion));
    if (isNew || (entry->second.builder && rank < entry->second.rank))
        entry->second = {rank, std::move(builder)};
}

bool Hunt::isWorthwhile(int cost) const { return isThorough() || cost <= bestRank_.value_or(cost); }

void Hunt::offer()
{
    using Entry = decltype(findings_)::value_type;
    std::vector<Entry*> waiting;
    for (Entry& entry : findings_) {
        if (entry.second.builder)
            waiting.push_back(&entry);
    }
    std::ranges::stable_sort(waiting, {}, [](const Entry* entry) {
        return std::tuple(entry->second.rank, !entry->first.placed,
                          -std::ssize(entry->first.removed));
    });
    for (Entry* entry : waiting) {
        const Builder builder = std::exchange(entry->second.builder, nullptr);
        if (isOver())
            continue;
        Step step{.technique = technique_, .removed = entry->first.removed};
        if (entry->first.placed)
            step.placed = {*entry->first.placed};
        builder(step);
        if (step.premises.empty())
            step.premises = premisesOf(step, position_);
        satisfied_ = !sink_(std::move(step));
    }
}

bool bringsDigit(const Position& position, const Conclusion& conclusion)
{
    if (conclusion.placed)
        return true;
    for (const auto [cell, digit] : conclusion.removed) {
        Digits digitsLeft = position.candidates(cell);
        CellSet placesLeft = position.places(digit);
        for (const Candidate other : conclusion.removed) {
            if (other.cell == cell)
                digitsLeft.remove(other.digit);
            if (other.digit == digit)
                placesLeft.remove(other.cell);
        }
        if (digitsLeft.isSingle())
            return true;
        for (const HouseId house : position.shape().housesOf(cell)) {
            if ((placesLeft & position.shape().house(house).set).count() == 1)
                return true;
        }
    }
    return false;
}

CellSet placesSeeing(const Position& position, const CellSet& cells, Digit digit)
{
    CellSet places = position.places(digit);
    for (const Cell cell : cells)
        places &= position.shape().peers(cell);
    return places;
}

} // namespace nonet::chains
