#pragma once

// Formats that take many lines and have a syntax of their own.

#include "core/formats/format.h"
#include "core/formats/text/line.h"

namespace nonet {

/// Takes the lines of the document that starts at the window's first line, which is of this kind.
/// After an error it is not known where the document ends, so nothing that follows can be trusted.
Result<std::unique_ptr<FoundSource>, ReadError> readDocument(LineWindow& window, LineKind kind);

/// Whether it starts as a ZIP file does, which a workbook is.
bool isArchive(std::string_view head);
std::unique_ptr<FoundSource> readWorkbook(LineSource& source, const std::stop_token& stop);

// These two take the document's lines as they need them, so the window must outlive them.
std::unique_ptr<FoundSource> readJson(LineWindow& window);
std::unique_ptr<FoundSource> readXml(LineWindow& window);

std::string writeJsonItem(const Record& record);
bool isGnomeSave(const JsonMembers& members);
Entry readGnomeSave(const QJsonObject& root, Leftovers& leftovers);
bool isIpuzObject(const JsonMembers& members);
Entry readIpuz(const QJsonObject& root, Leftovers& leftovers);

std::unique_ptr<XmlPuzzles> readKSudoku(std::string_view root);

std::unique_ptr<XmlPuzzles> readOpenSudoku(std::string_view root);
// The first puzzle names the collection, and decides whether the file has room for progress.
std::string writeOpenSudokuHead(const Record& first);
std::string writeOpenSudokuGame(const Record& record, const Record& first);
std::string writeOpenSudokuTail(const Record& first);

Entry readSoloSave(LineWindow& window);

} // namespace nonet
