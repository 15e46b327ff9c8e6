#pragma once

#include "core/explain/artwork/passage.h"
#include "core/model/artwork.h"

#include <QCoreApplication>

namespace nonet {

/// The parts from which a screen reader's account of a drawing is made. All of it is plain text.
/// Sides and ways are steps, such as {-1, 0} for up.
class ArtworkWords {
    Q_DECLARE_TR_FUNCTIONS(ArtworkWords)

public:
    // Things: "a line in purple, leading north and east".

    static QString line(const art::Line& line, const std::set<Location>& ways = {});
    /// `way` is that in which its head points.
    static QString arrowHead(const art::Line& arrow, Location way);
    static QString patch(art::Colour fill);
    static QString shading(art::Colour fill);
    static QString tile(const art::Tile& tile);
    static QString text(const std::string& text);
    static QString cage(const art::Cage& cage, const std::set<Location>& ways);
    static QString cageLabel(const std::string& label);

    // Sentences.

    /// In a cell, or on one of its sides or corners.
    static QString at(Location side, const QString& thing);
    /// Outside the board, on this side of a cell.
    static QString beyond(Location side, const QString& thing);
    static QString underFog();
    static QString more();

private:
    static QString nameOf(art::Colour colour);
    static QString namesOf(const std::set<Location>& ways);
};

} // namespace nonet
