#pragma once

#include "core/formats/atomic_write.h"
#include "core/play/record.h"

#include <QStringList>

#include <span>
#include <string_view>

namespace nonet {

struct FormatWriter;

/// A text format that Nonet writes, and reads back.
struct Format {
    /// As in `convert --to`.
    std::string_view id;
    const char* untranslatedName = nullptr;
    /// Without the dot.
    std::string_view extension;
    bool holdsMany = true;
    const FormatWriter* encoding = nullptr;

    QString name() const;
    /// For a file dialog: "Drawn grid (*.txt)".
    QString filter() const;
};

std::span<const Format> textFormats();
/// Null if there is none.
const Format* findFormat(std::string_view id);

/// Writes puzzles one at a time, in constant memory.
class PuzzleWriter {
public:
    explicit PuzzleWriter(const Format& format) : format_(format) {}

    /// Appends to `out`. Fails, and appends nothing, if the format has no room for the puzzle.
    [[nodiscard]] std::optional<WriteError> add(const Record& record, QByteArray& out);
    void finish(QByteArray& out);
    /// What the format could not hold so far, as translated sentences.
    QStringList losses() const;

private:
    std::optional<WriteError> addPrintable(const Record& record, QByteArray& out);

    const Format& format_;
    std::optional<Record> first_;
    unsigned lost_ = 0;
    bool droppedControls_ = false;
};

struct Written {
    QByteArray bytes;
    /// What the format could not hold, as translated sentences. Show them before saving the bytes.
    QStringList losses;
};

Result<Written, WriteError> writePuzzles(const Format& format, std::span<const Record> records);

} // namespace nonet
