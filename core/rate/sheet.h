#pragma once

#include "core/logic/patterns/masks.h"
#include "core/logic/small_cell_set.h"
#include "core/rate/finding.h"

namespace nonet::scale {

/// A candidate of a 9x9 board as one number, which orders them by cell and then by digit.
using Mark = std::uint16_t;
inline constexpr int markCount = side * side * side;

/// Nine marks of which exactly one is true: the digits of a cell, or a digit's places in a house.
/// Chains treat the two alike.
using Unit = std::uint16_t;
inline constexpr int cellUnitCount = side * side;
inline constexpr int unitCount = 4 * side * side;

/// Some of a unit's marks: bit i stands for unitTables.marks[unit][i].
using Options = std::uint16_t;

/// A mark's place in one of its units.
struct Slot {
    Unit unit;
    Options bit;
};

constexpr Unit unitOf(HouseId house, int digitIndex)
{
    return cellUnitCount + house * side + digitIndex;
}

constexpr Candidate candidateOf(Mark mark)
{
    return {toCell(mark / side), static_cast<Digit>(mark % side + 1)};
}

struct UnitTables {
    std::array<std::array<Slot, 4>, markCount> unitSlots{};
    std::array<std::array<Mark, side>, unitCount> marks{};
    /// For each mark, 16 bits a slot: the other options there that no earlier slot has.
    std::array<std::uint64_t, markCount> rivalBits{};
};

inline constexpr UnitTables unitTables = [] {
    UnitTables tables;
    for (int mark = 0; mark < markCount; ++mark) {
        const int cell = mark / side;
        const int digit = mark % side;
        const int row = cell / side;
        const int column = cell % side;
        const auto enter = [&](int kind, Unit unit, int place) {
            tables.unitSlots[mark][kind] = {unit, static_cast<Options>(1U << place)};
            tables.marks[unit][place] = mark;
        };
        enter(0, cell, digit);
        enter(1, unitOf(boxes + row / 3 * 3 + column / 3, digit), row % 3 * 3 + column % 3);
        enter(2, unitOf(rows + row, digit), column);
        enter(3, unitOf(columns + column, digit), row);
        const std::array<std::uint64_t, 4> covered{tables.unitSlots[mark][0].bit,
                                                   tables.unitSlots[mark][1].bit,
                                                   7U << column / 3 * 3, 7U << row / 3 * 3};
        for (int kind = 0; kind < 4; ++kind)
            tables.rivalBits[mark] |= (0777 & ~covered[kind]) << 16 * kind;
    }
    return tables;
}();

/// In its cell, box, row and column.
constexpr const std::array<Slot, 4>& slotsOf(Mark mark) { return unitTables.unitSlots[mark]; }

/// The marks that some options of a unit stand for, as a range.
class Marks {
public:
    constexpr Marks(Unit unit, Options options) : unit_(unit), rest_(options) {}

    constexpr Marks begin() const { return *this; }
    constexpr std::default_sentinel_t end() const { return {}; }
    constexpr Mark operator*() const { return unitTables.marks[unit_][std::countr_zero(rest_)]; }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(std::default_sentinel_t) const { return rest_ == 0; }

private:
    Unit unit_;
    unsigned rest_;
};

/// A mark, and the unit that it shares with another.
struct Rival {
    Mark mark;
    Unit unit;
};

/// Options of a mark's four units, 16 bits each, as one range: one loop is quicker than four.
class Rivals {
public:
    constexpr Rivals(Mark mark, std::uint64_t options) : slots_(&slotsOf(mark)), rest_(options) {}

    constexpr Rivals begin() const { return *this; }
    constexpr std::default_sentinel_t end() const { return {}; }
    constexpr Rival operator*() const
    {
        const unsigned bit = std::countr_zero(rest_);
        const Unit unit = (*slots_)[bit / 16].unit;
        return {unitTables.marks[unit][bit % 16], unit};
    }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(std::default_sentinel_t) const { return rest_ == 0; }

private:
    const std::array<Slot, 4>* slots_;
    std::uint64_t rest_;
};

/// Some of a mark's four slots, with all 16 bits of each set.
enum class Slots : std::uint64_t {
    Cell = 0xFFFF,
    Houses = ~std::uint64_t{0xFFFF},
    All = ~std::uint64_t{0},
};

/// The candidates of a position, small enough to be copied for every assumption.
class Sheet {
public:
    Sheet() = default;
    explicit Sheet(const Position& position)
    {
        for (const Cell cell : position.emptyCells())
            options_[indexOf(cell)] = position.candidates(cell).bits();
        for (HouseId house = 0; house < 3 * side; ++house) {
            for (int digit = 0; digit < side; ++digit)
                options_[unitOf(house, digit)] = position.placesIn(house, digit + 1);
        }
    }

    Options options(Unit unit) const { return options_[unit]; }
    Marks marks(Unit unit) const { return {unit, options_[unit]}; }
    /// The unit's options but for this one.
    Options rivals(Slot slot) const { return options_[slot.unit] & ~slot.bit; }
    bool has(Mark mark) const { return (options_[mark / side] >> mark % side & 1) != 0; }
    SmallCellSet places(int digitIndex) const
    {
        SmallCellSet cells;
        for (int row = 0; row < side; ++row)
            cells.addFrom(toCell(row * side), options_[unitOf(rows + row, digitIndex)]);
        return cells;
    }

    /// The marks that this one excludes, each once, by cell, box, row and column.
    Rivals rivals(Mark mark, Slots through) const
    {
        return {mark, rivalOptions(mark, through) & unitTables.rivalBits[mark]};
    }
    /// Each that is the only other mark in a unit. A line can repeat that of the box.
    Rivals loneRivals(Mark mark, Slots through) const
    {
        constexpr std::uint64_t lowest = 0x0001'0001'0001'0001;
        constexpr std::uint64_t highest = lowest << 15;
        const std::uint64_t options = rivalOptions(mark, through);
        const std::uint64_t beyondFirst = options & ((options | highest) - lowest);
        const std::uint64_t crowded = ((beyondFirst | highest) - lowest) & highest;
        return {mark, options & ~(crowded - (crowded >> 15))};
    }

    void insert(Mark mark)
    {
        for (const Slot slot : slotsOf(mark))
            options_[slot.unit] |= slot.bit;
    }
    void erase(Mark mark)
    {
        const auto& [cell, box, row, column] = slotsOf(mark);
        options_[cell.unit] &= ~cell.bit;
        options_[box.unit] &= ~box.bit;
        options_[row.unit] &= ~row.bit;
        options_[column.unit] &= ~column.bit;
    }

private:
    std::uint64_t rivalOptions(Mark mark, Slots through) const
    {
        const auto& [cell, box, row, column] = slotsOf(mark);
        const std::uint64_t options = rivals(cell) | std::uint64_t{rivals(box)} << 16
            | std::uint64_t{rivals(row)} << 32 | std::uint64_t{rivals(column)} << 48;
        return options & static_cast<std::uint64_t>(through);
    }

    std::array<Options, unitCount> options_{};
};

/// The claim that a mark is true (on) or false (off).
using Node = std::uint16_t;
inline constexpr int nodeCount = 2 * markCount;

constexpr Node on(Mark mark) { return 2 * mark + 1; }
constexpr Node off(Mark mark) { return 2 * mark; }
constexpr bool isOn(Node node) { return (node & 1) != 0; }
constexpr Mark markOf(Node node) { return node / 2; }
constexpr Node opposite(Node node) { return node ^ 1; }

} // namespace nonet::scale
