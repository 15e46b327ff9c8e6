#pragma once

#include "core/model/cell_set.h"

namespace nonet {

/// A set of cells in no more words than the board needs: the search's CellSet.
template <int Words>
struct CellBits {
    std::array<std::uint64_t, Words> words{};

    static CellBits of(const CellSet& cells)
    {
        CellBits bits;
        for (int i = 0; i < Words; ++i)
            bits.words[i] = cells.word(i);
        return bits;
    }

    bool has(Cell cell) const { return (words[wordOf(cell)] & bitOf(cell)) != 0; }
    void flip(Cell cell) { words[wordOf(cell)] ^= bitOf(cell); }
    void add(Cell cell) { words[wordOf(cell)] |= bitOf(cell); }
    void add(const CellBits& other)
    {
        for (int i = 0; i < Words; ++i)
            words[i] |= other.words[i];
    }

    bool empty() const
    {
        std::uint64_t any = 0;
        for (int i = 0; i < Words; ++i)
            any |= words[i];
        return any == 0;
    }

    bool isSingle() const
    {
        std::uint64_t several = 0;
        int used = 0;
        for (const std::uint64_t word : words) {
            several |= word & (word - 1);
            used += word != 0;
        }
        return (several == 0) & (used == 1);
    }
    /// Itself if it is one cell, and otherwise empty.
    CellBits ifSingle() const
    {
        const std::uint64_t kept = isSingle() ? ~0ULL : 0;
        CellBits single = *this;
        for (std::uint64_t& word : single.words)
            word &= kept;
        return single;
    }
    bool intersects(const CellBits& other) const { return !(*this & other).empty(); }
    int count() const
    {
        int total = 0;
        for (const std::uint64_t word : words)
            total += std::popcount(word);
        return total;
    }

    /// Removes the first cell, of which there must be one.
    Cell take()
    {
        if constexpr (Words == 2) {
            // Without a branch, and without an index that would keep the words out of registers.
            const bool isLow = words[0] != 0;
            const int bit = std::countr_zero(isLow ? words[0] : words[1]);
            words[1] &= words[1] - (isLow ? 0 : 1);
            words[0] &= words[0] - 1;
            return toCell(isLow ? bit : 64 + bit);
        }
        int word = 0;
        while (words[word] == 0)
            ++word;
        const int bit = std::countr_zero(words[word]);
        words[word] &= words[word] - 1;
        return toCell(word * 64 + bit);
    }

    CellBits operator&(const CellBits& other) const
    {
        CellBits both;
        for (int i = 0; i < Words; ++i)
            both.words[i] = words[i] & other.words[i];
        return both;
    }
    CellBits operator-(const CellBits& other) const
    {
        CellBits rest;
        for (int i = 0; i < Words; ++i)
            rest.words[i] = words[i] & ~other.words[i];
        return rest;
    }
    bool operator==(const CellBits&) const = default;

    /// It goes through a copy, so the set may change meanwhile.
    class Iterator;
    Iterator begin() const { return Iterator(*this); }
    std::default_sentinel_t end() const { return {}; }

private:
    static unsigned wordOf(Cell cell) { return static_cast<unsigned>(cell) / 64; }
    static std::uint64_t bitOf(Cell cell) { return 1ULL << (static_cast<unsigned>(cell) % 64); }
};

template <int Words>
class CellBits<Words>::Iterator {
public:
    explicit Iterator(const CellBits& cells) : rest_(cells) { ++*this; }

    Cell operator*() const { return cell_; }
    void operator++()
    {
        isOver_ = rest_.empty();
        if (!isOver_)
            cell_ = rest_.take();
    }
    bool operator==(std::default_sentinel_t) const { return isOver_; }

private:
    CellBits rest_;
    Cell cell_{};
    bool isOver_ = false;
};

/// Calls `use` with the number of words that so many cells need, as a constant.
template <class Use>
auto withWordsFor(int cellCount, Use use)
{
    if (cellCount <= 128)
        return use(std::integral_constant<int, 2>());
    if (cellCount <= 256)
        return use(std::integral_constant<int, 4>());
    return use(std::integral_constant<int, (maxCells + 63) / 64>());
}

} // namespace nonet
