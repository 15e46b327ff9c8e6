#pragma once

#include "core/generate/draft.h"
#include "core/generate/small_board.h"

namespace nonet {

/// Looks for a rival to a draft's solution, on a small board of houses alone. A climb asks about
/// one solution thousands of times, so it remembers where each rival differs: a draft with no given
/// there has that rival too. It guesses the known digits first, which keeps the differences small.
class RivalSearch {
public:
    enum class Finding : std::uint8_t { None, Rival, GaveUp };

    static bool canSearch(const Shape& shape);
    explicit RivalSearch(const Shape& shape);

    /// For a draft that had one solution before these cells were emptied. It gives up within a few
    /// milliseconds.
    Finding find(const Draft& draft, const Orbit& removed);

private:
    using Cells = SmallCellSet;
    /// A bit for each house.
    using Houses = std::uint64_t;
    static constexpr int mostHouses = 64;

    /// By digit, from 0.
    using Places = std::array<Cells, mostDigitsOfSmallBoard>;

    struct Board {
        /// A filled cell stays among its digit's.
        Places places{};
        /// By digit, those in which it has been placed.
        std::array<Houses, mostDigitsOfSmallBoard> served{};
        Cells open;
    };

    void addImpliedHouses(const Shape& shape);
    void learnSolution(const Grid& solution);
    void place(Board& board, Cell cell, int digit) const;
    /// `seen` is how the places stood when no house had a single. False at a contradiction.
    bool propagate(Board& board, Places seen) const;
    bool placeNakedSingles(Board& board) const;
    bool placeHiddenSingles(Board& board, int digit, Cells lost) const;
    std::pair<Cell, int> nextGuess(const Board& board) const;
    Finding descend(Board board, Places seen);

    int size_;
    SmallHouses houses_;
    ForSmallBoard<Houses> housesOf_{};
    Grid solution_;
    /// Where the solution has each digit.
    Places homes_{};
    std::vector<Cells> differences_;
    int guessesLeft_ = 0;
};

} // namespace nonet
