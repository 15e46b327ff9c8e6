#pragma once

// Links, and the codes by which other programs name a puzzle in one line. A reader that returns an
// optional returns nothing for text that is not its own.

#include "core/formats/found.h"

#include <string_view>

class QJsonObject;

namespace nonet {

/// Every link and code in a line of folded text.
std::vector<Found> findCodes(std::string_view text);

struct WebLink {
    /// In lower case.
    std::string host;
    /// Without the first slash.
    std::string_view path;
    std::string_view query;
    /// The end of the line, in which a payload may go on past a space.
    const char* lineEnd = nullptr;

    /// The name is in lower case, and matches either.
    std::optional<std::string_view> parameter(std::string_view name) const;
};

Entry readSudokuWikiLink(const WebLink& link);
/// The packed boards, which are also pasted bare.
std::optional<Entry> readSudokuWikiBoard(std::string_view board);
std::string writeSudokuWikiLink(const Record& record);

Entry readExchangeLink(const WebLink& link);
/// Unpacks the givens at the start of the text, and leaves the rest of it.
Result<Puzzle, ReadError> takePackedGivens(std::string_view& text);

Entry readFPuzzlesPayload(std::string_view payload);
Entry readFPuzzles(const QJsonObject& root);
std::string writeFPuzzlesLink(const Record& record);

std::optional<Entry> readSudokuPadId(std::string_view id);
Entry readSudokuPad(const QJsonObject& root);

std::optional<Entry> readSoloId(std::string_view word);
std::string writeSoloId(const Record& record);
/// Solo takes killers up to 9x9 whose cages cover the grid, each with a sum, in one piece and of
/// two cells or more. This is such a puzzle with the same solution, if there is one.
std::optional<Puzzle> killerForSolo(const Puzzle& puzzle);

std::optional<Entry> readHodokuLine(std::string_view line);
std::string writeHodokuLine(const Record& record);

std::optional<Entry> readKillerString(std::string_view word);
std::optional<Entry> readSumoCue(std::string_view word, Leftovers& leftovers);
std::optional<Entry> readGnomeCode(std::string_view line);

} // namespace nonet
