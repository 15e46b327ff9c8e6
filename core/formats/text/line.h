#pragma once

#include "core/formats/found.h"
#include "core/formats/text/line_source.h"

#include <deque>

namespace nonet {

enum class LineKind : std::uint8_t {
    Blank,
    Comment,
    /// Signs alone: a rule of a drawn grid, or a row with no values.
    Signs,
    /// It could be a row of a grid.
    Row,
    Prose,
    /// It holds whole puzzles, or damaged ones.
    Puzzles,
    /// The first line of a longer text in that language.
    Json,
    Markup,
    RichText,
    SoloSave,
    TooLong,
};

struct Line {
    /// As written, in UTF-8.
    std::string raw;
    std::string ending;
    /// Folded to plain ASCII where that is possible.
    std::string text;
    qint64 number = 0;
    /// The line is past the limit, and goes on in the next one.
    bool isCut = false;
    LineKind kind = LineKind::Blank;
    /// Where a remark after a row begins, if there is one.
    std::size_t remark = std::string::npos;
    /// A Row can have one too: 16 cells are a 4x4 puzzle, or a row of a 16x16 one.
    std::vector<Found> puzzles;

    std::string_view cells() const { return std::string_view(text).substr(0, remark); }
};

/// The lines that lie ahead, each classified once. A line stays in place until it is dropped.
class LineWindow {
public:
    explicit LineWindow(QIODevice& device) : source_(device) {}

    /// Null past the end of the input, and past what the window can hold.
    Line* at(std::size_t index);
    void drop(std::size_t count);
    /// Takes the next line with only `raw`, `ending`, `number` and `isCut` sure to be set.
    std::optional<Line> takeRaw();
    /// Ends the input here.
    void abandon();
    /// Passes the next piece of a line that is too long, and says whether more of it follows.
    bool dropPiece();

    /// Whether at() can answer without waiting for a person or another program.
    bool hasArrived(std::size_t index) const
    {
        return index < lines_.size() || !source_.isWaiting();
    }
    bool isEmpty() const { return lines_.empty(); }
    LineSource& source() { return source_; }
    const LineSource& source() const { return source_; }
    std::size_t bytesRead() const { return bytesRead_; }

private:
    std::optional<Line> read();

    LineSource source_;
    std::deque<Line> lines_;
    std::size_t bytesHeld_ = 0;
    std::size_t bytesRead_ = 0;
    bool isQuotedPrintable_ = false;
};

/// Sets the folded text, the kind, the remark and the puzzles.
void classify(Line& line);

} // namespace nonet
