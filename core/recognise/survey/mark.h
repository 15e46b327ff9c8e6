#pragma once

#include "core/model/shape.h"
#include "core/recognise/survey/hue.h"

namespace nonet::recognition {

/// What a drawing is to the eye, whatever it may mean.
enum class Form : std::uint8_t {
    Line,
    BulbLine,
    RingedLine,
    DiamondLine,
    /// Its cells start with those of its bulb, and its number counts them.
    Arrow,
    Dot,
    /// An X or a V on an edge. Its number is 10 or 5.
    Letter,
    /// Its first cell is at the open end.
    Sign,
    CornerCircle,
    Disc,
    Square,
    Shade,
    /// Shaded cells with chevrons that point out, and in.
    Peak,
    Pit,
    /// Its number is 0 for a label that is no sum.
    Cage,
    CellDigits,
    /// Their cells run inwards from the number.
    OutsideNumber,
    DiagonalNumber,
    Diagonal,
    Other,
    /// Nothing is drawn for a rule of the whole board.
    Board,
};

using Forms = EnumSet<Form>;

/// Forms whose colour is what tells their meanings apart.
inline constexpr Forms colouredForms{Form::Line, Form::Dot, Form::Disc, Form::Square, Form::Shade};

/// One drawing, which may be made of several elements of the artwork.
struct Mark {
    Form form = Form::Other;
    std::vector<Cell> cells;
    std::vector<int> numbers;
    std::vector<int> elements;
    art::Colour colour;
    /// Sets apart marks of one form and colour, such as thick lines and thin ones.
    int style = 0;
    /// What the link says that it is.
    std::optional<Clue> claim;
};

/// Marks that look alike, and so mean the same. Either all have a claim or none has.
struct Kind {
    Form form = Form::Other;
    Hue hue = Hue::Black;
    std::vector<Mark> marks;

    bool isClaimed() const { return !marks.empty() && marks.front().claim; }
};

} // namespace nonet::recognition
