#pragma once

#include "app/cli/support/origin.h"
#include "core/formats/read.h"

#include <memory>

class QIODevice;

namespace nonet::cli {

/// Only a command that neither solves nor judges can take a puzzle as drawn.
enum class AsDrawnInput : std::uint8_t { Unreadable, Taken };

/// The puzzles of every input of a command line, in order. An argument is a file if there is one of
/// that name, and otherwise a puzzle or a link.
class Inputs {
public:
    struct Item {
        Entry entry = ReadError{};
        Origin origin;
        Leftovers leftovers;
    };

    explicit Inputs(const std::vector<std::string>& arguments,
                    AsDrawnInput asDrawn = AsDrawnInput::Unreadable);
    ~Inputs();

    /// Empty at the end.
    std::optional<Item> next();
    /// The same, reusing the item's memory.
    bool next(Item& item);
    /// Whether next() may have to wait for a person or another program.
    bool mayWait() const;
    bool readsKeyboard() const;
    /// The part that has been read, from 0 to 1, unless an input has no known length.
    std::optional<double> share() const;

private:
    struct Source {
        QString argument;
        QString name;
    };

    std::optional<ReadError> open(Source& source);

    AsDrawnInput asDrawn_;
    std::vector<Source> sources_;
    std::size_t opened_ = 0;
    std::optional<qint64> totalBytes_ = 0;
    qint64 finishedBytes_ = 0;
    double bytesPerLine_ = 0;
    std::unique_ptr<QIODevice> device_;
    std::optional<PuzzleReader> reader_;
};

/// "file:line: warning", for a puzzle that may have lost a rule on the way.
std::optional<QString> warningAbout(const Inputs::Item& item, const std::stop_token& stop = {});
/// "file:line: cause", for an item that is unreadable.
QString complaintAbout(const Inputs::Item& item);

} // namespace nonet::cli
