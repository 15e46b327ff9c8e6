#pragma once

#include "app/cli/support/reply.h"
#include "core/logic/path.h"
#include "core/play/record.h"

namespace nonet::cli {

// What `hint` and `steps` share.

struct StepList {
    std::vector<Step> steps;
    /// Each step starts from the position given, not from where the one before it ends.
    bool alternatives = false;
    /// The steps end in a digit. If there are none, the solver is to give one instead.
    bool owesDigit = false;
    /// The steps are meant to fill the grid.
    bool owesSolution = false;
};

using StepSearch = std::function<StepList(const Position&, const PathOptions&)>;

Option notationOption();
Option notesOption();

/// Searches the position that a record has reached and words the steps. A position with a mistake
/// or no solution gets the reason instead, and one with several a warning.
void reportSteps(const Record& record, const Arguments& arguments, const StepSearch& search,
                 Reply& reply);

} // namespace nonet::cli
