#pragma once

#include "core/store/sqlite.h"

#include <stop_token>

namespace nonet {

/// For a database that came from outside, or from a damaged file. It replays every game, erases
/// those that cannot be played with their progress, and trusts no column that can be worked out.
/// Returns how many games it erased.
int dropDamaged(const Sqlite& copy, const std::stop_token& stop);

} // namespace nonet
