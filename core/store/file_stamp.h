#pragma once

#include <QString>

namespace nonet {

/// Shows whether a file has been deleted, replaced or written to. It never opens the file: closing
/// it again would drop the locks that SQLite holds on it.
struct FileStamp {
    /// All zero if there is no such file.
    static FileStamp of(const QString& path);

    bool isSameFileAs(const FileStamp& other) const
    {
        return device == other.device && inode == other.inode;
    }
    bool operator==(const FileStamp&) const = default;

    quint64 device = 0;
    quint64 inode = 0;
    qint64 size = 0;
    qint64 writtenAt = 0;
};

} // namespace nonet
