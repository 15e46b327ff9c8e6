#pragma once

#include "core/formats/text/csv.h"
#include "core/formats/text/grid.h"

#include <span>

namespace nonet {

inline constexpr int plainCellCount = 81;
using PlainCells = std::array<Digit, plainCellCount>;

/// Walks through a text and hands each part to the reader of its format. It says once if there is
/// no puzzle at all.
class TextReader : public FoundSource {
public:
    /// Text that was unwrapped from a web page or rich text is not unwrapped again.
    enum Depth : std::uint8_t { Outermost, Unwrapped };
    explicit TextReader(QIODevice& device, std::stop_token stop = {}, Depth depth = Outermost);

    std::optional<Found> next() override;

    // The short cut for lists in which a line is a 9x9 puzzle and nothing else.
    /// The next line's cells if it is such a line, and has arrived. Valid until the next call.
    const PlainCells* peekPlain();
    /// Passes that line, and returns its number.
    qint64 skipPlain();

    /// Whether reading on means waiting for a person or another program.
    bool isWaiting() const;
    /// What has been passed over since the last puzzle.
    const Leftovers& leftovers() const { return leftovers_; }

private:
    /// What came just before, which decides whether a line of words is a title or a broken entry.
    enum class After : std::uint8_t { Nothing, Words, Drawing, ListedPuzzle, TitledPuzzle };
    /// The headings of a saved game in sections.
    enum class Section : std::uint8_t { None, Puzzle, State, PencilMarks, Other };

    void step(Line& line);
    void takePuzzles(Line& line);
    bool takeWrapped(const Line& line);
    bool takeTableRow(const Line& line);
    void takeRows(Line& line);
    bool takeSpecialGrid(const Line& line);
    void addGrid(GridReading grid);
    bool isListOfSmallPuzzles();
    bool takeProgressDots(const Line& line);
    void takeWords(const Line& line);
    bool takeHeading(std::string_view text);
    void takeComment(std::string_view raw);
    void takeDocument(LineKind kind, qint64 line);
    void skipLongLine();
    void add(Found found, qint64 line);
    std::optional<Found> finish();

    LineWindow window_;
    std::stop_token stop_;
    Depth depth_;
    std::deque<Found> ready_;
    std::unique_ptr<FoundSource> document_;
    std::optional<PuzzleTable> table_;
    bool tableHasRows_ = false;
    /// For the next puzzle.
    Details details_;
    bool hasDetails_ = false;
    Leftovers leftovers_;
    /// What only a drawn grid takes: the line above it, or the headers of an .sdk file.
    Details gridDetails_;
    After after_ = After::Nothing;
    Section section_ = Section::None;
    /// What to say if the text turns out to hold no puzzle.
    std::optional<Found> suspicion_;
    bool hasWords_ = false;
    std::size_t preambleStart_ = 0;
    qint64 fruitlessSteps_ = 0;
    bool foundEntry_ = false;
    bool foundPuzzle_ = false;
    bool ended_ = false;

    PlainCells plain_{};
    /// Of the line in plain_, with its ending, or 0.
    std::size_t plainLength_ = 0;
};

/// The puzzles of a text in memory, which may be none.
std::unique_ptr<FoundSource> readUnwrapped(std::string_view text);

} // namespace nonet
