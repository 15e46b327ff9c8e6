#pragma once

#include "core/play/record.h"
#include "core/skill/showing.h"

#include <stop_token>

namespace nonet {

/// When the player looked at help, which a record does not say. Each is a value of movesMadeIn().
struct Glimpses {
    std::vector<int> hints;
    /// The first look at the steps of the whole solution.
    std::optional<int> steps;
};

/// With those that were undone, so that it never falls.
int movesMadeIn(const Record& record);

/// What a game shows of its player: see docs/skills.md. It has no date yet. It shows nothing if the
/// game was not timed, or the puzzle is not known to have one solution. Incomplete if stopped.
Sitting witness(const Record& record, const Glimpses& glimpses = {},
                const std::stop_token& stop = {});

} // namespace nonet
