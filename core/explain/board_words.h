#pragma once

#include "core/explain/sentence.h"
#include "core/play/diagnosis.h"

#include <QCoreApplication>

namespace nonet {

/// What the window says about the board as it stands.
class BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)

public:
    /// What the board marks about a value.
    struct Flags {
        bool inConflict = false;
        bool isWrong = false;
        bool isOnTrial = false;
        bool operator==(const Flags&) const = default;
    };

    /// For a screen reader: "Row 1, column 3: 5, conflict".
    static QString cell(const Puzzle& puzzle, Cell cell, const CellState& state, Flags flags);
    static QString hiddenCell(Location location);
    static QString gap(Location location);

    /// "Row 4 already has a 3." It speaks of a conflict at `cursor` if there is one, and is empty
    /// if there is none anywhere.
    static QString conflict(const Shape& shape, const Grid& values, Cell cursor);
    /// Speaks of the wrong entry at `cursor`, or else of the first. Empty if there is none.
    static QString wrongEntry(const Shape& shape, const Grid& values, const CellSet& wrong,
                              Cell cursor);
    /// For a player who has asked not to be shown where.
    static QString fullButWrong();
    /// What a player should know of a puzzle that does not have exactly one solution.
    static Sentence solvability(const Puzzle& puzzle, Solvability solvability);

    /// "Classic 9×9"
    static QString rules(const Shape& shape);
    /// "9×9 with 4 rules", where their names would not fit.
    static QString rulesInBrief(const Shape& shape);
    static QStringList ruleNames(const Shape& shape);
    /// "Sunrise, by Ada", or as much of it as is known.
    static QString credit(const Details& details);
    /// "6:42", "1:06:42"
    static QString duration(Milliseconds elapsed);
};

} // namespace nonet
