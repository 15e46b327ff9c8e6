#pragma once

#include "core/play/record.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace nonet {

/// The puzzles to print or export: one game, or a list too long to unpack all at once.
struct PuzzleSource {
    int count = 0;
    /// It may be called on any thread.
    std::function<Record(int)> at;
    /// For a heading or a file name, in plain text. It may be empty.
    QString name;

    static PuzzleSource of(Record record)
    {
        QString title = QString::fromStdString(record.details.title);
        return {1, [record = std::move(record)](int) { return record; }, std::move(title)};
    }

    /// Cut short if it is stopped.
    std::vector<Record> slice(int first, int end, const std::stop_token& stop) const
    {
        std::vector<Record> records;
        for (int index = first; index < end && !stop.stop_requested(); ++index)
            records.push_back(at(index));
        return records;
    }
};

} // namespace nonet
