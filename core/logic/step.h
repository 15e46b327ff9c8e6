#pragma once

#include "core/logic/evidence.h"
#include "core/logic/inference.h"
#include "core/logic/position.h"
#include "core/logic/technique.h"

#include <functional>
#include <stop_token>

namespace nonet {

/// One deduction. It is data: core/explain words it, and ui/board draws it.
struct Step {
    Technique technique{};
    std::vector<Candidate> placed;
    std::vector<Candidate> removed;
    /// What a pattern consists of.
    Evidence evidence;
    /// How a chain or a net runs.
    Reasoning reasoning;
    /// The candidates whose absence the step relies on. A hint follows these back from a digit to
    /// find the earlier steps that it needs. A value, once placed, is no longer a candidate either,
    /// so a step that relies on one lists it here.
    std::vector<Candidate> premises;
    /// About how many words its particulars add to the usual ones of its technique and its links.
    int extraWords = 0;
    /// For a net: how many facts the search for it went through.
    std::int64_t work = 0;
    /// For twins, such as a Siamese fish: the two steps that this one joins.
    std::vector<Step> twins;
};

/// Receives each step that a finder comes across, simplest first, and returns whether to go on.
using StepSink = std::function<bool(Step&&)>;

/// A technique is a function of this type. It changes nothing, and returns soon once asked to stop.
using Finder = void (*)(const Position& position, const StepSink& sink,
                        const std::stop_token& stop);

} // namespace nonet
