#pragma once

#include "core/model/random.h"
#include "core/play/record.h"

#include <QStringList>

namespace nonet::test {

enum class Table : std::uint8_t { Classic, Killer, AsDrawn, Large, Finished, Flawed, AnyRules };
inline constexpr int tableCount = 7;

/// A game of this kind. Unless it is finished, it has a checkpoint and moves to undo and redo.
Record gameFor(Table table, Random& random);

/// Several puzzles, and a line that is none.
QString listOfPuzzles();
/// A puzzle in some format, a list, or rubbish.
QString anyClipboardText(Random& random);
/// Puts files to open into the folder.
void furnish(const QString& folder);

} // namespace nonet::test
