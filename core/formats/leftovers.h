#pragma once

#include "core/formats/doubts.h"
#include "core/model/puzzle.h"

#include <QString>

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

/// A part of the input, beside a puzzle, from which no rule was read. But for a drawing or a
/// sentence of the rules, it matters only if the puzzle turns out to have no single solution.
struct Leftover {
    enum Kind : std::uint8_t {
        Text,
        Key,
        Element,
        Parameter,
        Grid,
        Marks,
        TallBoxes,
        Drawing,
        Sentence
    };
    enum Weight : std::uint8_t {
        /// A title, a comment or a setting, which any puzzle may have. It earns a warning.
        Remark,
        /// It has the form of a rule: cells, a second grid, a switch. It earns a refusal.
        Rule,
    };

    Kind kind = Text;
    Weight weight = Remark;
    /// How the input spells it, or how it begins. UTF-8.
    std::string text;
    bool operator==(const Leftover&) const = default;
};

/// The few leftovers of one puzzle that are most worth naming: rules before remarks. A reader
/// accounts for its whole input, and puts here what it does not use. doubtAbout() alone judges
/// them.
class Leftovers {
public:
    void add(Leftover::Kind kind, Leftover::Weight weight, std::string_view text);
    void add(const Leftovers& more);
    /// The input has a solution that breaks the rules as read, which matters whatever else is so.
    void contradict() { isContradicted_ = true; }
    /// The puzzle comes from a picture. Any doubt matters, whatever else is so.
    void setDoubts(Doubts doubts) { doubts_ = std::move(doubts); }
    void clear() { *this = {}; }

    bool empty() const { return items_.empty() && !isContradicted_ && !doubts_; }
    bool isContradicted() const { return isContradicted_; }
    /// Whether there is something to say even of a puzzle with a single solution.
    bool matterAnyway() const;
    bool hasRule() const { return !items_.empty() && items_.front().weight == Leftover::Rule; }
    const std::vector<Leftover>& items() const { return items_; }
    /// Empty unless the puzzle comes from a picture.
    const std::optional<Doubts>& doubts() const { return doubts_; }

private:
    std::vector<Leftover> items_;
    bool isContradicted_ = false;
    std::optional<Doubts> doubts_;
};

/// What to tell whoever brought a puzzle whose leftovers matter.
std::optional<QString> doubtAbout(const Puzzle& puzzle, const Leftovers& leftovers,
                                  const std::stop_token& stop = {});
/// The same, if it is reason enough to refuse the puzzle.
std::optional<QString> refusalOf(const Puzzle& puzzle, const Leftovers& leftovers,
                                 const std::stop_token& stop = {});

} // namespace nonet
