#pragma once

#include "tests/studio/position.h"

#include <QImage>

namespace nonet::test {

/// How a newspaper or an app draws a grid. None of this is shared with Nonet's own painter.
struct Printer {
    /// By default, one that the networks were not trained on.
    QString typeface = QStringLiteral("Noto Sans CJK JP");
    int cellSide = 64;
    bool isBold = false;
    bool isDark = false;
    bool hasOuterLine = true;
    /// A selected cell, with its row and its column.
    bool hasHighlights = false;
    /// Entries and notes are drawn with a pen, not typed.
    bool isByHand = false;
    QColor pen = QColor(40, 80, 200);
};

QImage printed(const Attempted& position, const Printer& printer, Random& random);
QImage crossword(int size, int cellSide, Random& random);
/// Side by side under a headline, with columns of text round them.
QImage newspaper(const std::vector<QImage>& grids, Random& random);

} // namespace nonet::test
