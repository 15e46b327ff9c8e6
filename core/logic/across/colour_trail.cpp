#include "core/logic/across/colour_trail.h"

#include "core/logic/across/parts.h"
#include "core/logic/across/step_sieve.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/technique_logic.h"

#include <ranges>

namespace nonet {
namespace {

/// How many houses may point. A colour that stands for any digit is worth more, since it is no
/// guess, and rules several out at once.
constexpr int longestTrailOfAColour = 6;
constexpr int longestTrailOfADigit = 3;

/// Cells that hold every digit once.
struct FullSet {
    CellSet cells;
    std::optional<HouseId> house;
    int part = 0;
};

std::vector<FullSet> fullSetsOf(const Position& position)
{
    const Shape& shape = position.shape();
    std::vector<FullSet> sets;
    const auto add = [&](const FullSet& set) {
        if (std::ranges::count(sets, set.cells, &FullSet::cells) == 0)
            sets.push_back(set);
    };
    for (HouseId id = 0; id < shape.houseCount(); ++id)
        add({shape.house(id).set, id});
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    for (int index = 0; index < std::ssize(parts->all); ++index) {
        const CluePart& part = parts->all[index];
        if (part.set.count() == shape.size()
            && std::ranges::any_of(part.constraints, [&](const Constraint& each) {
                   return std::holds_alternative<Distinct>(each.form)
                       && std::ssize(each.cells) == shape.size();
               }))
            add({.cells = part.set, .part = index});
    }
    return sets;
}

class ColourTrailSearch {
public:
    ColourTrailSearch(const Position& position, StepSieve& sieve)
        : position_(position), rivals_(position), sets_(fullSetsOf(position)), sieve_(sieve)
    {}

    void startAt(Cell cell)
    {
        if ((rivals_.twinsOf(cell) & position_.emptyCells()).first() != cell)
            return;
        const Digits all = position_.candidates(cell);
        const Digits lost = follow(cell, all, longestTrailOfAColour);
        for (const Digit digit : all - lost)
            follow(cell, {digit}, longestTrailOfADigit);
    }

private:
    /// A set that keeps the colour to a few cells, and so from some others.
    struct Pointer {
        const FullSet* set = nullptr;
        CellSet blocked;
    };

    /// Returns the digits that the cell loses.
    Digits follow(Cell cell, Digits digits, int longest)
    {
        const CellSet start = rivals_.roomFor(cell, digits);
        std::vector<Pointer> pointers;
        Digits lost;
        CellSet room = start;
        for (int round = 0; round <= longest && lost.empty(); ++round) {
            for (const FullSet& set : sets_)
                lost |= conclude({cell, digits, start, longest}, set, room, pointers);
            const CellSet before = room;
            for (const FullSet& set : sets_) {
                if (const CellSet blocked = rivals_.ofAll(before & set.cells, room);
                    !blocked.empty()) {
                    pointers.push_back({&set, blocked});
                    room -= blocked;
                }
            }
            if (room == before)
                break;
        }
        return lost;
    }

    struct Colour {
        Cell cell{};
        Digits digits;
        /// Where it could be before anything pointed.
        CellSet room;
        int longestTrail = 0;
    };

    Digits conclude(const Colour& colour, const FullSet& last, const CellSet& room,
                    std::span<const Pointer> pointers)
    {
        Digits lost = colour.digits;
        for (const Cell cell : room& last.cells)
            lost -= position_.options(cell);
        if (lost.empty())
            return {};
        const std::vector<const FullSet*> trail = trailTo(last, lost, colour, pointers);
        if (std::ssize(trail) > colour.longestTrail + 1)
            return {};
        Step step{.technique = Technique::ColourTrail,
                  .evidence = {.digits = colour.digits, .groups = {{{colour.cell}}}},
                  .extraWords = 35 * static_cast<int>(trail.size() - 1)};
        ruleOut(step, position_, {colour.cell}, lost);
        if (!colour.digits.isSingle())
            relyOnCandidates(step, position_.shape(), colour.cell, colour.digits);
        for (const FullSet* set : trail) {
            step.evidence.groups.push_back({set->cells.toVector(), {}, set->house, set->part});
            relyOnAbsence(set == &last ? lost : colour.digits, set->cells - rivals_.of(colour.cell),
                          step);
        }
        sieve_.add(std::move(step), {});
        return lost;
    }

    /// The sets whose pointing the last one needs, in order, and then that one.
    std::vector<const FullSet*> trailTo(const FullSet& last, Digits lost, const Colour& colour,
                                        std::span<const Pointer> pointers) const
    {
        std::vector trail{&last};
        CellSet toBlock = last.cells & rivals_.roomFor(colour.cell, lost);
        for (const Pointer& pointer : std::views::reverse(pointers)) {
            if (pointer.blocked.intersects(toBlock)) {
                trail.push_back(pointer.set);
                toBlock |= pointer.set->cells & colour.room;
            }
        }
        std::ranges::reverse(trail);
        // One that was first to block a cell may be needless beside a later one.
        for (auto index = std::ssize(trail) - 2; index >= 0; --index) {
            CellSet room = colour.room;
            for (auto each = 0; each < std::ssize(trail) - 1; ++each) {
                if (each != index)
                    room -= rivals_.ofAll(room & trail[each]->cells, room);
            }
            if (std::ranges::none_of(room & last.cells, [&](Cell cell) {
                    return position_.options(cell).intersects(lost);
                }))
                trail.erase(trail.begin() + index);
        }
        return trail;
    }

    void relyOnAbsence(Digits digits, const CellSet& cells, Step& step) const
    {
        for (const Cell cell : cells) {
            if (position_.options(cell).intersects(digits))
                continue;
            for (const Digit digit : digits)
                step.premises.push_back({cell, digit});
        }
    }

    const Position& position_;
    Rivals rivals_;
    std::vector<FullSet> sets_;
    StepSieve& sieve_;
};

/// Without such a clue, a trail would be a fish or a chain under another name.
bool hasClueThatCarriesColours(const Shape& shape)
{
    return std::ranges::any_of(shape.constraints(), [&](const Constraint& constraint) {
        return constraint.clue >= std::ssize(shape.cages())
            && (constraint.onlyForbidsRepeats()
                || (constraint.cells.size() == 2
                    && clueThatEquates(constraint.cells.front(), constraint.cells.back(), shape)));
    });
}

void findColourTrails(const Position& position, const StepSink& sink, const std::stop_token& stop)
{
    if (!hasClueThatCarriesColours(position.shape()))
        return;
    StepSieve sieve(position);
    ColourTrailSearch search(position, sieve);
    for (const Cell cell : position.emptyCells()) {
        if (!stop.stop_requested())
            search.startAt(cell);
    }
    sieve.offer(sink);
}

} // namespace

Rivals::Rivals(const Position& position)
    : position_(position), colouring_(position), rivals_(position.shape().cellCount())
{
    for (const Cell cell : position.shape().cells()) {
        for (const Cell twin : twinsOf(cell)) {
            for (const Cell rival : colouring_.unlike(twin))
                rivals_[cell] |= twinsOf(rival);
        }
    }
}

CellSet Rivals::ofAll(const CellSet& cells, CellSet others) const
{
    if (cells.empty())
        return {};
    for (const Cell cell : cells)
        others &= rivals_[cell];
    return others;
}

CellSet Rivals::roomFor(Cell cell, Digits digits) const
{
    CellSet room;
    for (const Cell other : position_.shape().cells()) {
        if (position_.options(other).intersects(digits))
            room.add(other);
    }
    return room - rivals_[cell];
}

TechniqueLogic logicOf(For<Technique::ColourTrail>) { return {findColourTrails}; }

} // namespace nonet
