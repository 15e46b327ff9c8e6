#pragma once

#include "core/recognise/meaning.h"

#include <QString>

namespace nonet::recognition {

struct Said {
    const Meaning* meaning = nullptr;
    std::optional<int> number;
    bool operator==(const Said&) const = default;
};

/// How much of a passage is understood.
enum class Grasp : std::uint8_t {
    /// It states its meanings, and no more.
    Whole,
    /// It seems to demand something else, or something more.
    Doubtful,
    /// It has a word that belongs to no rule that Nonet knows.
    Alien,
};

/// A sentence, or a part of one, that seems to state a rule.
struct Passage {
    /// The whole sentence, as the setter wrote it.
    QString sentence;
    Grasp grasp = Grasp::Whole;
    std::vector<Said> said;
    /// The drawings and colours that it speaks of, and colours that some would call by those names.
    Forms forms;
    Hues hues;
    Hues nearHues;
};

struct RulesText {
    std::vector<Passage> passages;
    /// It says nothing at all of rules, not even that the normal ones apply.
    bool isSilent = true;
    bool speaksOfHouses = false;
    bool speaksOfBulbs = false;
    /// Clues may lie, or digits count as other values, so that no clue can be taken at its word.
    bool unsettlesClues = false;
    bool unsettlesRegions = false;
    /// Rows and columns may not hold each digit once.
    bool unsettlesHouses = false;

    bool has(Grasp grasp) const { return std::ranges::count(passages, grasp, &Passage::grasp) > 0; }
    bool isUnderstood() const { return !has(Grasp::Doubtful) && !has(Grasp::Alien); }
};

/// For a board with that many digits.
RulesText readRulesText(const QString& text, int size);

} // namespace nonet::recognition
