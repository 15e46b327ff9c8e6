#pragma once

#include "core/model/cell.h"

#include <algorithm>
#include <array>
#include <span>

namespace nonet {

/// A set of cells of any board, iterated in reading order.
class CellSet {
    static constexpr int wordBits = 64;
    static constexpr int wordCount = (maxCells + wordBits - 1) / wordBits;
    using Words = std::array<std::uint64_t, wordCount>;

public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;
        using reference = Cell;
        using pointer = void;

        constexpr Iterator() = default;
        constexpr explicit Iterator(const Words& words) : words_(&words), word_(0), rest_(words[0])
        {
            skipEmptyWords();
        }
        constexpr Cell operator*() const
        {
            return toCell(word_ * wordBits + std::countr_zero(rest_));
        }
        constexpr Iterator& operator++()
        {
            rest_ &= rest_ - 1;
            skipEmptyWords();
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator& other) const
        {
            return word_ == other.word_ && rest_ == other.rest_;
        }

    private:
        constexpr void skipEmptyWords()
        {
            while (rest_ == 0 && ++word_ < wordCount)
                rest_ = (*words_)[word_];
        }

        const Words* words_ = nullptr;
        int word_ = wordCount;
        std::uint64_t rest_ = 0;
    };

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells) : CellSet(std::span(cells)) {}
    constexpr explicit CellSet(std::span<const Cell> cells)
    {
        for (const Cell cell : cells)
            add(cell);
    }

    constexpr bool has(Cell cell) const { return (words_[wordOf(cell)] & bitOf(cell)) != 0; }
    constexpr void add(Cell cell) { words_[wordOf(cell)] |= bitOf(cell); }
    constexpr void remove(Cell cell) { words_[wordOf(cell)] &= ~bitOf(cell); }

    constexpr bool empty() const { return !intersects(*this); }
    constexpr bool hasAll(const CellSet& other) const { return (other - *this).empty(); }
    constexpr bool intersects(const CellSet& other) const
    {
        std::uint64_t shared = 0;
        for (int i = 0; i < wordCount; ++i)
            shared |= words_[i] & other.words_[i];
        return shared != 0;
    }
    constexpr int count() const
    {
        int total = 0;
        for (const std::uint64_t word : words_)
            total += word == 0 ? 0 : std::popcount(word);
        return total;
    }
    constexpr Cell first() const
    {
        assert(!empty());
        return *begin();
    }
    /// Bit i stands for the cell 64 * index + i.
    constexpr std::uint64_t word(int index) const { return words_[index]; }
    std::vector<Cell> toVector() const
    {
        std::vector<Cell> cells(count());
        std::copy(begin(), end(), cells.begin());
        return cells;
    }

    constexpr CellSet& operator|=(const CellSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            words_[i] |= other.words_[i];
        return *this;
    }
    constexpr CellSet& operator&=(const CellSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            words_[i] &= other.words_[i];
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            words_[i] &= ~other.words_[i];
        return *this;
    }
    friend constexpr CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend constexpr CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend constexpr CellSet operator-(CellSet left, const CellSet& right) { return left -= right; }
    bool operator==(const CellSet&) const = default;

    constexpr Iterator begin() const { return Iterator(words_); }
    constexpr Iterator end() const { return {}; }

private:
    static constexpr int wordOf(Cell cell) { return indexOf(cell) / wordBits; }
    static constexpr std::uint64_t bitOf(Cell cell) { return 1ULL << (indexOf(cell) % wordBits); }

    Words words_{};
};

} // namespace nonet
