#include "core/logic/sweeper.h"

#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/logic/patterns/cage_fillings.h"
#include "core/logic/patterns/intersections.h"
#include "core/logic/patterns/singles.h"
#include "core/logic/patterns/subset_search.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

bool sweepHiddenSingles(Position& position, HouseId first, HouseId end)
{
    const Shape& shape = position.shape();
    bool changed = false;
    for (HouseId id = first; id < end; ++id) {
        for (const Digit digit : digitsWithOnePlace(position, shape.house(id))) {
            // Where there is no solution, two digits may want the same cell.
            if (const Mask places = position.placesIn(id, digit); places != 0) {
                position.place({shape.house(id).cells[std::countr_zero(places)], digit});
                changed = true;
            }
        }
    }
    return changed;
}

bool sweepBeginner(Position& position)
{
    const Shape& shape = position.shape();
    const HouseKind regionKind = shape.house(0).kind;
    HouseId regionCount = 0;
    while (shape.house(regionCount).kind == regionKind)
        ++regionCount;
    if (sweepHiddenSingles(position, 0, regionCount))
        return true;

    bool changed = false;
    for (const House& house : shape.houses().subspan(regionCount)) {
        if (const std::optional<Candidate> last = lastOfHouse(position, house)) {
            position.place(*last);
            changed = true;
        }
    }
    return changed;
}

bool sweepSingles(Position& position)
{
    bool changed = false;
    for (const Cell cell : CellSet(position.emptyCells())) {
        if (const Digits digits = position.candidates(cell); digits.isSingle()) {
            position.place({cell, digits.first()});
            changed = true;
        }
    }
    return sweepHiddenSingles(position, 0, position.shape().houseCount()) || changed;
}

bool sweepIntersections(Position& position)
{
    const Shape& shape = position.shape();
    bool changed = false;
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        for (const Digit digit : shape.digits()) {
            if (!hasSeveral(position.placesIn(id, digit)))
                continue;
            const CellSet victims = shutOutBy(position, id, digit);
            if (victims.empty())
                continue;
            for (const Cell cell : victims)
                position.remove({cell, digit});
            changed = true;
        }
    }
    return changed;
}

/// Leaves the digits to these places of the house, and the places to these digits.
bool reserveSubset(Position& position, const House& house, Mask places, Digits digits)
{
    bool changed = false;
    for (int place = 0; place < std::ssize(house.cells); ++place) {
        const Cell cell = house.cells[place];
        const Digits candidates = position.candidates(cell);
        const bool inside = ((places >> place) & 1U) != 0;
        for (const Digit digit : inside ? candidates - digits : candidates& digits) {
            position.remove({cell, digit});
            changed = true;
        }
    }
    return changed;
}

/// Whether the cells have candidates, and fewer than when `seen` was last set here.
bool hasNews(const Position& position, std::span<const Cell> cells, std::uint64_t& seen)
{
    // Candidates only ever go, so an equal total means that none has.
    std::uint64_t total = 0;
    for (const Cell cell : cells)
        total += position.candidates(cell).bits();
    return total != 0 && std::exchange(seen, total) != total;
}

bool narrowToFillings(Position& position, const Remainder& rest)
{
    const std::optional<Fillings> fillings = fillingsOf(position, rest);
    bool changed = false;
    for (std::size_t i = 0; fillings && i < rest.cells.size(); ++i) {
        for (const Digit digit : position.candidates(rest.cells[i]) - fillings->digits[i]) {
            position.remove({rest.cells[i], digit});
            changed = true;
        }
    }
    return changed;
}

template <class Find>
bool takeAllSteps(Position& position, Find find)
{
    std::vector<Step> steps;
    find([&](Step&& step) {
        steps.push_back(std::move(step));
        return true;
    });
    for (Step& step : steps) {
        std::erase_if(step.placed, [&](Candidate each) { return !position.has(each); });
        apply(step, position);
    }
    return !steps.empty();
}

/// Those below master that have no sweep of their own.
std::span<const Technique> unsweptTechniques()
{
    static const std::vector<Technique> techniques = [] {
        std::vector<Technique> some;
        std::ranges::copy_if(allTechniques(), std::back_inserter(some), [](Technique technique) {
            return levelOf(technique) < Level::Master && roleOf(technique) == Role::Grades
                && !logicOf(technique).isSwept;
        });
        return some;
    }();
    return techniques;
}

} // namespace

Sweeper::Sweeper(Position& position)
    : position_(position), housesSeen_(position.shape().houseCount()),
      cagesSeen_(position.shape().cages().size())
{}

bool Sweeper::sweep(Level level)
{
    assert(level < Level::Master);
    if (sweepQuickly(level))
        return true;
    for (const Technique technique : unsweptTechniques()) {
        const auto find = [&](const StepSink& sink) { findSteps(position_, technique, sink); };
        if (levelOf(technique) == level && takeAllSteps(position_, find))
            return true;
    }
    return false;
}

void Sweeper::sweepUpTo(Level highest)
{
    for (Level level = Level::Easy; level <= highest && !position_.isFull();)
        level = sweep(level) ? Level::Easy : allLevels[static_cast<int>(level) + 1];
}

/// The techniques whose TechniqueLogic says that they are swept.
bool Sweeper::sweepQuickly(Level level)
{
    if (level == Level::Beginner)
        return sweepBeginner(position_);
    if (level == Level::Easy)
        return sweepSingles(position_) || sweepCages();
    if (level == Level::Medium)
        return sweepIntersections(position_) || sweepInnies(Technique::InnieOutie);
    return sweepSubsets() || sweepInnies(Technique::InnieOutieSum) || sweepLeftovers();
}

bool Sweeper::sweepSubsets()
{
    const Shape& shape = position_.shape();
    bool changed = false;
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        const House& house = shape.house(id);
        if (!hasNews(position_, house.cells, housesSeen_[id]))
            continue;
        const auto reserve = [&](Mask places, Digits digits) {
            changed |= reserveSubset(position_, house, places, digits);
            return true;
        };
        // A subset of more than half the empty cells is the other side of a smaller one.
        const int largest = std::min(4, (house.set & position_.emptyCells()).count() / 2);
        for (int size = 2; size <= largest; ++size) {
            forEachNakedSubset(position_, id, size, reserve);
            forEachHiddenSubset(position_, id, size, reserve);
        }
    }
    return changed;
}

bool Sweeper::sweepCages()
{
    bool changed = false;
    for (std::size_t index = 0; index < cagesSeen_.size(); ++index) {
        const Cage& cage = position_.shape().cages()[index];
        if (cage.sum != 0 && hasNews(position_, cage.cells, cagesSeen_[index]))
            changed |= narrowToFillings(position_, Remainder(position_, cage.cells, cage.sum));
    }
    return changed;
}

bool Sweeper::sweepInnies(Technique technique)
{
    if (!tallies_)
        tallies_ = talliesOf(position_.shape());
    return takeAllSteps(position_, [&](const StepSink& sink) {
        findInnies(position_, *tallies_, technique, sink);
    });
}

bool Sweeper::sweepLeftovers()
{
    if (!leftovers_)
        leftovers_ = leftoversOf(position_.shape());
    return takeAllSteps(position_,
                        [&](const StepSink& sink) { findLeftovers(position_, *leftovers_, sink); });
}

} // namespace nonet
