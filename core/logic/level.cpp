// Up to advanced, the order of the steps makes no difference to where they end. So the level comes
// from sweeps that apply all that they find, and the common ones build no Step.

#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/logic/patterns/cage_fillings.h"
#include "core/logic/patterns/innies.h"
#include "core/logic/patterns/intersections.h"
#include "core/logic/patterns/leftovers.h"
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

bool sweepSubsets(Position& position)
{
    const Shape& shape = position.shape();
    bool changed = false;
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        const House& house = shape.house(id);
        const auto reserve = [&](Mask places, Digits digits) {
            changed |= reserveSubset(position, house, places, digits);
            return true;
        };
        // A subset of more than half the empty cells is the other side of a smaller one.
        const int largest = std::min(4, (house.set & position.emptyCells()).count() / 2);
        for (int size = 2; size <= largest; ++size) {
            forEachNakedSubset(position, id, size, reserve);
            forEachHiddenSubset(position, id, size, reserve);
        }
    }
    return changed;
}

/// One step at a time, as on the solve path: a removal can spoil a uniqueness pattern.
bool takeMasterStep(Position& position)
{
    for (const Technique technique : techniquesFor(position.shape())) {
        if (levelOf(technique) != Level::Master)
            continue;
        if (const std::optional<Step> step = firstStep(position, technique)) {
            apply(*step, position);
            return true;
        }
    }
    return false;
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

/// A puzzle on its way, with what it pays to remember from one sweep to the next.
class Sweeper {
public:
    explicit Sweeper(const Puzzle& puzzle)
        : position_(puzzle), candidatesSeen_(puzzle.shape->cages().size())
    {
        position_.setUnique(true);
    }

    bool isDone() const { return position_.isFull(); }

    /// Applies what the level adds. False if that changes nothing.
    bool sweep(Level level)
    {
        if (level >= Level::Master)
            return takeMasterStep(position_);
        if (sweepQuickly(level))
            return true;
        for (const Technique technique : unsweptTechniques()) {
            if (levelOf(technique) == level
                && takeAll([&](const StepSink& sink) { findSteps(position_, technique, sink); }))
                return true;
        }
        return false;
    }

private:
    /// The techniques whose TechniqueLogic says that they are swept.
    bool sweepQuickly(Level level)
    {
        if (level == Level::Beginner)
            return sweepBeginner(position_);
        if (level == Level::Easy)
            return sweepSingles(position_) || sweepCages();
        if (level == Level::Medium)
            return sweepIntersections(position_) || sweepInnies(Technique::InnieOutie);
        return sweepSubsets(position_) || sweepInnies(Technique::InnieOutieSum) || sweepLeftovers();
    }

    bool sweepCages()
    {
        bool changed = false;
        for (std::size_t index = 0; index < candidatesSeen_.size(); ++index) {
            const Cage& cage = position_.shape().cages()[index];
            // Candidates only ever go, so an equal total means that none has.
            std::uint64_t total = 0;
            for (const Cell cell : cage.cells)
                total += position_.candidates(cell).bits();
            if (cage.sum != 0 && total != 0
                && std::exchange(candidatesSeen_[index], total) != total)
                changed |= narrow(Remainder(position_, cage.cells, cage.sum));
        }
        return changed;
    }

    bool narrow(const Remainder& rest)
    {
        const std::optional<Fillings> fillings = fillingsOf(position_, rest);
        bool changed = false;
        for (std::size_t i = 0; fillings && i < rest.cells.size(); ++i) {
            for (const Digit digit : position_.candidates(rest.cells[i]) - fillings->digits[i]) {
                position_.remove({rest.cells[i], digit});
                changed = true;
            }
        }
        return changed;
    }

    bool sweepInnies(Technique technique)
    {
        if (!tallies_)
            tallies_ = talliesOf(position_.shape());
        return takeAll(
            [&](const StepSink& sink) { findInnies(position_, *tallies_, technique, sink); });
    }

    bool sweepLeftovers()
    {
        if (!leftovers_)
            leftovers_ = leftoversOf(position_.shape());
        return takeAll([&](const StepSink& sink) { findLeftovers(position_, *leftovers_, sink); });
    }

    template <class Find>
    bool takeAll(Find find)
    {
        std::vector<Step> steps;
        find([&](Step&& step) {
            steps.push_back(std::move(step));
            return true;
        });
        for (Step& step : steps) {
            std::erase_if(step.placed, [&](Candidate each) { return !position_.has(each); });
            apply(step, position_);
        }
        return !steps.empty();
    }

    Position position_;
    std::vector<std::uint64_t> candidatesSeen_;
    std::optional<std::vector<Tally>> tallies_;
    std::optional<std::vector<LeftoverSides>> leftovers_;
};

} // namespace

std::optional<Level> levelUpTo(const Puzzle& puzzle, Level ceiling, const std::stop_token& stop)
{
    Sweeper sweeper(puzzle);
    Level reached = Level::Beginner;
    Level trying = Level::Beginner;
    while (!sweeper.isDone() && reached != Level::Grandmaster) {
        if (sweeper.sweep(trying)) {
            trying = std::min(reached, Level::Easy);
        } else {
            trying = allLevels[static_cast<int>(trying) + 1];
            reached = std::max(reached, trying);
        }
        if (reached > ceiling || stop.stop_requested())
            return std::nullopt;
    }
    return reached;
}

Level levelOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    return levelUpTo(puzzle, Level::Grandmaster, stop).value_or(Level::Grandmaster);
}

} // namespace nonet
