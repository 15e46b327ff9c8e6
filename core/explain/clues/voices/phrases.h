#pragma once

#include "core/explain/clues/voice.h"

// What the voices of several rules have in common.

namespace nonet::reasons {

/// What a pairing forbids, apart from a repeat.
QString barredBy(const Pairing& pairing);
/// How a digit of this kind bears on a cell of a line on which three kinds take turns.
QString inThrees(const QString& kind, bool isSameKind);
QString kindByHeight(Digits digits, int size);
QString kindByParity(Digits digits, int size);

} // namespace nonet::reasons
