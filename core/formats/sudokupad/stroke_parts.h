#pragma once

#include "core/rules/strokes.h"

#include <QJsonArray>

#include <set>

namespace nonet::sudokupad {

/// Our strokes as the lines and shapes of SudokuPad, so that it shows a rule that it does not know.
class StrokeParts {
public:
    /// In the order in which they are drawn.
    void add(const Stroke& stroke);

    QJsonArray lines;
    QJsonArray underlays;
    QJsonArray overlays;

private:
    /// The clues that have had a line. What they draw after it must lie on top.
    std::set<int> lined_;
};

} // namespace nonet::sudokupad
