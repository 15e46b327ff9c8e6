#pragma once

#include "core/recognise/survey/mark.h"

namespace nonet::recognition {

/// Marks that are to become clues.
struct Draft {
    const ClueKind& kind;
    const Shape& shape;
    /// Empty for a rule that is not drawn.
    std::span<const Mark> marks;
    /// What the text gives, such as the gap of a whisper.
    std::optional<int> number;
};

/// Empty if the marks cannot mean it.
using Builder = std::vector<Clue> (*)(const Draft& draft);

/// One thing that a setter can mean: how it is drawn, and how it is put into words.
///
/// The patterns are regular expressions over the plain words of text/plain_words.h. In `words`,
/// " ; " parts the ways to say it, " & " parts what a sentence must all have, and "!" starts what
/// it must lack.
struct Meaning {
    const char* rule;
    Builder build;
    /// The form and the colours that mean it by custom, and further forms that can.
    Form form;
    Hues hues;
    Forms otherForms;
    const char* words;
    /// The words of weight that are natural in such a sentence. Any other may change the rule.
    const char* vocabulary;
    /// Captures the number of a variety.
    const char* numberWords = nullptr;
    /// For a rule that shares its id with another: what to call it, yet to be translated, and the
    /// first number of its clues.
    const char* name = nullptr;
    std::optional<int> firstNumber;
    /// For a negative constraint: the marks that make its exceptions, in the colours of `hues`.
    std::optional<Form> exceptions;

    bool suits(Form drawn) const { return drawn == form || otherForms.has(drawn); }
    bool isVarietyOf(const Meaning& other) const
    {
        return std::string_view(rule) == other.rule && form == other.form
            && firstNumber == other.firstNumber;
    }
    bool isCustomFor(const Kind& kind) const { return kind.form == form && hues.has(kind.hue); }
};

std::span<const Meaning> allMeanings();
/// The row that a claimed clue belongs to.
const Meaning& meaningOf(const Clue& clue, const Shape& shape);

} // namespace nonet::recognition
