#include "core/logic/patterns/clue_fit.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// False if a digit has no place.
bool settleNeed(const Need& need, std::span<Digits> options)
{
    const std::span places = options.subspan(need.begin, need.end - need.begin);
    for (const Digit digit : need.digits) {
        const auto allows = [&](Digits digits) { return digits.has(digit); };
        const auto first = std::ranges::find_if(places, allows);
        if (first == places.end())
            return false;
        if (std::none_of(first + 1, places.end(), allows))
            *first = Digits::only(digit);
    }
    return true;
}

class ClueFitter {
public:
    explicit ClueFitter(const Position& position)
        : position_(position), shape_(position.shape()), options_(shape_.cellCount())
    {}

    /// What some constraints of one clue rule out together, which may be nothing.
    Step stepFor(std::span<const Constraint> constraints)
    {
        constraints_ = constraints;
        cells_ = {};
        for (const Constraint& constraint : constraints)
            cells_ |= CellSet(constraint.cells);
        Step step{.technique = Technique::ClueFit};
        if (!cells_.intersects(position_.emptyCells()) || !settle(cells_))
            return step;
        for (const Cell cell : cells_)
            ruleOut(step, position_, {cell}, shape_.digits() - options_[cell]);
        if (step.removed.empty())
            return step;

        const CellSet known = cellsThatMatter(step.removed);
        step.evidence = {.groups = {{cells_.toVector()}, {known.toVector()}},
                         .clue = constraints.front().clue};
        for (const Cell cell : known) {
            if (position_.emptyCells().has(cell))
                relyOnCandidates(step, shape_, cell, position_.candidates(cell));
            else
                relyOnValue(step, position_, cell);
        }
        return step;
    }

private:
    /// Narrows as far as it goes, as if the cells that are not known could be anything.
    bool settle(const CellSet& known)
    {
        for (const Cell cell : cells_)
            options_[cell] = known.has(cell) ? position_.options(cell) : shape_.digits();
        for (bool again = true; std::exchange(again, false);) {
            for (const Constraint& constraint : constraints_) {
                const Narrowing narrowing = fitOptions(constraint, options_);
                if (narrowing == Narrowing::Broken)
                    return false;
                again |= narrowing == Narrowing::Narrowed;
            }
        }
        return true;
    }

    /// The fewer there are, the shorter the words, and the fewer earlier steps a hint needs.
    CellSet cellsThatMatter(std::span<const Candidate> removed)
    {
        const auto isLeft = [&](Candidate each) { return options_[each.cell].has(each.digit); };
        std::vector<Cell> vaguestFirst = cells_.toVector();
        std::ranges::stable_sort(vaguestFirst, std::greater(),
                                 [&](Cell cell) { return position_.candidates(cell).count(); });
        CellSet known = cells_;
        for (const Cell cell : vaguestFirst) {
            known.remove(cell);
            if (position_.options(cell) != shape_.digits()
                && (!settle(known) || std::ranges::any_of(removed, isLeft)))
                known.add(cell);
        }
        return known;
    }

    const Position& position_;
    const Shape& shape_;
    std::span<const Constraint> constraints_;
    CellSet cells_;
    CellMap<Digits> options_;
};

} // namespace

bool needsFitting(const Constraint& constraint, const Shape& shape)
{
    return constraint.clue >= std::ssize(shape.cages())
        && (!constraint.onlyForbidsRepeats() || std::ssize(constraint.cells) == shape.size());
}

Narrowing fitOptions(const Constraint& constraint, CellMap<Digits>& options)
{
    const std::vector<Cell>& cells = constraint.cells;
    std::array<Digits, maxClueCells> room;
    const std::span kept = std::span(room).first(cells.size());
    std::ranges::transform(cells, kept.begin(), [&](Cell cell) { return options[cell]; });
    std::vector<Need> needs;
    if (std::ranges::any_of(kept, &Digits::empty) || !narrow(constraint, kept, &needs)
        || !std::ranges::all_of(needs, [&](const Need& need) { return settleNeed(need, kept); }))
        return Narrowing::Broken;

    bool changed = false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        Digits& digits = options[cells[i]];
        changed |= !kept[i].hasAll(digits);
        digits &= kept[i];
        if (digits.empty())
            return Narrowing::Broken;
    }
    return changed ? Narrowing::Narrowed : Narrowing::Unchanged;
}

void findClueFits(const Position& position, const StepSink& sink)
{
    const Shape& shape = position.shape();
    if (shape.cluesBesideCages().empty())
        return;
    const auto isTelling = [&](const Constraint& each) { return needsFitting(each, shape); };
    ClueFitter fitter(position);
    for (std::span rest = shape.constraints(); !rest.empty();) {
        // A rule for the whole board is taken a piece at a time.
        const int clue = rest.front().clue;
        const auto end = shape.clues()[clue].kind->anchor == Anchor::Nowhere
            ? rest.begin() + 1
            : std::ranges::upper_bound(rest, clue, {}, &Constraint::clue);
        const std::span together = rest.first(end - rest.begin());
        rest = rest.subspan(together.size());
        if (std::ranges::any_of(together, isTelling) && !offer(fitter.stepFor(together), sink))
            return;
    }
}

TechniqueLogic logicOf(For<Technique::ClueFit>) { return {patternFinder<findClueFits>}; }

} // namespace nonet
