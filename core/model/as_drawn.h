#pragma once

#include "core/model/artwork.h"
#include "core/model/clue.h"

namespace nonet {

/// Hides a part of the board until right digits clear it. See core/play/fog.h.
struct Fog {
    /// When all the causes are right, the effects are clear.
    struct Trigger {
        std::vector<Cell> causes;
        std::vector<Cell> effects;
        bool operator==(const Trigger&) const = default;
    };

    std::vector<Cell> clearAtFirst;
    /// Without any, a right digit clears its cell and the eight round it. With them, it clears its
    /// own cell, and what they say.
    std::vector<Trigger> triggers;
    /// The sure rules that it hides. Shape::make moves them here from the layout, and back once
    /// they are clear, so nothing that reads a shape's clues or houses can give them away.
    std::vector<Clue> hiddenClues;
    std::vector<std::vector<Cell>> hiddenHouses;
    bool operator==(const Fog&) const = default;
};

/// What a puzzle has beyond the rules that Nonet is sure of. Such a puzzle is played as its setter
/// drew it, and no solver can say what its solution is. The layout's houses and clues are only the
/// sure rules, so the validator and the techniques need not know of this. But uniqueness patterns
/// must stay off.
struct AsDrawn {
    /// All that is shown on the board, in place of the strokes of clues.
    art::Artwork artwork;
    /// The clues that the link states by name, whether or not they are sure.
    std::vector<Clue> claimed;
    /// The setter's solution, with noDigit where a cell is not checked. Empty if there is none.
    Grid answer;
    /// Only with an answer.
    std::optional<Fog> fog;
    /// The sure rules are all the rules, so that only the fog sets this puzzle apart.
    bool isProved = false;
    /// The link names a picture on the web, which is not shown.
    bool lacksPicture = false;
    bool hasGridLines = true;
    bool operator==(const AsDrawn&) const = default;
};

} // namespace nonet
