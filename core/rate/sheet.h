#pragma once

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
    }
    return tables;
}();

/// In its cell, box, row and column.
constexpr const std::array<Slot, 4>& slotsOf(Mark mark) { return unitTables.unitSlots[mark]; }

constexpr bool isLone(Options options) { return options != 0 && (options & (options - 1)) == 0; }
constexpr bool isPair(Options options) { return isLone(options & (options - 1)); }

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

/// The candidates of a position, small enough to be copied for every assumption.
class Sheet {
public:
    Sheet() = default;
    explicit Sheet(const Position& position)
    {
        for (const Cell cell : position.emptyCells()) {
            for (const Digit digit : position.candidates(cell)) {
                for (const Slot slot : slotsOf(indexOf(cell) * side + digit - 1))
                    options_[slot.unit] |= slot.bit;
            }
        }
    }

    Options options(Unit unit) const { return options_[unit]; }
    Marks marks(Unit unit) const { return {unit, options_[unit]}; }
    /// The unit's options but for this one.
    Options rivals(Slot slot) const { return options_[slot.unit] & ~slot.bit; }
    bool has(Mark mark) const { return (options_[mark / side] >> mark % side & 1) != 0; }

    void erase(Mark mark)
    {
        for (const Slot slot : slotsOf(mark))
            options_[slot.unit] &= ~slot.bit;
    }

private:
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
