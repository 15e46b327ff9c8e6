#pragma once

#include "core/formats/atomic_write.h"
#include "core/formats/format.h"
#include "core/play/record.h"

#include <QStringList>

#include <span>
#include <stop_token>
#include <string_view>

namespace nonet {

/// Writes puzzles one at a time, in constant memory. A format declares only the boards that it has
/// room for: the writer reads its own output back, and reports the difference as what would be
/// lost. Once it is stopped, what it gives is of no use.
class PuzzleWriter {
public:
    explicit PuzzleWriter(const Format& format, std::stop_token stop = {})
        : format_(format), stop_(std::move(stop))
    {}

    /// Appends to `out`. Fails, and appends nothing, if the format has no room for the puzzle.
    [[nodiscard]] std::optional<WriteError> add(const Record& record, QByteArray& out);
    void finish(QByteArray& out);
    /// What the format could not hold so far, as translated sentences.
    const QStringList& losses() const { return losses_; }

private:
    std::optional<WriteError> addPrintable(const Record& record, QByteArray& out);
    void noteLosses(const QStringList& sentences);

    const Format& format_;
    std::stop_token stop_;
    std::optional<Record> first_;
    QStringList losses_;
};

struct Written {
    QByteArray bytes;
    /// What the format could not hold, as translated sentences. Show them before saving the bytes.
    QStringList losses;
};

Result<Written, WriteError> writePuzzles(const Format& format, std::span<const Record> records,
                                         const std::stop_token& stop = {});

} // namespace nonet
