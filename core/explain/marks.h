#pragma once

#include "core/model/cell.h"

#include <string>

namespace nonet {

/// The part that something plays in an explanation. A theme gives each tone one colour, for both
/// the words and the marks.
enum class Tone : std::uint8_t {
    Plain,   ///< the colour of text: what was ruled out before this step
    Pattern, ///< green: what forces the result, and in a chain what is true
    Context, ///< amber: where the result takes effect
    Other,   ///< blue: a second group or colour, and in a chain what is false
    Third,   ///< violet: a fin, a pivot, a third group
    Wrong,   ///< red: what is ruled out
};

/// What an explanation draws on the board. Later marks lie over earlier ones.
struct Marks {
    /// A wash over the cells.
    struct Tint {
        std::vector<Cell> cells;
        Tone tone{};
    };
    /// A frame round one cell.
    struct Frame {
        Cell cell{};
        Tone tone{};
    };
    /// A candidate is drawn whether or not the player noted it. On a filled cell that holds the
    /// digit, the value itself is ringed. A Placed one is a digit that is supposed, forced or about
    /// to be entered: it is drawn full size, in place of all else in its cell.
    struct Badge {
        enum class Style : std::uint8_t { Solid, Ring, Struck, Placed };
        Candidate candidate;
        Tone tone{};
        Style style = Style::Solid;
    };
    /// Letters that stand for a digit which is not known. They are drawn as a Placed badge is.
    struct Unknown {
        Cell cell{};
        std::string letters;
        Tone tone{};
    };
    /// Solid for "if not this, then that"; dashed for "if this, then not that".
    struct Arrow {
        Candidate from;
        Candidate to;
        Tone tone{};
        bool dashed = false;
        /// A link already walked is drawn faintly.
        bool faint = false;
    };
    /// Candidates that the words rely on, shown in place of the player's notes in that cell.
    struct Notes {
        Cell cell{};
        Digits digits;
    };

    std::vector<Tint> tints;
    std::vector<Frame> frames;
    std::vector<Badge> badges;
    std::vector<Arrow> arrows;
    std::vector<Notes> notes;
    std::vector<Unknown> unknowns;
};

} // namespace nonet
