#pragma once

// What a setter drew, as plain figures that mean nothing. Lengths are in cells, and angles in
// degrees, clockwise.

#include "core/model/cell.h"
#include "core/model/spot.h"

#include <string>
#include <variant>

namespace nonet::art {

inline constexpr int maxElements = 10'000;
/// In all lines and patches together, with the cells of cages and the bytes of texts.
inline constexpr int maxPoints = 100'000;
inline constexpr int maxTextBytes = 1000;
/// No coordinate or length is larger.
inline constexpr double maxReach = 100;

/// As the setter chose it, for white paper. The default is no colour.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;
    bool isVisible() const { return alpha > 0; }
    auto operator<=>(const Colour&) const = default;
};

/// Straight pieces with round joins and ends.
struct Line {
    std::vector<Spot> points;
    double width = 0;
    Colour colour;
    /// The length of an arrow's head at the last point, or 0.
    double head = 0;
    /// The lengths of dashes and gaps in turn.
    std::vector<double> dashes;
    bool operator==(const Line&) const = default;
};

/// Filled polygons. One inside another is a hole.
struct Patch {
    std::vector<std::vector<Spot>> rings;
    Colour fill;
    bool operator==(const Patch&) const = default;
};

/// A rectangle, which rounding makes a disc or a pill.
struct Tile {
    Spot centre;
    double width = 0;
    double height = 0;
    /// The radius of its corners, at most half of its shorter side.
    double rounding = 0;
    double angle = 0;
    Colour fill;
    Colour border;
    double borderWidth = 0;
    bool operator==(const Tile&) const = default;
};

struct Text {
    enum class Align : std::uint8_t { Middle, Start, End };

    /// Halfway up the text, and along it as `align` says.
    Spot spot;
    /// UTF-8, perhaps of several lines. It comes from users: never treat it as markup.
    std::string text;
    /// The font's size.
    double size = 0;
    Colour colour;
    double angle = 0;
    Align align = Align::Middle;
    bool operator==(const Text&) const = default;
};

/// A dashed outline just inside some cells, with a label in the corner of the first.
struct Cage {
    /// They may lie outside the board.
    std::vector<Location> cells;
    std::string label;
    Colour colour;
    Colour labelColour;
    bool operator==(const Cage&) const = default;
};

using Figure = std::variant<Line, Patch, Tile, Text, Cage>;

struct Element {
    Figure figure;
    /// Either way it lies under digits and notes.
    bool isOverGrid = false;
    /// See grid_outline.h.
    bool isOutline = false;
    bool operator==(const Element&) const = default;
};

/// In the order in which they are drawn.
using Artwork = std::vector<Element>;

/// Whether it keeps the limits above, and has only finite numbers and no negative length.
bool isWithinLimits(const Artwork& artwork);

} // namespace nonet::art
