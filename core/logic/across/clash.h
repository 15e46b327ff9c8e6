#pragma once

#include "core/logic/across/parts.h"

namespace nonet {

/// What goes wrong at once when some cells lose some digits.
struct Clash {
    enum class Kind : std::uint8_t {
        /// The one cell has no digit left.
        EmptyCell,
        /// The house has no place left for the digit, which the cells were.
        NoPlace,
        /// The cells of the house have only these digits left, which are too few.
        TooFewDigits,
        /// The part, whose cells these are, cannot be kept.
        BrokenPart,
    };

    Kind kind{};
    std::vector<Cell> cells;
    Digits digits;
    HouseId house = 0;
    /// An index into ClueParts::all.
    int part = 0;
};

/// Finds the plainest clash that narrower options than a position's have.
class ClashFinder {
public:
    ClashFinder(const Position& position, const ClueParts& parts)
        : position_(position), parts_(parts)
    {}

    std::optional<Clash> amongCells(const BoardOptions& options) const;
    std::optional<Clash> within(HouseId house, const BoardOptions& options) const;
    /// Of the parts that do not belong to the clue.
    std::optional<Clash> amongParts(BoardOptions& options, std::optional<int> clue) const;

    void relyOn(const Clash& clash, Step& step) const;

private:
    CellSet changedIn(const BoardOptions& options) const;

    const Position& position_;
    const ClueParts& parts_;
};

/// Gives the cell the digit, and takes it from the cell's peers.
void suppose(Candidate candidate, const Shape& shape, BoardOptions& options);

} // namespace nonet
