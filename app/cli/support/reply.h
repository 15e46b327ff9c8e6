#pragma once

#include "app/cli/support/command.h"
#include "app/cli/support/origin.h"
#include "core/formats/doubts.h"
#include "core/model/puzzle.h"

#include <functional>
#include <stop_token>
#include <string_view>
#include <utility>

class QJsonObject;

namespace nonet::cli {

/// What a command has to say about its puzzles. It is held back until all before it is printed.
class Reply {
public:
    struct Contents {
        std::string output;
        std::string messages;
        Status status = Status::Fine;
    };

    /// `spill` is offered contents that have grown large, and empties them if it prints them.
    Reply(bool json, std::function<void(Contents&)> spill, std::stop_token stop)
        : json_(json), spill_(std::move(spill)), stop_(std::move(stop))
    {}

    void text(std::string_view text);
    /// Adds the line end.
    void line(std::string_view text);
    /// In the symbols of a one-line puzzle.
    void line(const Grid& grid);
    void json(const QJsonObject& fields);
    /// Adds `puzzle`, and for rules other than classic `houses`, `cages` and `clues`.
    void json(const Puzzle& puzzle, QJsonObject fields);
    /// A line for standard error.
    void message(const QString& text);
    /// The same, after the file and line of the puzzle.
    void remark(const QString& text) { message(origin_.with(text)); }
    /// The whole reply to a puzzle that cannot be read, or that the command cannot take.
    void reject(const QString& cause);
    void raise(Status status) { contents_.status = std::max(contents_.status, status); }

    /// Asks long work to end, because the output can no longer be written.
    const std::stop_token& stop() const { return stop_; }
    void setOrigin(Origin origin)
    {
        origin_ = origin;
        isKnownUnique_ = false;
    }
    /// A command that has found the puzzle to have one solution spares it a second search.
    void setKnownUnique() { isKnownUnique_ = true; }
    bool isKnownUnique() const { return isKnownUnique_; }
    /// Null unless the puzzle comes from a picture.
    void setDoubts(const Doubts* doubts) { doubts_ = doubts; }
    /// A command that takes them tells of them itself, in place of the warning.
    const Doubts* takeDoubts() { return std::exchange(doubts_, nullptr); }
    Contents take() { return std::exchange(contents_, {}); }

private:
    bool json_;
    Origin origin_;
    bool isKnownUnique_ = false;
    const Doubts* doubts_ = nullptr;
    std::function<void(Contents&)> spill_;
    std::stop_token stop_;
    Contents contents_;
};

/// On one line, with no spaces.
std::string jsonText(const QJsonObject& fields);

} // namespace nonet::cli
