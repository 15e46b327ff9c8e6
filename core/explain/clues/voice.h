#pragma once

#include "core/explain/names.h"

namespace nonet::reasons {

/// The context of what each rule says in its own words.
struct Voices {
    Q_DECLARE_TR_FUNCTIONS(Voices)
};

/// One cell limits another that its clue pairs it with.
struct Pairing {
    const Shape& shape;
    const Clue& clue;
    /// What the first can be, which has just been said, and what that allows the other.
    Digits own;
    Digits allowed;
    /// The other cell's name.
    QString other;
};

/// One side of a sum.
struct SumSide {
    const Shape& shape;
    const Names& names;
    const Clue& clue;
    int index = 0;
    std::span<const Cell> cells;
};

/// The words in which one rule's players give the reasons that several rules share. A rule has
/// those that its ideas in core/logic/clues/table.cpp call for. Each is a file in voices/, and a
/// row in its table.cpp. The texts are yet to be translated.
struct Voice {
    std::string_view rule;
    /// The rule, where it has a simpler form on some boards. Empty on the others.
    QString (*plainly)(const Shape& shape) = nullptr;
    /// What the clue shows in the cell that is named.
    QString (*mark)(const Clue& clue, const QString& cell) = nullptr;
    /// How a cell's digit bears on its partner's.
    QString (*partner)(const Pairing& pairing) = nullptr;
    /// Why these digits have no partner at all.
    QString (*lonely)(const Clue& clue, Digits digits) = nullptr;
    /// Why other cells are higher than the one just named, or lower.
    const char* above = nullptr;
    const char* below = nullptr;
    /// Why digits that may stay the same must change after all.
    const char* rises = nullptr;
    /// Why the cells %1 hold one digit.
    const char* equal = nullptr;
    /// Why the cell %1, which is number %2 of the %3 on a line, cannot go too low or too high.
    const char* place = nullptr;
    /// The same for all of a line at once.
    const char* places = nullptr;
    /// "the shaft"
    QString (*side)(const SumSide& side) = nullptr;
    /// The cell %1, which is the other of a side's two.
    const char* mate = nullptr;
    /// Why two sides of several cells are compared, where the rule does not say so itself.
    const char* alike = nullptr;
    /// "a low digit (1, 2 or 3)"
    QString (*kind)(Digits digits, int size) = nullptr;
    /// How the kinds follow each other.
    const char* turns = nullptr;
    /// Why the clue must hold the digit %1.
    const char* needs = nullptr;
    /// The same for a clue whose numbers are digits that it holds.
    const char* lists = nullptr;
    /// What this clue is called, where its rule's noun covers several marks.
    QString (*noun)(const Clue& clue) = nullptr;
};

const Voice& voiceOf(const Clue& clue);
/// What the clue demands, with nothing that does not arise on this board.
QString statementOn(const Shape& shape, const Clue& clue);
/// "Look at the sandwich of 20, to the left of row 3", for a clue outside the grid.
QString pointingOutside(const Shape& shape, const Names& names, int clue);

} // namespace nonet::reasons
