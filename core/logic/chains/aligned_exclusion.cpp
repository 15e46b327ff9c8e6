#include "core/logic/chains/aligned_exclusion.h"

#include "core/logic/chains/almost_locked_sets.h"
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
    seen.reserve(sets.size());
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

/// The cells with which some candidate of the first has no filling that starves none of the sets.
CellSet cellsAtOddsWith(const Position& position, Cell first, const SetList& seen)
{
    const Shape& shape = position.shape();
    CellSet atOdds;
    std::vector<CellSet> barred;
    for (const Digit digit : position.candidates(first)) {
        barred.assign(shape.size() + 1, {});
        for (const AlmostLockedSet* set : seen) {
            for (const Digit other : set->digits().has(digit) ? set->digits() : Digits())
                barred[other] |= set->viewers();
        }
        barred[digit] = shape.peers(first);
        CellSet cells = position.emptyCells();
        for (const Digit other : shape.digits())
            cells -= position.places(other) - barred[other];
        atOdds |= cells;
    }
    return atOdds;
}

void findAlignedPairs(Hunt& hunt, Cell first, const SetList& seen)
{
    const CellSet atOdds = cellsAtOddsWith(hunt.position(), first, seen);
    if (atOdds.empty())
        return;
    for (const Cell second : atOdds& partnersThrough(seen, hunt.position().candidates(first))) {
        if (second != first)
            tryAligned(hunt, {first, second}, setsSeenFrom(second, seen));
    }
}

/// Whether each candidate of the first cell has a filling that starves none of the sets that the
/// third sees.
bool canAllBeFilled(const Position& position, const std::array<Cell, 3>& cells, const SetList& sets)
{
    std::array<Digits, maxSize + 1> barredBy{};
    for (const AlmostLockedSet* set : sets) {
        for (const Digit digit : set->viewers().has(cells[2]) ? set->digits() : Digits())
            barredBy[digit] |= set->digits().without(digit);
    }
    const auto left = [&](int index, int earlier, Digit digit) {
        const Digits digits = position.candidates(cells[index]) - barredBy[digit];
        return position.shape().sees(cells[earlier], cells[index]) ? digits.without(digit) : digits;
    };
    return std::ranges::all_of(position.candidates(cells[0]), [&](Digit first) {
        return std::ranges::any_of(left(1, 0, first), [&](Digit second) {
            return left(2, 0, first).intersects(left(2, 1, second));
        });
    });
}

void findAlignedTriples(Hunt& hunt, Cell first, const SetList& seen)
{
    const Digits all = hunt.shape().digits();
    for (const Cell second : partnersThrough(seen, all) - CellSet{first}) {
        const SetList shared = setsSeenFrom(second, seen);
        for (const Cell third : partnersThrough(shared, all)) {
            if (third != first && third > second
                && !canAllBeFilled(hunt.position(), {first, second, third}, shared))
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
    const auto sets = AlmostLockedSets::of(position);
    SetList all;
    SetList singleCells;
    for (const AlmostLockedSet& set : sets->all()) {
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
