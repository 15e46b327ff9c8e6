#pragma once

#include "core/formats/leftovers.h"
#include "core/play/record.h"

#include <QByteArray>
#include <QString>

#include <stop_token>

class QIODevice;

namespace nonet {

// The reader never asks what a whole file is, since a forum post can hold a drawing, a link and a
// line. LineSource decodes the bytes and cuts lines. Each line is folded to plain ASCII and
// classified once, and TextReader hands it to the reader of its kind: codes/, fpuzzles/ and
// sudokupad/ for links and other programs' IDs, documents/ for JSON, XML and saves, and text/ for
// one-line puzzles and grids. A bare 9x9 line skips all this. Last, repeats.h joins the parts that
// show one puzzle twice. Lists in JSON and XML are streamed, which bounds the memory.

struct ReadError {
    /// A translated sentence in plain text: "Row 5 has 8 cells."
    QString cause;
    /// Counted from 1, or 0 where the fault has no one line.
    qint64 line = 0;
};

/// One puzzle of an input, with any progress that came along, or why it cannot be read.
using Entry = Result<Record, ReadError>;

/// Reads the puzzles of an input in any format, one at a time. A list of one-line puzzles streams
/// in constant memory. An input with no puzzle gives one error.
class PuzzleReader {
public:
    /// The device must be open, and outlive the reader.
    explicit PuzzleReader(QIODevice& device, std::stop_token stop = {});
    ~PuzzleReader();

    /// Empty at the end of the input, and once stopped.
    std::optional<Entry> next();
    /// The same, but it reuses the entry's memory: a plain one-line puzzle allocates nothing.
    bool next(Entry& entry);
    /// False if next() may have to wait for the device.
    bool hasEntryReady() const;
    /// Where the latest entry began, from 1.
    qint64 line() const;
    /// What was left over beside the latest puzzle, for doubtAbout().
    const Leftovers& leftovers() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The first puzzle of a pasted text, an argument or a link.
Entry readFirst(const QByteArray& text);

} // namespace nonet
