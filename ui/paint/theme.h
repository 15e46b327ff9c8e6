#pragma once

#include "core/explain/marks.h"
#include "core/play/board.h"

#include <QColor>
#include <QFont>

#include <array>

class QPalette;

namespace nonet {

/// Every colour of the window and the board. Tints are translucent, so that they can overlap.
struct Theme {
    struct ToneColours {
        QColor ink;
        QColor tint;
    };

    bool isDark = false;

    QColor window;
    /// Cells, cards and menus.
    QColor surface;
    QColor control;
    QColor controlHover;
    /// Transparent where a control's ground is enough to show it.
    QColor controlEdge = Qt::transparent;
    QColor outline;
    QColor text;
    QColor quietText;
    QColor disabledText;
    QColor accent;
    QColor onAccent;

    QColor thinLine;
    QColor heavyLine;
    QColor entry;
    QFont::Weight entryWeight = QFont::Light;
    QColor note;
    /// Houses that no line shows: diagonals and windows.
    QColor shade;
    QColor houseTint;
    QColor sameValueTint;
    QColor selectionTint;

    /// In the order of Tone.
    std::array<ToneColours, 6> tones;
    /// What the player paints cells with.
    std::array<QColor, colourCount> paints;
    /// Whether the paints carry their patterns, whatever the player has chosen.
    bool showsPatterns = false;

    const ToneColours& tone(Tone which) const { return tones[static_cast<int>(which)]; }
};

const Theme& lightTheme();
const Theme& darkTheme();
const Theme& highContrastTheme();
/// For print: black on white, with entries that a pencil cannot be mistaken for.
const Theme& paperTheme();

/// A theme travels to the widgets as the application's palette.
QPalette paletteOf(const Theme& theme);
const Theme& themeOf(const QPalette& palette);

/// `tint` as it looks on top of `ground`.
QColor blend(const QColor& ground, const QColor& tint);

/// Our typeface, or the system's where that is not installed.
QFont boardFont(int pixelSize, QFont::Weight weight);

} // namespace nonet
