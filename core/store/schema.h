#pragma once

#include "core/store/sqlite.h"

namespace nonet {

/// Brings a new or older database to the present schema, and leaves a newer one untouched.
void migrate(const Sqlite& database);

/// Makes an older database that is open read-only look like one of the present schema.
void migrateInMemory(const Sqlite& database);

/// Throws if the database is of a newer version.
void requireKnownSchema(const Sqlite& database);

} // namespace nonet
