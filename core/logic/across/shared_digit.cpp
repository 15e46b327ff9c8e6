// Cells that must hold one and the same digit, which is not known. Each house needs that digit too,
// and where it has only one cell left for it, that cell joins them.
//
// Evidence: each group but the last is a tie of two cells, with its house unless a clue states it.
// The last is a cell, then all that could hold its digit in the group's house: it loses what those
// cannot be, and if there is only one, that loses what the cell cannot be.

#include "core/logic/across/cell_colouring.h"
#include "core/logic/across/parts.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

class SharedDigitSearch {
public:
    SharedDigitSearch(const Position& position, const StepSink& sink)
        : position_(position), shape_(position.shape()), sink_(sink), colouring_(position)
    {}

    /// Offers all that the first round to yield anything does, so that the ties are few.
    void run(const std::stop_token& stop)
    {
        for (std::size_t before = -1;
             before != colouring_.ties().size() && steps_.empty() && !stop.stop_requested();) {
            before = colouring_.ties().size();
            CellSet open = position_.emptyCells();
            while (!open.empty()) {
                const Cell cell = open.first();
                examine(cell);
                open -= colouring_.colourOf(cell);
            }
        }
        std::ranges::stable_sort(steps_, {}, &Step::extraWords);
        for (Step& step : steps_) {
            if (!offer(std::move(step), sink_))
                return;
        }
    }

private:
    void examine(Cell cell)
    {
        CellSet strangers = colouring_.strangersTo(cell);
        for (HouseId id = 0; id < shape_.houseCount(); ++id) {
            const CellSet room = shape_.house(id).set - strangers;
            if (room.empty() || shape_.house(id).set.intersects(colouring_.colourOf(cell)))
                continue;
            Digits open;
            for (const Cell each : room)
                open |= position_.options(each);
            if (room.count() == 1 && open == position_.options(cell)) {
                colouring_.add(colouring_.tieThrough(id, cell, room));
                strangers = colouring_.strangersTo(cell);
            } else if (room.count() == 1 || !open.hasAll(position_.options(cell))) {
                draft(cell, id, room, open);
            }
        }
    }

    void draft(Cell cell, HouseId house, const CellSet& room, Digits open)
    {
        constexpr int wordsForATie = 40;
        const Tie last = colouring_.tieThrough(house, cell, room);
        Step step{.technique = Technique::SharedDigit,
                  .extraWords = wordsForATie * static_cast<int>(last.causes.size())};
        ruleOut(step, position_, {cell}, shape_.digits() - open);
        if (room.count() == 1)
            ruleOut(step, position_, room, shape_.digits() - position_.options(cell));
        CellSet read = last.read | room | CellSet{cell};
        for (const int index : last.causes) {
            const Tie& tie = colouring_.ties()[index];
            step.evidence.groups.push_back({{tie.one, tie.other}, {}, tie.house});
            read |= tie.read;
        }
        Group& result = step.evidence.groups.emplace_back(Group{{cell}, {}, house});
        std::ranges::copy(room, std::back_inserter(result.cells));
        relyOnCells(step, position_, read);
        steps_.push_back(std::move(step));
    }

    const Position& position_;
    const Shape& shape_;
    const StepSink& sink_;
    CellColouring colouring_;
    std::vector<Step> steps_;
};

void findSharedDigits(const Position& position, const StepSink& sink, const std::stop_token& stop)
{
    SharedDigitSearch(position, sink).run(stop);
}

} // namespace

TechniqueLogic logicOf(For<Technique::SharedDigit>) { return acrossClues<findSharedDigits>(); }

} // namespace nonet
