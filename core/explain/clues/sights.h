#pragma once

#include "core/model/cell.h"

#include <vector>

// The count of a skyscraper clue, as a person checks it: by pointing at those that are seen. A
// line is the heights that each cell can have, from the clue inwards.

namespace nonet::reasons {

struct Sight {
    enum class Kind : std::uint8_t {
        /// The one of this height, wherever it stands.
        Height,
        /// The one at this place.
        Place,
        /// The tallest up to this place.
        Tallest,
    };

    Kind kind{};
    Digits heights;
    int place = 0;
};

/// Different skyscrapers that are all sure to be seen, lowest first. There may be more.
std::vector<Sight> sureSightsOf(std::vector<Digits> line);
/// Few skyscrapers besides which none can be seen.
std::vector<Sight> possibleSightsOf(std::vector<Digits> line);

} // namespace nonet::reasons
