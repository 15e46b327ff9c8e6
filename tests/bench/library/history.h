#pragma once

#include <QString>

namespace nonet::bench {

/// Stores so many games, as years of play would have left them. Every run makes the same ones.
void makeHistory(const QString& folder, int games);
/// The same games, without their detours, in a database of schema version 1.
void copyAsVersion1(const QString& fromFolder, const QString& toFolder);

} // namespace nonet::bench
