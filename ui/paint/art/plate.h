#pragma once

#include "core/model/shape.h"
#include "ui/paint/art/brush.h"

#include <QImage>
#include <QMarginsF>

#include <array>
#include <map>
#include <mutex>

namespace nonet {

/// The artwork of a puzzle as drawn, ready to be painted often and on any thread. It knows nothing
/// of fog.
///
/// It keeps the last bitmap of each layer, so that a move repaints no piece, and paintBoard() wipes
/// from that what the scene's entries leave under fog. Artwork that would take long to paint gets
/// fewer pixels and no dashes. A margin is no wider than the board, or six cells if that is more.
/// Digits get a halo in the busy cells.
class Plate {
public:
    explicit Plate(const Shape& shape);

    std::span<const Piece> pieces() const { return pieces_; }
    std::span<const Piece> pieces(bool overGrid) const;
    /// The ends of its heavy outlines, which are no pieces.
    const std::vector<std::pair<Location, Location>>& outlines() const { return outlines_; }
    /// The elements that are a large digit in the middle of a cell, such as a given under fog. Each
    /// gives way to that digit once it is entered there.
    const std::map<int, Candidate>& digits() const { return digits_; }
    /// The room that it takes outside the board, in cells. That has a limit.
    QMarginsF margins() const { return margins_; }
    bool overflowsMargins() const { return overflows_; }
    /// The most pixels to a cell at which it is soon painted.
    double finestPitch() const { return finestPitch_; }

    /// One layer on a clear ground. The last picture of each is kept.
    QImage pictureOf(bool overGrid, QSize size, const Easel& easel, const Theme& theme) const;
    /// The cells where it would swallow a digit or a note.
    CellSet busyCells(const Shape& shape, const Theme& theme) const;

private:
    struct Picture {
        Easel easel;
        QColor surface;
        QColor accent;
        QImage image;
    };

    std::vector<Piece> pieces_;
    std::map<int, Candidate> digits_;
    std::vector<std::pair<Location, Location>> outlines_;
    QMarginsF margins_;
    bool overflows_ = false;
    double finestPitch_ = 0;

    mutable std::mutex mutex_;
    mutable std::array<Picture, 2> pictures_;
    /// With the surface of the theme for which they were found.
    mutable std::pair<QColor, CellSet> busyCells_;
};

} // namespace nonet
