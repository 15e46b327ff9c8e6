#pragma once

#include "core/model/puzzle.h"
#include "core/rules/rule.h"
#include "ui/paint/theme.h"

#include <QRectF>

class QPainter;

namespace nonet {

/// A few cells of a 9x9 board with one clue.
struct RuleSample {
    /// Its givens keep the clue, and may reach beyond the cells that are shown.
    Puzzle puzzle;
    /// In cells, with any outside clue.
    QRectF shown;
};

RuleSample sampleOf(const Rule& rule, const Clue& like);

/// Paints a few cells that show the rule as it holds for clues like `like`, with digits that keep
/// it, as large as fits in the middle of `area`. It is legible from about 72 by 54 pixels.
void paintRulePicture(QPainter& painter, const QRectF& area, const Theme& theme, const Rule& rule,
                      const Clue& like);

} // namespace nonet
