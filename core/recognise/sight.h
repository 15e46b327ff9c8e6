#pragma once

#include "core/recognise/open_questions.h"

namespace nonet {

/// Whether the fog, if there is any, has let out some of these drawings.
inline bool isInSight(const DrawingKind& kind, const Shape& shape)
{
    const std::optional<Fog>& fog = shape.asDrawn()->fog;
    return !fog || kind.cells.empty() || !(kind.cells & CellSet(fog->clearAtFirst)).empty();
}

/// Whether the player could bring the puzzle under rules that Nonet knows, by telling them.
inline bool canBeTold(const Shape& shape)
{
    return shape.asDrawn() && !shape.asDrawn()->isProved && shape.hasHouses();
}

} // namespace nonet
