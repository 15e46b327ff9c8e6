#pragma once

#include "core/model/shape.h"

namespace nonet {

/// A CellSet for boards of up to 128 cells, a fifth as wide, for the innermost loops of a search.
class SmallCellSet {
public:
    class Iterator {
    public:
        constexpr Iterator(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

        constexpr Cell operator*() const
        {
            return toCell(low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_));
        }
        constexpr void operator++()
        {
            high_ &= high_ - (low_ == 0 ? 1 : 0);
            low_ &= low_ - 1;
        }
        constexpr bool operator==(std::default_sentinel_t) const { return (low_ | high_) == 0; }

    private:
        std::uint64_t low_;
        std::uint64_t high_;
    };

    static bool suits(const Shape& shape) { return shape.cellCount() <= 128; }

    constexpr SmallCellSet() = default;
    constexpr explicit SmallCellSet(const CellSet& cells)
        : low_(cells.word(0)), high_(cells.word(1))
    {}

    constexpr bool has(Cell cell) const
    {
        return ((indexOf(cell) < 64 ? low_ : high_) & bitOf(cell)) != 0;
    }
    constexpr void add(Cell cell) { *this |= only(cell); }
    /// Bit i stands for the cell i after the first.
    constexpr void addFrom(Cell first, std::uint64_t bits)
    {
        const int index = indexOf(first);
        low_ |= index < 64 ? bits << index : 0;
        high_ |= index < 64 ? bits >> 1 >> (63 - index) : bits << (index - 64);
    }
    constexpr void remove(Cell cell) { *this -= only(cell); }
    /// Removes the first cell, of which there must be one.
    constexpr Cell take()
    {
        const Cell cell = first();
        high_ &= high_ - (low_ == 0 ? 1 : 0);
        low_ &= low_ - 1;
        return cell;
    }

    constexpr bool empty() const { return (low_ | high_) == 0; }
    constexpr bool hasSeveral() const
    {
        Iterator second = begin();
        ++second;
        return second != end();
    }
    constexpr bool isSingle() const
    {
        return ((low_ & (low_ - 1)) | (high_ & (high_ - 1))) == 0 && (low_ == 0) != (high_ == 0);
    }
    constexpr int count() const { return std::popcount(low_) + std::popcount(high_); }
    constexpr bool hasAll(SmallCellSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(SmallCellSet other) const { return !(*this & other).empty(); }
    constexpr Cell first() const
    {
        assert(!empty());
        return *begin();
    }
    constexpr std::uint64_t word(int index) const { return index == 0 ? low_ : high_; }

    constexpr SmallCellSet operator|(SmallCellSet other) const
    {
        return {low_ | other.low_, high_ | other.high_};
    }
    constexpr SmallCellSet operator&(SmallCellSet other) const
    {
        return {low_ & other.low_, high_ & other.high_};
    }
    constexpr SmallCellSet operator-(SmallCellSet other) const
    {
        return {low_ & ~other.low_, high_ & ~other.high_};
    }
    constexpr SmallCellSet& operator|=(SmallCellSet other) { return *this = *this | other; }
    constexpr SmallCellSet& operator&=(SmallCellSet other) { return *this = *this & other; }
    constexpr SmallCellSet& operator-=(SmallCellSet other) { return *this = *this - other; }
    bool operator==(const SmallCellSet&) const = default;

    constexpr Iterator begin() const { return {low_, high_}; }
    constexpr std::default_sentinel_t end() const { return {}; }

private:
    constexpr SmallCellSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

    static constexpr std::uint64_t bitOf(Cell cell) { return 1ULL << (indexOf(cell) % 64); }
    static constexpr SmallCellSet only(Cell cell)
    {
        const std::uint64_t low = indexOf(cell) < 64 ? bitOf(cell) : 0;
        return {low, bitOf(cell) ^ low};
    }

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

} // namespace nonet
