#pragma once

#include "tests/ui/support/player.h"

class QMenuBar;

namespace nonet::test {

/// Visits the main window in its several states, and every dialog that a menu opens, in any
/// language. `inspect` returns what is wrong with one; the tour returns it all, with where it was.
QStringList tour(Player& player, const std::function<QStringList(QWidget& window)>& inspect);

/// Those that can be chosen as the game stands.
QList<QAction*> actionsThatOpenWindows(const QMenuBar& bar);

/// The window's own visible widgets, without those of the windows that it has opened.
QList<QWidget*> partsOf(const QWidget& window);
/// For a message: "QPushButton “Hint”".
QString describe(const QWidget& widget);

} // namespace nonet::test
