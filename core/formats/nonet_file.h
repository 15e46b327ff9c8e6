#pragma once

// The .nonet file: see docs/nonet-file.md.

#include "core/formats/read.h"

class QJsonObject;

namespace nonet {

/// The latest. A file is written in the earliest version that can hold its game.
inline constexpr int nonetFileVersion = 5;

bool isNonetFile(const QJsonObject& root);
/// `text` is what `root` was parsed from, and gives an error its line. The moves are replayed, so
/// the record holds no game that play could not reach.
Entry readNonetFile(const QJsonObject& root, const QByteArray& text);
Entry readNonetFile(const QByteArray& text);
QByteArray writeNonetFile(const Record& record);

// The games database keeps the puzzle as a file without moves, and each move and detour as the
// file spells it.
QByteArray writeNonetMove(const Shape& shape, const TimedMove& move);
std::optional<TimedMove> readNonetMove(const Shape& shape, const QByteArray& text);
QByteArray writeNonetDetour(const Shape& shape, const Detour& detour);
std::optional<Detour> readNonetDetour(const Shape& shape, const QByteArray& text);

} // namespace nonet
