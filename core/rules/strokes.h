#pragma once

// How clues look, in the board's own measure: a cell is 1 wide, x runs right and y down from the
// board's top left corner. The window, paper and the web page all draw these, and know no rule.

#include "core/model/shape.h"

#include <QString>

namespace nonet {

struct Spot {
    double x = 0;
    double y = 0;
    bool operator==(const Spot&) const = default;
};

/// A colour by its use. Each theme gives it a value that keeps notes legible on top.
enum class Ink : std::uint8_t {
    None,
    /// The ground of a cell, and the colour of givens.
    Paper,
    Text,
    /// For thin marks, such as arrows and cage outlines.
    Pencil,
    /// The rest are pale, for broad lines and tints.
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
};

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

} // namespace strokes

struct Stroke {
    /// Both lie under digits and notes.
    enum class Layer : std::uint8_t { UnderGrid, OverGrid };

    /// An index into Shape::clues().
    int clue = 0;
    Layer layer = Layer::UnderGrid;
    std::variant<strokes::Path, strokes::Disc, strokes::Label> figure;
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

ClueDrawing drawingOf(const Shape& shape);

} // namespace nonet
