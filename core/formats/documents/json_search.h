#pragma once

#include "core/formats/documents/json_members.h"
#include "core/formats/documents/json_rules.h"
#include "core/formats/documents/json_siblings.h"
#include "core/formats/documents/json_span.h"

#include <deque>

namespace nonet {

/// Searches any JSON for puzzles, depth first. A small list or object is read whole, since its
/// members explain each other. A large one is read an item at a time.
class JsonSearch {
public:
    /// `text` is a strict JSON list of values.
    void start(std::string text, qint64 firstLine);
    std::optional<Found> next();

private:
    /// A large container.
    struct Level {
        JsonItems items;
        JsonRules rules;
        Details details;
        /// Where the members start that are known to hold no puzzle.
        std::vector<const char*> passed;
        bool isObject = false;
    };

    /// It has looked long enough for a first puzzle.
    bool hasGivenUp() const;
    void takeItem(std::string_view value);
    qint64 lineOf(std::string_view value);
    JsonHits placed(std::vector<Found> founds, std::string_view value);

    JsonHits visit(std::string_view value);
    JsonHits visitList(std::string_view list);
    JsonHits visitObject(std::string_view object);
    JsonHits visitNamedGrid(const JsonMembers& members, JsonRules& rules);
    JsonHits visitMembers(const JsonMembers& members, JsonRules& rules);
    void enterLargeObject(const JsonMembers& members, Level level);

    std::string text_;
    qint64 line_ = 0;
    std::size_t counted_ = 0;
    std::size_t effort_ = 0;
    bool foundAny_ = false;
    std::deque<Level> levels_;
    std::deque<Found> ready_;
};

} // namespace nonet
