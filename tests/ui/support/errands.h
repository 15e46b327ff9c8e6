#pragma once

#include "tests/support/disk.h"
#include "tests/ui/support/player.h"

class QMimeData;

namespace nonet::test {

// Two puzzles with one solution each. In the first, r1c3 is empty and takes a 4.
inline const QString newspaper =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
inline const QString tiny = "1..4.4..2.4.4..1";

QString givensOnTable(Player& player);

/// Triggers the first action with this object name, wherever in the window it is.
void trigger(QObject& within, const QString& name);
void paste(Player& player, const QString& text);
/// Whether the window took it.
bool drop(Player& player, const QMimeData& data);
/// Waits for a file dialog, types the path into it and presses Enter.
void answerFileDialog(Player& player, const QString& path);

/// Waits until it shows and has the keyboard, and ends the test if it never does.
template <class Dialog>
Dialog& awaitDialog(Player& player)
{
    const auto isUp = [&] {
        return player.dialog<Dialog>() && QApplication::activeWindow() == player.dialog<Dialog>();
    };
    if (!QTest::qWaitFor(isUp, 30'000))
        qFatal("No dialog came. The card says: %s", qUtf8Printable(player.said()));
    return *player.dialog<Dialog>();
}

/// Gives the keyboard back after a dialog, as a window manager would.
void returnToWindow(Player& player);

} // namespace nonet::test
