#pragma once

#include "core/formats/fpuzzles/carriers.h"
#include "core/formats/fpuzzles/drawings.h"

namespace nonet::fpuzzles {

/// A key whose value lists the clues of a rule.
struct ListKey {
    const char* name;
    std::string_view rule;
    const Carrier* carrier;
    /// For a key that f-puzzles itself does not draw.
    Look look = nullptr;
    const char* colour = nullptr;
};

/// A key that turns on a rule for the whole board, by being true or by listing a word.
struct SwitchKey {
    const char* name;
    std::string_view rule;
    const char* word = nullptr;
};

std::span<const ListKey> listKeys();
std::span<const SwitchKey> switchKeys();

/// The rule that a cell's `givenPencilMarks` state, unless every open cell has them.
inline constexpr std::string_view givenMarksRule = "pencil-marks";

} // namespace nonet::fpuzzles
