#pragma once

#include "ui/desk/settings.h"

class QAction;
class QMenu;

namespace nonet {

/// An entry that turns a preference on and off, and is ticked while it is on.
QAction* addSwitch(QMenu& menu, const QString& text, Settings& settings, bool Preferences::*member);

} // namespace nonet
