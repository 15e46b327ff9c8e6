#pragma once

#include "ui/desk/settings.h"

class QAction;
class QPushButton;

namespace nonet {

/// The side of a bar's small buttons, and the gap between them.
int chipSide();
inline constexpr int chipGap = 3;

/// A small button for a bar under the board. `name` is its tool tip and what a screen reader says.
QPushButton* makeChip(QWidget& bar, const QString& name);
/// One that triggers the action, and is named, checked and enabled as that is.
QPushButton* makeChip(QWidget& bar, QAction& action);
/// One that puts its bar away, by turning this preference off.
QPushButton* makeClosingChip(QWidget& bar, const QString& name, Settings& settings,
                             bool Preferences::*isShown);

} // namespace nonet
