#pragma once

// Formats that take many lines and have a syntax of their own.

#include "core/formats/text/line.h"

class QJsonObject;
class QXmlStreamReader;

namespace nonet {

struct DocumentFault {
    ReadError error;
    /// It is not known where the document ends, so nothing after it can be trusted.
    bool endsInput = true;
};

/// Takes the lines of the document that starts at the window's first line, which is of this kind.
Result<std::unique_ptr<FoundSource>, DocumentFault> readDocument(LineWindow& window, LineKind kind);

/// `text` is a strict JSON array of the document's values.
std::unique_ptr<FoundSource> readJson(std::string text, qint64 firstLine);
std::string writeJsonItem(const Record& record);
Entry readGnomeSave(const QJsonObject& root);
Entry readIpuz(const QJsonObject& root);

std::unique_ptr<FoundSource> readXml(std::string text, qint64 firstLine);
/// Reads the rest of the root element.
Entry readKSudoku(QXmlStreamReader& xml);

/// Reads the games below the root element, one at a time.
class OpenSudokuReader {
public:
    std::optional<Entry> next(QXmlStreamReader& xml);

private:
    Details details_;
};
// The first puzzle names the collection, and decides whether the file has room for progress.
std::string writeOpenSudokuHead(const Record& first);
std::string writeOpenSudokuGame(const Record& record, const Record& first);
std::string writeOpenSudokuTail(const Record& first);

Entry readSoloSave(LineWindow& window);

} // namespace nonet
