#pragma once

#include <QString>

#include <stop_token>

namespace nonet {

/// What came of a damaged database. Games that the library does not list are not counted.
struct Salvage {
    int rescued = 0;
    int lost = 0;
    /// False if the damage is so wide that games may have gone without a trace.
    bool isCountExact = true;
};

/// Makes a new database at `path` of every sound game and entry of progress in the damaged one,
/// which it only reads. It goes page by page, and so needs no header, schema or index. It blocks,
/// and throws StoreError. The new file has not been synced to the disk. If it is stopped, its
/// result is of no use.
Salvage salvage(const QString& damagedPath, const QString& path, const std::stop_token& stop = {});

} // namespace nonet
