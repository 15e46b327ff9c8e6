#pragma once

// A name can carry the cells that it stands for through tr().arg(), lists and inflection, as
// characters of Unicode's private use area. Sentence::fromMarkup takes them out again.

#include "core/model/cell_set.h"

#include <QString>

namespace nonet {

/// Words that stand for cells.
struct Mention {
    qsizetype start = 0;
    qsizetype end = 0;
    std::vector<Cell> cells;
    bool operator==(const Mention&) const = default;
};

/// Plain text, and the mentions in it: in order, and never overlapping.
struct MentioningText {
    QString text;
    std::vector<Mention> mentions;

    /// Of names within names, the outermost counts.
    static MentioningText decoded(const QString& encoded);
    QString encoded() const;
};

/// The words, carrying the cells. They must reach the player through a Sentence or polished().
QString mentioning(const QString& words, std::span<const Cell> cells);

} // namespace nonet
