#pragma once

// What the keys of JSON from any program are taken to mean.

#include "core/formats/leftovers.h"

#include <string>
#include <string_view>
#include <vector>

namespace nonet {

/// In lower case, with only its letters and digits, and a sign at its end: "box_Width" is
/// "boxwidth".
std::string plainKey(std::string_view key);
/// In lower case: "killerSudoku-X" is "killer", "sudoku" and "x".
std::vector<std::string> wordsOfName(std::string_view name);
/// The words have one space between them.
bool isAmongWords(std::string_view word, std::string_view words);

/// What it holds is never a puzzle or a rule: a solution, a title.
bool isAsideKey(std::string_view key);
/// Records a member that gave no puzzle and no rule, unless it is empty or known to be harmless.
void leaveMemberOver(std::string_view key, std::string_view value, Leftovers& leftovers);

} // namespace nonet
