#pragma once

// How a commit reaches the disk: see docs/storage.md.

#include "core/store/sqlite.h"

namespace nonet {

enum class Journal : std::uint8_t {
    /// Readers hold up no move. It needs memory that every user of the file shares.
    WriteAhead,
    /// Needs only file locks, and so is safe on a network.
    Rollback,
};

/// By the name of the file system. One that is not known to be local may be another machine's.
Journal journalFor(const QByteArray& fileSystem);

/// Brings the database to the present schema, and has every later commit wait for the disk.
void openForWriting(const Sqlite& database, Journal journal);

/// Moves the write-ahead log into the database, so that the file is whole by itself: it can be
/// copied, and another put in its place meets no stale log. It gives way to any reader.
void emptyLog(const Sqlite& database);

} // namespace nonet
