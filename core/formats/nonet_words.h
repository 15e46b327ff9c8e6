#pragma once

#include "core/play/move.h"

namespace nonet::nonetFile {

// The words of the .nonet file, in the order of Layer and of Move's alternatives.
inline constexpr std::array layerWords{"value", "centre", "corner", "colour"};
inline constexpr std::array moveWords{"write", "erase",   "fill-notes", "hint",
                                      "solve", "restart", "import",     "set-notes"};
static_assert(moveWords.size() == std::variant_size_v<Move>);

} // namespace nonet::nonetFile
