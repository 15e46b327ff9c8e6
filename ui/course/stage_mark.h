#pragma once

#include "core/course/progress.h"

#include <QIcon>

namespace nonet {

struct Theme;

/// A ring that fills with each step: a ticked disc once complete, and a bare tick if skipped.
QIcon stageMarkOf(const StageProgress& progress, const Theme& theme, int size);

} // namespace nonet
