#include "core/logic/across/parts.h"

#include "core/logic/latest.h"
#include "core/logic/patterns/clue_fit.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

constexpr int mostTries = 60;

void addPart(ClueParts& parts, const Shape& shape, std::span<const Constraint> constraints,
             bool isPiece)
{
    const auto isTelling = [&](const Constraint& each) {
        return !each.onlyForbidsRepeats() || std::ssize(each.cells) == shape.size();
    };
    CluePart part{.clue = constraints.front().clue, .constraints = constraints, .isPiece = isPiece};
    for (const Constraint& constraint : constraints) {
        constexpr std::size_t manyEdges = 400;
        const auto* automaton = std::get_if<Automaton>(&constraint.form);
        part.set |= CellSet(constraint.cells);
        part.isIntricate = part.isIntricate || (automaton && automaton->edges.size() > manyEdges);
    }
    if (part.set.count() < 2 || std::ranges::none_of(constraints, isTelling))
        return;
    CellSet left = part.set;
    for (const auto& cells : {shape.clues()[part.clue].cells, part.set.toVector()}) {
        for (const Cell cell : cells) {
            if (left.has(cell))
                part.cells.push_back(cell);
            left.remove(cell);
        }
    }
    for (const Cell cell : part.cells)
        parts.ofCell[cell].push_back(static_cast<int>(parts.all.size()));
    parts.all.push_back(std::move(part));
}

ClueParts listParts(const Shape& shape)
{
    ClueParts parts{.ofCell = CellMap<std::vector<int>>(shape.cellCount())};
    for (std::span rest = shape.constraints(); !rest.empty();) {
        const int clue = rest.front().clue;
        const std::span own =
            rest.first(std::ranges::upper_bound(rest, clue, {}, &Constraint::clue) - rest.begin());
        rest = rest.subspan(own.size());
        const bool isEverywhere = shape.clues()[clue].kind->anchor == Anchor::Nowhere;
        for (const Constraint& each : own) {
            if (isEverywhere || (own.size() > 1 && std::holds_alternative<Pair>(each.form)))
                addPart(parts, shape, {&each, 1}, !isEverywhere);
        }
        if (!isEverywhere)
            addPart(parts, shape, own, false);
    }
    return parts;
}

class WaySearch {
public:
    WaySearch(const CluePart& part, const Shape& shape, BoardOptions& options,
              const std::function<bool(const BoardOptions&)>& visit, int tries)
        : part_(part), shape_(shape), options_(options), visit_(visit), triesLeft_(tries)
    {}

    bool extend()
    {
        if (--triesLeft_ < 0)
            return false;
        std::vector<Digits> saved;
        saved.reserve(part_.cells.size());
        for (const Cell cell : part_.cells)
            saved.push_back(options_[cell]);
        const bool goesOn = !settle(part_, shape_, options_) || branch();
        for (std::size_t index = 0; index < saved.size(); ++index)
            options_[part_.cells[index]] = saved[index];
        return goesOn;
    }

private:
    bool branch()
    {
        const Cell tightest = std::ranges::min(part_.cells, {}, [&](Cell cell) {
            return options_[cell].isSingle() ? maxSize + 1 : options_[cell].count();
        });
        const Digits open = options_[tightest];
        if (open.isSingle())
            return visit_(options_);
        return std::ranges::all_of(open, [&](Digit digit) {
            options_[tightest] = {digit};
            return extend();
        });
    }

    const CluePart& part_;
    const Shape& shape_;
    BoardOptions& options_;
    const std::function<bool(const BoardOptions&)>& visit_;
    int triesLeft_;
};

} // namespace

std::shared_ptr<const ClueParts> partsOf(const Position& position)
{
    thread_local Latest<ShapePtr, std::shared_ptr<const ClueParts>> latest;
    return latest.of(position.puzzle().shape, [&] {
        return std::make_shared<const ClueParts>(listParts(position.shape()));
    });
}

BoardOptions optionsOf(const Position& position)
{
    BoardOptions options(position.shape().cellCount());
    for (const Cell cell : position.shape().cells())
        options[cell] = position.options(cell);
    return options;
}

bool settle(const CluePart& part, const Shape& shape, BoardOptions& options)
{
    for (bool again = true; std::exchange(again, false);) {
        for (const Cell cell : part.cells) {
            if (!options[cell].isSingle())
                continue;
            for (const Cell other : part.cells) {
                if (options[other].hasAll(options[cell]) && shape.sees(cell, other)) {
                    options[other] -= options[cell];
                    again = again || options[other].isSingle();
                }
            }
        }
        for (const Constraint& constraint : part.constraints) {
            const Narrowing narrowing = fitOptions(constraint, options);
            if (narrowing == Narrowing::Broken)
                return false;
            again = again || narrowing == Narrowing::Narrowed;
        }
    }
    return true;
}

bool forEachWay(const CluePart& part, const Shape& shape, BoardOptions& options,
                const std::function<bool(const BoardOptions&)>& visit)
{
    return WaySearch(part, shape, options, visit, mostTries).extend();
}

bool canBeKept(const CluePart& part, const Shape& shape, BoardOptions& options)
{
    // Nobody tries out the ways of more cells than this.
    constexpr int mostCellsTried = 4;
    const auto isOpen = [&](Cell cell) { return !options[cell].isSingle(); };
    const bool isTried =
        part.cells.size() > 2 && std::ranges::count_if(part.cells, isOpen) <= mostCellsTried;
    const std::function<bool(const BoardOptions&)> stopAtOnce = [](const BoardOptions&) {
        return false;
    };
    return !WaySearch(part, shape, options, stopAtOnce, isTried ? mostTries : 1).extend();
}

void relyOnCells(Step& step, const Position& position, const CellSet& cells)
{
    for (const Cell cell : cells) {
        if (position.emptyCells().has(cell))
            relyOnCandidates(step, position.shape(), cell, position.candidates(cell));
        else
            relyOnValue(step, position, cell);
    }
}

} // namespace nonet
