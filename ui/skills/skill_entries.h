#pragma once

// The entries of progress that the model is made from: see docs/storage.md.

#include "core/skill/witness.h"
#include "core/store/progress_entry.h"
#include "core/store/reports.h"

namespace nonet {

namespace skillKinds {
inline constexpr auto evidence = "evidence";
inline constexpr auto glimpse = "glimpse";
inline constexpr auto practice = "try";
inline constexpr auto statement = "stated";
inline constexpr auto notice = "notice";
} // namespace skillKinds

/// Its key is empty, so a game has one.
ProgressEntry evidenceEntry(const RecentGame& game, const Sitting& sitting);
/// Whether it was made from the game as that now stands.
bool isEvidenceOf(const ProgressEntry& entry, const RecentGame& game);
ProgressEntry practiceEntry(const Sitting& sitting);
/// Of either kind.
Sitting sittingIn(const ProgressEntry& entry);

ProgressEntry hintEntry(const QString& game, const Record& record);
ProgressEntry stepsEntry(const QString& game, const Record& record);
Glimpses glimpsesOf(const QString& game, const ProgressEntries& entries);

ProgressEntry statementEntry(Level level);
std::optional<Level> levelStatedIn(const ProgressEntries& entries);

} // namespace nonet
