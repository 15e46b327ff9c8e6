#pragma once

#include "core/formats/read.h"

namespace nonet {

/// How a puzzle was shown. A text often shows one puzzle in two ways.
enum class Form : std::uint8_t {
    Line,
    Drawing,
    Marks,
    /// A later state of the puzzle before it.
    State,
    /// A link or a program's own code, which states the rules too.
    Code,
    /// Regions or cages on their own, whose givens may stand before or after them.
    Rules,
    /// Notes for the puzzle before it.
    Notes,
    /// One item of a file with a structure of its own, which is never a repeat.
    Item,
};

struct Found {
    Entry entry;
    Form form = Form::Item;
    qint64 line = 0;
    Leftovers leftovers;
};

/// Gives the puzzles of a part of the input one at a time.
class FoundSource {
public:
    virtual ~FoundSource() = default;
    virtual std::optional<Found> next() = 0;
};

/// For a part that is read at once.
class FoundList : public FoundSource {
public:
    explicit FoundList(std::vector<Found> all) : all_(std::move(all)) {}
    std::optional<Found> next() override
    {
        return taken_ < all_.size() ? std::optional(std::move(all_[taken_++])) : std::nullopt;
    }

private:
    std::vector<Found> all_;
    std::size_t taken_ = 0;
};

} // namespace nonet
