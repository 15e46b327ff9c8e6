#pragma once

// What is not known of a puzzle as drawn, and how the player can settle it.

#include "core/model/puzzle.h"

#include <QStringList>

#include <stop_token>

namespace nonet {

struct Rule;

/// One thing that drawings can mean.
struct Sense {
    const Rule* rule = nullptr;
    /// What sets a variety of the rule apart, such as the gap of a Dutch whisper.
    std::vector<int> numbers;
    /// Translated: "Dutch whisper".
    QString name;
    bool operator==(const Sense&) const = default;
};

/// Drawings that look alike, and so mean the same.
struct DrawingKind {
    /// Translated, for a list: "Lines (purple)".
    QString name;
    /// Indices into AsDrawn::artwork.
    std::vector<int> elements;
    /// The cells that they lie on or point at.
    CellSet cells;
    /// What they could mean by their form, the likeliest first.
    std::vector<Sense> senses;
    /// An index into `senses`, if the text or the link says which.
    std::optional<int> guess;
    /// The puzzle's sure rules have it.
    bool isChecked = false;
};

struct OpenQuestions {
    std::vector<DrawingKind> kinds;
    /// The setter's sentences that seem to state a rule, and that Nonet does not check.
    QStringList uncheckedSentences;
    /// The rules for the whole board that the text or the link states, checked or not.
    std::vector<const Rule*> boardRules;
};

/// It runs no solver, and is quick.
OpenQuestions openQuestionsOf(const Puzzle& asDrawn, const std::string& rulesText);

/// What the player says that a puzzle's rules are.
struct Telling {
    /// For each of OpenQuestions::kinds, an index into its senses, or nothing for a decoration.
    std::vector<std::optional<int>> senses;
    std::vector<const Rule*> boardRules;
};

enum class Disproof : std::uint8_t {
    NoSolution,
    SeveralSolutions,
    BreaksAnswer,
    /// The search ran out of its bound, or was stopped.
    Undecided,
};

/// The same cells and givens under the rules as told, if those prove out. Only fog keeps the
/// result as drawn.
Result<Puzzle, Disproof> proveTelling(const Puzzle& asDrawn, const std::string& rulesText,
                                      const Telling& telling, const std::stop_token& stop = {});

} // namespace nonet
