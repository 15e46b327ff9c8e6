#pragma once

// How clues look, measured in cells. The window, paper and the web page all draw these, and know
// no rule.

#include "core/model/shape.h"
#include "core/model/spot.h"

#include <QString>

#include <variant>

namespace nonet {

/// A colour by its use. Each theme gives it a value that keeps notes legible on top.
enum class Ink : std::uint8_t {
    None,
    /// The ground of a cell, and the colour of givens.
    Paper,
    Text,
    /// For thin marks that keep clear of notes, such as cage outlines.
    Pencil,
    /// The same in every theme, for what the rules call black or white.
    Black,
    White,
    /// For thin lines that run under notes, such as arrows.
    Wire,
    /// Pale, for broad lines.
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    /// Paler still, for whole cells, so that lines show on them.
    GreyWash,
    RedWash,
    YellowWash,
    GreenWash,
    BlueWash,
    PurpleWash,
};

inline constexpr int inkCount = static_cast<int>(Ink::PurpleWash) + 1;

namespace strokes {

/// Straight pieces with round joins. With a fill, or if it ends where it starts, it is closed.
struct Path {
    std::vector<Spot> points;
    /// 0 is the thinnest crisp line.
    double width = 0;
    Ink ink = Ink::None;
    Ink fill = Ink::None;
    /// The lengths of dashes and gaps in turn; none for a solid line, which has round ends.
    std::vector<double> dashes;
    bool operator==(const Path&) const = default;
};

struct Disc {
    Spot centre;
    double radius = 0;
    double width = 0;
    Ink ink = Ink::None;
    Ink fill = Ink::None;
    bool operator==(const Disc&) const = default;
};

struct Label {
    /// The middle of the text or, with `startsAtSpot`, the top left of its figures.
    Spot spot;
    QString text;
    /// The font's size.
    double size = 0;
    Ink ink = Ink::Text;
    bool startsAtSpot = false;
    bool operator==(const Label&) const = default;
};

using Figure = std::variant<Path, Disc, Label>;

/// A rectangle that holds a figure.
struct Bounds {
    Spot least;
    Spot most;
};

Bounds boundsOf(const Figure& figure);

} // namespace strokes

struct Stroke {
    /// Both lie under digits and notes.
    enum class Layer : std::uint8_t { UnderGrid, OverGrid };

    /// For a stroke that shows a house.
    static constexpr int noClue = -1;

    /// An index into Shape::clues(), or noClue.
    int clue = 0;
    Layer layer = Layer::UnderGrid;
    strokes::Figure figure;
};

struct ClueDrawing {
    /// In the order in which they are drawn.
    std::vector<Stroke> strokes;
    /// The room that they take outside the board, in cells.
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    /// Whether they run along the inside of cells' edges, as cages do, so that notes must keep
    /// clear.
    bool linesCellEdges = false;
};

/// Whether the drawing has lines for the diagonals. Shading marks them only on a board that has
/// nothing else to show.
bool linesDiagonals(const Shape& shape);

ClueDrawing drawingOf(const Shape& shape);
/// The same, with what illustrates the rules for the whole board, which no puzzle shows.
ClueDrawing illustrationOf(const Shape& shape);

} // namespace nonet
