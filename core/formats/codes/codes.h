#pragma once

// Links, and the codes by which other programs name a puzzle in one line. A reader that returns an
// optional returns nothing for text that is not its own.

#include "core/formats/format.h"

#include <string_view>

namespace nonet {

/// Every link and code in a line of folded text.
std::vector<Found> findCodes(std::string_view text);

std::optional<Entry> readSudokuWikiLink(const WebLink& link, Leftovers& leftovers);
/// The packed boards, which are also pasted bare.
std::optional<Entry> readSudokuWikiBoard(std::string_view board);
std::string writeSudokuWikiLink(const Record& record);

std::optional<Entry> readExchangeLink(const WebLink& link, Leftovers& leftovers);
/// Unpacks the givens at the start of the text, and leaves the rest of it.
Result<Puzzle, ReadError> takePackedGivens(std::string_view& text);

std::optional<Entry> readSoloId(std::string_view word);
std::string writeSoloId(const Record& record);
/// Solo takes killers up to 9x9 whose cages cover the grid, each with a sum, in one piece and of
/// two cells or more. This is such a puzzle with the same solution, if there is one.
std::optional<Puzzle> killerForSolo(const Puzzle& puzzle);

std::optional<Entry> readHodokuLine(std::string_view line);
std::string writeHodokuLine(const Record& record);

std::optional<Entry> readKillerString(CodeWord whole, Leftovers& leftovers);
std::optional<Entry> readSumoCue(CodeWord code, Leftovers& leftovers);
std::optional<Entry> readGnomeCode(std::string_view line);

} // namespace nonet
