#pragma once

// Makes links as setters' tools do: drawings and words, and no rule by name.

#include "core/generate/generate.h"
#include "core/recognise/recognise.h"

namespace nonet::test {

inline constexpr art::Colour setterBlack{0, 0, 0, 255};
inline constexpr art::Colour setterWhite{255, 255, 255, 255};
inline constexpr art::Colour setterGrey{200, 200, 200, 255};
inline constexpr art::Colour setterGreen{100, 220, 100, 255};
inline constexpr art::Colour setterPurple{220, 100, 240, 255};

/// A 6x6 puzzle, or 9x9 where the rules need it, that has several solutions without its clues.
const Generated& dealt(const std::string& rules);

/// Lines have the colour if it is visible, and else the usual one of their rule.
Published drawingOf(const Puzzle& puzzle, std::string text, art::Colour lines = {});
Published withSolution(Published published, const Grid& solution);
/// With a row and a column more on each side. The artwork must be only numbers outside.
Published withMargin(const Published& published);

art::Element lineThrough(const Shape& shape, std::span<const Cell> cells, art::Colour colour,
                         double width = 0.2);
art::Element discAt(Spot centre, double width, art::Colour fill, art::Colour border = {});
art::Element textAt(Spot spot, std::string text, double size = 0.5);

Puzzle opened(const Published& published);

} // namespace nonet::test
