#pragma once

#include <QStringList>

#include <vector>

namespace nonet {

/// Games that were deleted together, and come back together.
struct Deletion {
    QStringList ids;
    /// The one of them that was on the table, and the game that took its place.
    QString fromTable;
    QString standIn;
};

/// Those that can be undone, the latest last.
using Deletions = std::vector<Deletion>;

} // namespace nonet
