#pragma once

// What a chooser may offer: the requests that are not refused out of hand.

#include "core/generate/request.h"

namespace nonet {

/// Those that a puzzle of these rules and this size can be asked to need, the simplest first. The
/// rules must come in that size.
std::vector<Technique> techniquesOnOffer(Variant variant, int size);

/// In rising order. Empty unless the scale is defined for such a board.
std::vector<Rating> ratingsOnOffer(Variant variant, int size);

/// A technique that is dealt from stock leaves no choice of symmetry.
bool allowsSymmetry(Technique technique);

} // namespace nonet
