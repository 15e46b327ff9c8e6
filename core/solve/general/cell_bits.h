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

    /// Removes the first cell, of which there must be one.
    Cell take()
    {
        int word = 0;
        if constexpr (Words == 2) {
            word = words[0] == 0 ? 1 : 0;
        } else {
            while (words[word] == 0)
                ++word;
        }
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

private:
    static unsigned wordOf(Cell cell) { return static_cast<unsigned>(cell) / 64; }
    static std::uint64_t bitOf(Cell cell) { return 1ULL << (static_cast<unsigned>(cell) % 64); }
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
