#pragma once

// Rules that a text leaves unsaid, or only names. They are taken only if they give one solution to
// a puzzle that has no single solution without them.

#include "core/formats/found.h"

namespace nonet {

/// Gives a classic puzzle these rules if it needs them, and says whether it did.
bool adoptIfNeeded(Record& record, const ShapePtr& shape);
/// The same for a variant that the leftover words name, such as "Sudoku X".
bool adoptNamedVariant(Found& found);

enum class BoxHint : std::uint8_t { None, SidesAreStated };
/// For a grid that does not show its boxes, which need not be the usual ones.
void fitBoxes(Found& found, BoxHint hint = BoxHint::None);

} // namespace nonet
