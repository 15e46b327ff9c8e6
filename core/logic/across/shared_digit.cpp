#include "core/logic/across/shared_digit.h"

#include "core/logic/across/parts.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr std::size_t mostCellsSharing = 6;

bool demandsEquality(const Constraint& constraint, const Shape& shape)
{
    const auto* pair = std::get_if<Pair>(&constraint.form);
    return pair && std::ranges::all_of(shape.digits(), [&](Digit digit) {
               return pair->relation->partners[0][digit] == Digits::only(digit);
           });
}

Digits digitsCommonTo(const CellSet& cells, const Position& position)
{
    Digits common = position.shape().digits();
    for (const Cell cell : cells)
        common &= position.options(cell);
    return common;
}

class SharedDigitSearch {
public:
    SharedDigitSearch(const Position& position, const Constraint& equality)
        : position_(position), equal_(equality.cells),
          draft_{.technique = Technique::SharedDigit,
                 .evidence = {.groups = {{{equality.cells[0]}}, {{equality.cells[1]}}},
                              .clue = equality.clue}}
    {
        relyOnCells(draft_, position, equal_);
    }

    std::optional<Step> run()
    {
        while (draft_.evidence.groups.size() < mostCellsSharing) {
            std::optional<Group> joiner;
            for (HouseId id = 0; id < position_.shape().houseCount(); ++id) {
                if (position_.shape().house(id).set.intersects(equal_))
                    continue;
                const CellSet room = roomForDigitOf(equal_, id, position_);
                if (std::optional<Step> step = stepFrom(id, room))
                    return step;
                if (!joiner && room.count() == 1)
                    joiner = {room.toVector(), {}, id};
            }
            if (!joiner)
                break;
            equal_.add(joiner->cells.front());
            relyOnCells(draft_, position_, position_.shape().house(*joiner->house).set);
            draft_.evidence.groups.push_back(std::move(*joiner));
            draft_.extraWords += 40;
        }
        return std::nullopt;
    }

private:
    std::optional<Step> stepFrom(HouseId house, const CellSet& room) const
    {
        const Digits common = digitsCommonTo(equal_, position_);
        Digits open;
        for (const Cell cell : room)
            open |= position_.options(cell);
        const bool narrowsRoom = room.count() == 1 && !common.hasAll(open);
        if (room.empty() || (open.hasAll(common) && !narrowsRoom))
            return std::nullopt;
        Step step = draft_;
        ruleOut(step, position_, room.count() == 1 ? equal_ | room : equal_,
                position_.shape().digits() - (common & open));
        if (step.removed.empty())
            return std::nullopt;
        std::ranges::sort(step.removed);
        step.evidence.baseHouses = {house};
        step.evidence.groups.push_back({room.toVector(), {}, house});
        relyOnCells(step, position_, position_.shape().house(house).set);
        return step;
    }

    const Position& position_;
    CellSet equal_;
    Step draft_;
};

void findSharedDigits(const Position& position, const StepSink& sink)
{
    for (const Constraint& constraint : position.shape().constraints()) {
        if (!demandsEquality(constraint, position.shape())
            || !position.emptyCells().hasAll(CellSet(constraint.cells)))
            continue;
        if (std::optional<Step> step = SharedDigitSearch(position, constraint).run();
            step && !sink(std::move(*step)))
            return;
    }
}

} // namespace

CellSet roomForDigitOf(const CellSet& equal, HouseId house, const Position& position)
{
    const Digits common = digitsCommonTo(equal, position);
    CellSet room = position.shape().house(house).set;
    for (const Cell cell : equal)
        room -= position.shape().peers(cell);
    for (const Cell cell : CellSet(room)) {
        if (!position.options(cell).intersects(common))
            room.remove(cell);
    }
    return room;
}

TechniqueLogic logicOf(For<Technique::SharedDigit>) { return {patternFinder<findSharedDigits>}; }

} // namespace nonet
