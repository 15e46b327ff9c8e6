#pragma once

#include "core/model/breach.h"

#include <QCoreApplication>

namespace nonet {

class Sketch;

/// The context of every rule's texts.
struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

/// How digits are written for the player: "7", and "a 7".
struct Spelling {
    QString (*digit)(Digit);
    QString (*aDigit)(Digit);
};

/// A breach, with all that it takes to say why it is one. The culprits are the breach's cells.
struct Broken {
    const Shape& shape;
    const Grid& grid;
    const Breach& breach;
    Spelling spelling;

    const Clue& clue() const { return shape.clues()[breach.clue]; }
    int count() const { return static_cast<int>(breach.cells.size()); }
    Digit digit(int culprit) const { return grid[breach.cells[culprit]]; }
    QString name(int culprit) const { return spelling.digit(digit(culprit)); }
    /// Among the clue's cells, from 0.
    int place(int culprit) const;
    /// Whether there are two culprits, and they follow each other in the clue.
    bool isOfNeighbours() const;
    /// Of the filled ones.
    int sumOf(std::span<const Cell> cells) const;
    bool areFilled(std::span<const Cell> cells) const;
};

/// All that Nonet knows of one rule. Each is a file in kinds/, and a row in table.cpp.
struct Rule {
    const ClueKind& kind;
    /// "Thermometer", for titles and lists, and "the thermometer", for the inside of a sentence.
    /// Both are yet to be translated.
    const char* name;
    const char* noun;
    /// What clues like this one demand on a board of that size, in whole sentences.
    QString (*statement)(const Clue& clue, int size);
    /// Why the clue is broken, or nothing where it can only be said that it cannot be completed.
    QString (*fault)(const Broken& broken);
    /// Typical clues for the top left of a 9x9 board, one for each statement that a summary needs.
    std::vector<Clue> (*examples)();
    /// A rule for the whole board draws only its illustration, at the top left of a 9x9 board.
    void (*draw)(const Clue& clue, Sketch& sketch);
    /// What a screen reader calls the clue at one of its places, where the name says too little.
    QString (*label)(const Clue& clue, int place, Spelling spelling) = nullptr;
};

/// In the order in which they are listed for people.
std::span<const Rule* const> allRules();
/// Null if there is none.
const Rule* findRule(std::string_view id);
const Rule& ruleOf(const Clue& clue);

QString nameOf(const Rule& rule);

/// One thing that a puzzle demands, and the clues that demand it.
struct Statement {
    const Rule* rule = nullptr;
    QString text;
    /// Indices into Shape::clues().
    std::vector<int> clues;
};

/// Each once, in the order of allRules().
std::vector<Statement> statementsOf(const Shape& shape);

} // namespace nonet
