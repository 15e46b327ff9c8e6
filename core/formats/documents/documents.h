#pragma once

// Formats that take many lines and have a syntax of their own.

#include "core/formats/text/line.h"

class QJsonObject;

namespace nonet {

class XmlStream;

struct DocumentFault {
    ReadError error;
    /// It is not known where the document ends, so nothing after it can be trusted.
    bool endsInput = true;
};

/// Takes the lines of the document that starts at the window's first line, which is of this kind.
Result<std::unique_ptr<FoundSource>, DocumentFault> readDocument(LineWindow& window, LineKind kind);

/// Takes all of an input that is a ZIP file.
std::unique_ptr<FoundSource> readWorkbook(LineSource& source);

// These two take the document's lines as they need them, so the window must outlive them.
std::unique_ptr<FoundSource> readJson(LineWindow& window);
std::unique_ptr<FoundSource> readXml(LineWindow& window);

std::string writeJsonItem(const Record& record);
Found readGnomeSave(const QJsonObject& root);
Found readIpuz(const QJsonObject& root);

/// Reads the rest of the root element.
Found readKSudoku(XmlStream& xml);

/// Reads the games in the root element, which may be one itself, one at a time.
class OpenSudokuReader {
public:
    std::optional<Found> next(XmlStream& xml);

private:
    Found readGame(XmlStream& xml) const;

    Details details_;
    Leftovers leftovers_;
    bool isAtRoot_ = true;
};
// The first puzzle names the collection, and decides whether the file has room for progress.
std::string writeOpenSudokuHead(const Record& first);
std::string writeOpenSudokuGame(const Record& record, const Record& first);
std::string writeOpenSudokuTail(const Record& first);

Entry readSoloSave(LineWindow& window);

} // namespace nonet
