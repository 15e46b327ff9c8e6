#pragma once

#include "core/recognise/theories.h"

namespace nonet::recognition {

struct Trusted {
    Puzzle puzzle;
    /// Empty for a puzzle that is taken at its word.
    Grid solution;
    bool dropsDrawings = false;
    bool dropsAnswer = false;
};

/// The puzzle under rules that can be trusted, if there are any. `hasLooseEnds` says that the link
/// holds something that is neither in the artwork nor in the text, and may be a rule.
std::optional<Trusted> trustedRules(const Dossier& dossier, const Facts& facts, bool hasLooseEnds,
                                    const std::stop_token& stop);

} // namespace nonet::recognition
