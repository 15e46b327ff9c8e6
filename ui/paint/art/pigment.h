#pragma once

#include "ui/paint/theme.h"

namespace nonet {

/// A colour that a setter chose for white paper, and what it is used for.
struct Pigment {
    enum class Use : std::uint8_t {
        /// Thin lines and text.
        Ink,
        /// Broad lines, and shapes smaller than a cell.
        Band,
        /// Whole cells.
        Wash,
        /// The black and white of dots, which rules call by name in any theme.
        AsChosen,
    };

    QColor colour = Qt::transparent;
    Use use = Use::Ink;

    bool isVisible() const { return colour.alpha() > 0; }
    /// These two go by its look on white paper.
    bool isBlack() const;
    bool isWhite() const;
};

/// A light theme leaves it alone. A dark one keeps its hue, and turns greys over: white becomes the
/// cells' ground, and black the colour of text.
QColor colourOf(const Pigment& pigment, const Theme& theme);
/// The same for text, which must stay as legible on its ground as the setter made it.
QColor colourOf(const Pigment& text, const Pigment& ground, const Theme& theme);

} // namespace nonet
