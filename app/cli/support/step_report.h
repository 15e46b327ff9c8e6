#pragma once

#include "app/cli/support/reply.h"
#include "core/logic/path.h"
#include "core/play/record.h"

namespace nonet::cli {

// What `hint` and `steps` share.

struct StepSearch {
    enum class Aim : std::uint8_t {
        Instances, ///< each step starts from the position given, not where the one before it ends
        Digit,     ///< the steps end in a digit; if there are none, the solver is to give one
        Solution,  ///< the steps are meant to fill the grid
    };

    Aim aim{};
    /// Hands over the steps in order, so that none need be kept once it is worded.
    std::function<void(const Position&, const PathOptions&, const StepSink&)> run;
};

Option notationOption();
Option notesOption();

/// Searches the position that a record has reached and words the steps. A position with a mistake
/// or no solution gets the reason instead, and one with several a warning.
void reportSteps(const Record& record, const Arguments& arguments, const StepSearch& search,
                 Reply& reply);

} // namespace nonet::cli
