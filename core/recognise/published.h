#pragma once

#include "core/model/layout.h"

#include <string>

namespace nonet {

/// A puzzle as a link shows it, before any rule is trusted. Cells count in reading order over the
/// link's whole grid, which may have a margin round the puzzle proper.
struct Published {
    int rows = 0;
    int columns = 0;
    /// What each cell has printed in it, and what the link's solution has there: a number, a letter
    /// or nothing. The solution is empty if there is none.
    std::vector<std::string> givens;
    std::vector<std::string> solution;
    /// The groups of cells that have a heavy outline. They may be of any size, and leave cells out.
    std::vector<std::vector<Cell>> regions;
    /// Groups that the link says hold no digit twice, and does not draw.
    std::vector<std::vector<Cell>> unseenGroups;
    /// The candidates that are printed in each cell as part of the puzzle. Empty if there are none.
    CellMap<Digits> givenMarks;

    /// What its keys and flags state. These may lie.
    std::vector<Clue> claimed;
    bool claimsFallingDiagonal = false;
    bool claimsRisingDiagonal = false;
    /// Nonet wrote it, so its keys do not lie, and its text is only a description.
    bool isFromNonet = false;
    /// It says that digits may repeat in rows and columns.
    bool deniesRowsAndColumns = false;
    /// Keys and flags that look like a rule, and that Nonet does not know.
    std::vector<std::string> unknownKeys;

    /// All that it draws, the claimed clues included.
    art::Artwork artwork;
    bool hasGridLines = true;
    /// It names a picture on the web.
    bool lacksPicture = false;
    std::optional<Fog> fog;
    /// UTF-8.
    std::string rulesText;
};

} // namespace nonet
