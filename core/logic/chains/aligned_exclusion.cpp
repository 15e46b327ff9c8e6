#include "core/logic/chains/aligned_exclusion.h"

#include "core/logic/chains/almost_locked.h"
#include "core/logic/chains/techniques.h"

namespace nonet::chains {
namespace {

/// More than this are too many to read through.
constexpr int maxFillings = 9;

/// Extends `filled` over the rest of the cells in every legal way, while visit(filled) agrees.
template <class Visitor>
bool everyFilling(const Position& position, std::span<const Cell> cells, std::vector<Digit>& filled,
                  const Visitor& visit)
{
    if (filled.size() == cells.size())
        return visit(filled);
    const Cell next = cells[filled.size()];
    Digits digits = position.candidates(next);
    for (std::size_t i = 0; i < filled.size(); ++i) {
        if (position.shape().sees(cells[i], next))
            digits.remove(filled[i]);
    }
    for (const Digit digit : digits) {
        filled.push_back(digit);
        const bool agreed = everyFilling(position, cells, filled, visit);
        filled.pop_back();
        if (!agreed)
            return false;
    }
    return true;
}

/// A set has only one digit to spare.
bool starves(std::span<const Digit> filling, Digits setDigits)
{
    Digits lost;
    for (const Digit digit : filling)
        lost |= setDigits & Digits::only(digit);
    return !lost.empty() && !lost.isSingle();
}

using SetList = std::vector<const AlmostLockedSet*>;

const AlmostLockedSet* firstStarved(std::span<const Digit> filling, const SetList& sets)
{
    const auto set = std::ranges::find_if(
        sets, [&](const AlmostLockedSet* one) { return starves(filling, one->digits()); });
    return set == sets.end() ? nullptr : *set;
}

SetList setsSeenFrom(Cell cell, const SetList& sets)
{
    SetList seen;
    for (const AlmostLockedSet* set : sets) {
        if (set->viewers().has(cell))
            seen.push_back(set);
    }
    return seen;
}

/// Tries each candidate of the first cell.
void tryAligned(Hunt& hunt, const std::vector<Cell>& cells, const SetList& sets)
{
    std::vector<Digit> filled;
    for (const Digit digit : hunt.position().candidates(cells.front())) {
        SetList used;
        int count = 0;
        int cost = 2 * static_cast<int>(cells.size());
        filled = {digit};
        const auto isExcluded = [&](std::span<const Digit> filling) {
            // A set that the reader has met already is easier than a new one.
            const AlmostLockedSet* set = firstStarved(filling, used);
            if (set == nullptr)
                set = used.emplace_back(firstStarved(filling, sets));
            if (set == nullptr || ++count > maxFillings)
                return false;
            cost += set->size() + 1;
            return true;
        };
        if (!everyFilling(hunt.position(), cells, filled, isExcluded) || used.empty())
            continue;
        hunt.add({{{cells.front(), digit}}}, cost, [cells, used](Step& step) {
            step.evidence.groups.push_back({.cells = cells});
            for (const AlmostLockedSet* set : used)
                step.evidence.groups.push_back(set->toGroup());
            constexpr int wordsForASet = 45;
            step.extraWords = wordsForASet * static_cast<int>(used.size());
        });
    }
}

/// The cells that see at least two of the sets, of those that the digits could starve. With only
/// one set, the aligned cells would just be part of a naked subset.
CellSet partnersThrough(const SetList& sets, Digits digits)
{
    CellSet once;
    CellSet twice;
    for (const AlmostLockedSet* set : sets) {
        if (set->digits().intersects(digits)) {
            twice |= once & set->viewers();
            once |= set->viewers();
        }
    }
    return twice;
}

void findAlignedPairs(Hunt& hunt, Cell first, const SetList& seen)
{
    for (const Cell second : partnersThrough(seen, hunt.position().candidates(first))) {
        if (second != first)
            tryAligned(hunt, {first, second}, setsSeenFrom(second, seen));
    }
}

void findAlignedTriples(Hunt& hunt, Cell first, const SetList& seen)
{
    const Digits all = hunt.shape().digits();
    for (const Cell second : partnersThrough(seen, all)) {
        const SetList shared = setsSeenFrom(second, seen);
        for (const Cell third : partnersThrough(shared, all)) {
            if (second != first && third != first && third > second)
                tryAligned(hunt, {first, second, third}, setsSeenFrom(third, shared));
        }
    }
}

} // namespace

std::vector<Filling> fillingsOf(const Step& step, const Position& position)
{
    const std::vector<Group>& groups = step.evidence.groups;
    std::vector<Filling> fillings;
    std::vector<Digit> filled{step.removed.front().digit};
    everyFilling(position, groups.front().cells, filled, [&](const std::vector<Digit>& filling) {
        const auto set = std::find_if(groups.begin() + 1, groups.end(), [&](const Group& group) {
            return starves(filling, group.digits);
        });
        assert(set != groups.end());
        fillings.push_back({filling, static_cast<int>(set - groups.begin())});
        return true;
    });
    return fillings;
}

void findAlignedExclusions(Hunt& hunt)
{
    const Position& position = hunt.position();
    const AlmostLockedSets sets = almostLockedSets(position);
    SetList all;
    SetList singleCells;
    for (const AlmostLockedSet& set : sets) {
        all.push_back(&set);
        if (set.size() == 1)
            singleCells.push_back(&set);
    }

    for (const Cell first : position.emptyCells()) {
        if (!hunt.isOver())
            findAlignedPairs(hunt, first, setsSeenFrom(first, all));
    }
    hunt.offer();
    // Three cells have so many fillings that only the simplest sets are worth reading about.
    for (const Cell first : position.emptyCells()) {
        if (!hunt.isOver())
            findAlignedTriples(hunt, first, setsSeenFrom(first, singleCells));
    }
    hunt.offer();
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::AlignedExclusion>)
{
    return chains::hunting<chains::findAlignedExclusions, Technique::AlignedExclusion>();
}

} // namespace nonet
