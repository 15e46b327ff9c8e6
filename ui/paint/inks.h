#pragma once

#include "core/rules/strokes.h"
#include "ui/paint/theme.h"

namespace nonet {

/// Opaque, but for Ink::None. A pale ink is as strong as the theme's notes and entries allow.
QColor colourOf(Ink ink, const Theme& theme);

/// Thin lines as a tint, so that they show on fog and on any colour of a setter's.
QColor gridTintOf(const Theme& theme);
/// The cells under fog, and the strokes across them.
QColor fogColourOf(const Theme& theme);
QColor hatchColourOf(const Theme& theme);

/// As WCAG defines it: from 1 to 21.
double contrastBetween(const QColor& one, const QColor& other);

} // namespace nonet
