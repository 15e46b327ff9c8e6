#pragma once

// The hints that have no step to tell.

#include "core/explain/hints/hint_script.h"

namespace nonet {

QString placeLabel(Digit digit);
/// The digit in full size, in its framed cell.
Marks marksOfDigit(Candidate digit);

/// A hint that only says something.
HintStep remarkStep(const QString& title, const std::vector<Sentence>& paragraphs);

/// A digit of the solution, and where it comes from. Without a solution, it says why there is none.
HintStep givenDigitHint(const Position& position, const Diagnosis& diagnosis,
                        const HintOptions& options);

/// For Footing::DeadEnd.
HintStep deadEndHint(const Position& position);

} // namespace nonet
