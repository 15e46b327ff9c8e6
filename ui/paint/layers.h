#pragma once

// The layers of paintBoard(), from the bottom up.

#include "ui/paint/note_layout.h"
#include "ui/paint/painter.h"

#include <QPainter>

#include <functional>

namespace nonet {

struct Canvas {
    QPainter& painter;
    const BoardGeometry& geometry;
    const Scene& scene;
    const Theme& theme;
    CellSet fogged;
    NoteLayout notes{geometry, scene};

    bool showsPatterns() const { return scene.showsPatterns || theme.showsPatterns; }
    /// The width of a fine mark.
    double stroke() const { return std::max(geometry.pitch() / 42, 1.1); }
};

/// The cells: what `paintBetween` draws, if anything, lies over their ground and under their tints.
void paintGround(const Canvas& canvas, const std::function<void()>& paintBetween = {});
void paintThinLines(const Canvas& canvas);
void paintConflictCorners(const Canvas& canvas);
void paintHeavyLines(const Canvas& canvas);
void paintSelection(const Canvas& canvas);
void paintStrokes(const Canvas& canvas, Stroke::Layer layer);
/// The player's lines and links, and the colours under notes.
void paintPlayersMarks(const Canvas& canvas);
void paintDigits(const Canvas& canvas);
void paintMarks(const Canvas& canvas);

// For a puzzle as drawn.

/// The paper under its margins.
void paintSheet(const Canvas& canvas);
void paintFog(const Canvas& canvas);
void paintArtwork(const Canvas& canvas, bool overGrid);
/// Round the cells of lit and broken clues, since nothing says which figures are theirs.
void paintClueOutlines(const Canvas& canvas);
/// The dots and letters on the edges of the selected cells, which its outline passes under.
QRegion marksOnSelection(const Canvas& canvas);

} // namespace nonet
