#pragma once

#include "core/explain/clues/voice.h"

// What the voices of several rules have in common.

namespace nonet::reasons {

/// What a pairing forbids, apart from a repeat.
QString barredBy(const Pairing& pairing);
QString besideConsecutive(const Pairing& pairing);
QString kindByHeight(Digits digits, int size);
QString kindByParity(Digits digits, int size);

} // namespace nonet::reasons
