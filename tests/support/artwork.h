#pragma once

#include "core/model/puzzle.h"

namespace nonet::test {

inline constexpr art::Colour blackInk{0, 0, 0, 255};
inline constexpr art::Colour whiteInk{255, 255, 255, 255};
inline constexpr art::Colour purpleInk{200, 80, 240, 255};

art::Element discAt(Spot centre, double width, art::Colour fill);
/// Row and column count from 1, as people read them.
art::Element shadingAt(int row, int column, art::Colour fill);
art::Element lineThrough(std::vector<Spot> points, art::Colour colour, double width = 0.25);
art::Element textAt(Spot spot, std::string text, double size = 0.3);

/// An empty 4x4 board with this artwork, and no answer.
Puzzle boardWith(art::Artwork artwork);
/// The same under fog, but for r1c1. Its answer is 1234 3412 2143 4321.
Puzzle foggedBoardWith(art::Artwork artwork, std::vector<Clue> clues = {});
/// One figure of each kind, all within the bottom two rows of such a board.
art::Artwork secretsInTheLowerHalf();

} // namespace nonet::test
