#pragma once

// The JSON of f-puzzles, in which most modern Sudoku is shared.

#include "core/formats/format.h"
#include "core/formats/publication.h"

namespace nonet {

std::optional<Entry> readFPuzzlesLink(const WebLink& link, Leftovers& leftovers);
std::optional<Entry> readFPuzzlesWord(CodeWord word, Leftovers& leftovers);
Entry openFPuzzles(const QJsonObject& root, bool hasGridLines, Leftovers& leftovers);
bool isFPuzzlesObject(const JsonMembers& members);
Entry readFPuzzles(const QJsonObject& root, Leftovers& leftovers);

std::string writeFPuzzlesLink(const Record& record);

namespace fpuzzles {

Result<Publication, ReadError> publicationOf(const QJsonObject& root);

} // namespace fpuzzles
} // namespace nonet
