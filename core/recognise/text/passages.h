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
    /// Its words of weight are those of its meanings, but it has others that rules seldom have.
    Loose,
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
    /// It says, in so many words, that rows and columns hold each digit once.
    bool statesHouses = false;
    bool speaksOfBulbs = false;
    /// Clues may lie, or digits count as other values, so that no clue can be taken at its word.
    bool unsettlesClues = false;
    /// A passage that is not understood speaks of values, or of clues in general.
    bool mayBendClues = false;
    bool unsettlesRegions = false;
    /// Rows and columns may not hold each digit once.
    bool unsettlesHouses = false;

    Grasp worstGrasp() const
    {
        return passages.empty() ? Grasp::Whole
                                : std::ranges::max(passages, {}, &Passage::grasp).grasp;
    }
    bool isUnderstood() const { return worstGrasp() <= Grasp::Loose; }
};

/// For a board with that many digits.
RulesText readRulesText(const QString& text, int size);

} // namespace nonet::recognition
