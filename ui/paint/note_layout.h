#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/scene.h"

namespace nonet {

/// The place of one note.
struct NoteSpot {
    Candidate note;
    /// Centre or Corner.
    Layer layer = Layer::Centre;
    QPointF centre;
    /// Of its text.
    double size = 0;
    /// Of a ring or a disc round it.
    double radius = 0;
    /// False for a digit that is not noted, but has a mark or might be clicked.
    bool isNoted = false;
};

/// Where the notes of a scene lie, for the painter and the pointer alike. Each digit has its own
/// place in a cell, except above 9x9: there a cell with few notes packs them, and draws them large.
class NoteLayout {
public:
    /// Both must outlive it.
    NoteLayout(const BoardGeometry& geometry, const Scene& scene);

    /// The notes of an empty cell, and the digits that marks show in it.
    std::vector<NoteSpot> spotsIn(Cell cell) const;
    /// Where the candidate is, or else its own place.
    NoteSpot spotOf(Candidate candidate) const;
    /// The note under a point, or the digit whose empty place that is.
    std::optional<NoteSpot> spotAt(QPointF point) const;

    /// The cell's centre notes as they are shown: perhaps an explanation's, or the puzzle's.
    Digits centreNotesIn(Cell cell) const { return cells_[cell].centre; }
    // The player's marks, as far as they show.
    Digits colouredIn(Cell cell) const { return cells_[cell].coloured; }
    Digits markedIn(Cell cell) const { return cells_[cell].marked; }
    const std::vector<DrawnLink>& links() const { return links_; }

private:
    struct Content {
        Digits centre;
        Digits corner;
        Digits coloured;
        /// Those that a mark needs a place for, noted or not.
        Digits marked;
    };

    void takeExplanation();
    void takePlayersMarks();
    Digits inCentre(Cell cell) const;
    bool isPacked(Cell cell) const;
    QRectF ownPlaceOf(Candidate candidate) const;
    QRectF packedPlaceOf(Candidate candidate) const;
    NoteSpot centreSpot(Candidate candidate, const QRectF& place) const;
    NoteSpot cornerSpot(Candidate candidate) const;

    const BoardGeometry& geometry_;
    const Scene& scene_;
    CellMap<Content> cells_;
    std::vector<DrawnLink> links_;
    /// Notes of two figures need a gap between them.
    double textScale_;
};

} // namespace nonet
