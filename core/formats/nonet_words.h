#pragma once

#include "core/play/move.h"

namespace nonet::nonetFile {

// The words of the .nonet file, in the order of their enumerations and of Move's alternatives.
inline constexpr std::array layerWords{"value", "centre", "corner", "colour"};
inline constexpr std::array strengthWords{"strong", "weak"};
inline constexpr std::array wipeWords{"all", "colours", "links", "lines"};
inline constexpr std::array moveWords{
    "write",      "erase",        "fill-notes", "hint", "solve", "restart", "import",   "set-notes",
    "add-colour", "colour-notes", "link",       "line", "wipe",  "strike",  "fill-last"};
static_assert(moveWords.size() == std::variant_size_v<Move>);
/// The version of the file that brought each move.
inline constexpr std::array moveVersions{1, 1, 1, 1, 1, 1, 1, 2, 5, 5, 5, 5, 5, 5, 5};
static_assert(moveVersions.size() == moveWords.size());

} // namespace nonet::nonetFile
