#pragma once

// How two copies of one game are related.

#include "core/store/stored_game.h"

#include <optional>

namespace nonet {

/// Whether `later` is `earlier`, or that game played on. It then has every move ever made in
/// `earlier`, if only as a detour.
bool continues(const Record& later, const Record& earlier);

/// The same for a game or a draft. A draft has no moves, and continues only its exact copy.
bool continues(const StoredGame& later, const StoredGame& earlier);

/// The opened game with all that either copy knows, if both have the same moves.
std::optional<Record> reunite(const Record& stored, Record opened);

} // namespace nonet
