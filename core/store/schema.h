#pragma once

#include "core/store/sqlite.h"

namespace nonet {

/// Brings a new or older database to the present schema, and leaves a newer one untouched.
void migrate(const Sqlite& database);

/// Makes an older database that is open read-only look like one of the present schema.
void migrateInMemory(const Sqlite& database);

/// Throws if the database is of a newer version.
void requireKnownSchema(const Sqlite& database);

// For building a database of an older version, a step at a time.
void migrateOnce(const Sqlite& database);
bool isOfPresentVersion(const Sqlite& database);

/// Whether the file's tables or columns are not those of its version. A stray byte can do that, and
/// leave a file that SQLite finds sound.
bool hasGarbledSchema(const QString& path);

} // namespace nonet
