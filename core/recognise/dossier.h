#pragma once

// The drawings, the claims and the text of a puzzle, laid side by side.

#include "core/recognise/text/passages.h"

namespace nonet::recognition {

/// Why a kind of drawing might have a meaning, from the weakest ground up.
enum class Ground : std::uint8_t {
    Form,
    Custom,
    /// A passage that is not wholly understood has its words.
    Hint,
    Claim,
    Statement,
};

/// What a kind of drawing might mean, as clues that the board admits.
struct Reading {
    Said said;
    std::vector<Clue> clues;
    Ground ground = Ground::Form;
    bool isClaimed = false;
    bool isCustom = false;
};

/// A kind of drawing, or a rule for the whole board that is stated or claimed.
struct Topic {
    Kind kind;
    /// The likeliest first.
    std::vector<Reading> readings;
    /// The worst grasp of a passage that speaks of it.
    Grasp grasp = Grasp::Whole;
    /// The passages that gave it a reading: indices into RulesText::passages.
    std::vector<int> sources;
    /// The text leaves open whether it is meant at all.
    bool isOptional = false;
};

struct Dossier {
    RulesText text;
    std::vector<Topic> topics;
    /// The text states a rule for drawings that were not found.
    bool lacksDrawings = false;
    /// The worst grasp of a passage that states no known rule and speaks of no topic.
    Grasp strayGrasp = Grasp::Whole;
};

/// The shape has the houses. It runs no solver.
Dossier dossierOf(const Shape& shape, const AsDrawn& drawn, const std::string& rulesText);

} // namespace nonet::recognition
