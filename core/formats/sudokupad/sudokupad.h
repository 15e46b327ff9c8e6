#pragma once

// SudokuPad's JSON describes a picture and a text. core/recognise finds the rules in them.

#include "core/formats/format.h"
#include "core/formats/publication.h"

namespace nonet {

/// What follows the host in a link: the name of a format, and its payload.
std::optional<Entry> readSudokuPadId(std::string_view id, Leftovers& leftovers);
std::optional<Entry> readSudokuPadWord(CodeWord word, Leftovers& leftovers);
std::optional<Entry> readSudokuPadLink(const WebLink& link, Leftovers& leftovers);
/// Packed JSON, of f-puzzles or of SudokuPad, and any settings after it.
Entry readPackedPuzzle(std::string_view payload, Leftovers& leftovers);

bool isSudokuPadObject(const JsonMembers& members);
Entry readSudokuPad(const QJsonObject& root, Leftovers& leftovers);

/// With every rule drawn and stated, and the solution if there is just one.
std::string writeSudokuPadLink(const Record& record);

namespace sudokupad {

/// The keys must be spelt out.
Result<Publication, ReadError> publicationOf(const QJsonObject& root);
/// Spells out the keys of the shortened dialect.
QJsonObject withFullKeys(const QJsonObject& root);
/// The `scf` format, without that prefix.
Entry readCompactClassic(std::string_view id);

} // namespace sudokupad
} // namespace nonet
