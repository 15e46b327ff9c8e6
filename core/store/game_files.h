#pragma once

// Saving games as .nonet files when the database will not have them.

#include "core/formats/atomic_write.h"
#include "core/store/game_store.h"

namespace nonet {

/// The path itself if nothing is there, or else the first free one of "name-2.nonet" and so on.
QString freeNameLike(const QString& path);

/// It blocks. Afterwards the game is no longer among the store's unstored().
[[nodiscard]] std::optional<WriteError> saveGameFile(GameStore& store, const StoredGame& game,
                                                     const QString& path);

} // namespace nonet
