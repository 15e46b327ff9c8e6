#pragma once

// Pictures and PDFs of puzzles, as Nonet itself draws them.

#include "ui/print/rendition.h"

#include <QImage>

namespace nonet::test {

/// It has one solution. Its r1c3 is empty, and takes a 4.
inline const QString pictured =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

Record recordOf(const QString& line);
/// That puzzle with a right 4 in r1c3, and a wrong 2 in r1c4.
Record picturedWithEntries();

/// Several stand side by side.
QImage snapshotOf(const std::vector<Record>& records);
QByteArray bookletOf(const std::vector<Record>& records, const RenditionOptions& options = {});
/// A PDF with each of these on a page of its own. A null one leaves its page with a heading alone.
QByteArray albumOf(const QList<QImage>& pages);
QByteArray fileOf(const QImage& image, const char* format = "png");
/// A picture of something else.
QImage sunset();

} // namespace nonet::test
