#pragma once

#include "core/formats/read.h"

#include <string_view>

class QJsonObject;

namespace nonet {

/// Where JSON starts in a line of folded text, also after `board = ` or `ipuz(`, or npos.
std::size_t findJsonStart(std::string_view line);

enum class JsonDialect : std::uint8_t {
    Loose,
    /// `t` and `f` are truth values, `#` starts a colour, and `[,,]` has three items.
    SudokuPad,
};

/// Turns JSON as people and programs print it (with comments, bare keys, any quotes, Python's
/// None, C's braces, commas missing or left over) into strict JSON on the same lines, and keeps it
/// within the limits.
class JsonScanner {
public:
    explicit JsonScanner(JsonDialect dialect) : dialect_(dialect) {}

    [[nodiscard]] std::optional<ReadError> feed(std::string_view text);
    /// Whether every bracket that was opened is closed.
    bool isComplete() const { return open_.empty() && out_.size() > 1; }
    /// An array of the values so far.
    std::string take() { return std::move(out_ += ']'); }
    /// If the JSON is a long list of objects, an array of those that are complete; else nothing.
    std::string takeItems();
    /// The limit on size counts from here.
    void notePuzzle() { bytesFed_ = 0; }

private:
    enum class Mode : std::uint8_t { Between, String, LineComment, BlockComment, Trailer };
    struct Bracket {
        std::size_t offset = 0;
        char closer = 0;
        bool hasKeys = false;
        /// The last value was a text in the place of a key.
        bool afterKey = false;
    };

    void scanString(std::string_view& text);
    std::optional<ReadError> scanSign(char c, std::string_view& text);
    std::optional<ReadError> close(char closer);
    void startValue(bool isText);
    void endMember();
    void endWord();

    JsonDialect dialect_;
    std::string out_ = "[";
    std::vector<Bracket> open_;
    std::string word_;
    Mode mode_ = Mode::Between;
    char quote_ = 0;
    bool isCurlyQuote_ = false;
    bool isEscaped_ = false;
    bool afterValue_ = false;
    bool afterComma_ = false;
    bool afterColon_ = false;
    std::size_t bytesFed_ = 0;
    /// Where the last object in the outermost list ends.
    std::size_t itemsEnd_ = 0;
};

ReadError jsonCutShort();
Result<QJsonObject, ReadError> parseLooseObject(std::string_view text, JsonDialect dialect);

} // namespace nonet
