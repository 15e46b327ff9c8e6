#include "core/formats/text/text_reader.h"

#include "core/formats/documents/documents.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/binary.h"
#include "core/formats/text/remarks.h"
#include "core/formats/text/runs.h"
#include "core/formats/text/sdk.h"
#include "core/formats/text/special_grids.h"
#include "core/formats/unstated.h"
#include "core/formats/wording.h"

#include <QBuffer>

namespace nonet {
namespace {

/// The search for a first puzzle also gives up after this much work, so that a refusal is quick.
constexpr qint64 mostFruitlessSteps = 40'000;

qint64 stepsFor(const Line& line)
{
    if (line.kind == LineKind::Blank || line.kind == LineKind::Comment)
        return 0;
    // It is tried as the start of a grid in every style.
    const bool isRow = line.kind == LineKind::Row || line.kind == LineKind::Signs;
    return isRow ? 40 + std::ssize(line.text) : 1;
}

void fillIn(Details& details, const Details& more)
{
    for (const auto member : {&Details::title, &Details::author, &Details::description}) {
        if ((details.*member).empty())
            details.*member = more.*member;
    }
}

/// "6 3 2", "2x3"
bool statesBoxSides(const Line& line, int size)
{
    const std::vector<std::string_view> words = ascii::words(line.text, " \t,;x");
    const auto sideAt = [&](std::size_t index) {
        return words[index].size() > 2 ? 0 : ascii::toNumber(words[index]).value_or(0);
    };
    return (words.size() == 2 || words.size() == 3)
        && (sideAt(0) * sideAt(1) == size
            || sideAt(words.size() - 2) * sideAt(words.size() - 1) == size);
}

class BufferedText : public FoundSource {
public:
    explicit BufferedText(std::string_view text) : bytes_(text.data(), std::ssize(text))
    {
        buffer_.open(QIODevice::ReadOnly);
        reader_.emplace(buffer_, std::stop_token(), TextReader::Unwrapped);
    }

    std::optional<Found> next() override { return reader_->next(); }

private:
    QByteArray bytes_;
    QBuffer buffer_{&bytes_};
    std::optional<TextReader> reader_;
};

} // namespace

TextReader::TextReader(QIODevice& device, std::stop_token stop, Depth depth)
    : window_(device), stop_(std::move(stop)), depth_(depth)
{
    const Format* binary = formatOfFile(window_.source().buffered());
    if (binary && depth == Outermost) {
        document_ = binary->readers.file(window_.source(), stop_);
    } else if (std::optional<ReadError> refusal = refuseBinary(window_.source().buffered())) {
        add({*std::move(refusal)}, 0);
        ended_ = true;
    }
}

bool TextReader::isWaiting() const
{
    return window_.source().isWaiting() && window_.isEmpty() && ready_.empty() && !document_;
}

std::optional<Found> TextReader::next()
{
    plainLength_ = 0;
    while (ready_.empty()) {
        if (stop_.stop_requested())
            return std::nullopt;
        if (document_) {
            if (std::optional<Found> found = document_->next())
                add(*found, found->line);
            else
                document_.reset();
            continue;
        }
        Line* line = ended_ ? nullptr : window_.at(0);
        if (!line)
            return finish();
        fruitlessSteps_ += foundPuzzle_ ? 0 : stepsFor(*line);
        const qint64 number = line->number;
        step(*line);
        if (!foundPuzzle_ && !document_ && !ended_
            && (window_.bytesRead() - preambleStart_ > limits::preambleBytes
                || fruitlessSteps_ > mostFruitlessSteps)) {
            add({ReadError{Formats::tr("Reading stopped here: the limit for text before the first "
                                       "puzzle is %1 MiB, and less for short lines or numbers.")
                               .arg(limits::preambleBytes / limits::mebibyte)}},
                number);
            ended_ = true;
        }
    }
    Found found = std::move(ready_.front());
    ready_.pop_front();
    return found;
}

void TextReader::step(Line& line)
{
    if (section_ == Section::PencilMarks) {
        const qint64 number = line.number;
        section_ = Section::Other;
        if (std::optional<Found> notes = takePencilMarks(window_))
            add(*std::move(notes), number);
        return;
    }
    if (takeSpecialGrid(line) || (table_ && takeTableRow(line)))
        return;
    const bool isSkipped = section_ == Section::Other && line.kind != LineKind::Prose;
    switch (isSkipped ? LineKind::Blank : line.kind) {
    case LineKind::Comment:
        takeComment(line.raw);
        [[fallthrough]];
    case LineKind::Blank:
        after_ = After::Nothing;
        window_.drop(1);
        break;
    case LineKind::Signs:
    case LineKind::Row:
        takeRows(line);
        break;
    case LineKind::Prose:
        if (!takeWrapped(line))
            takeWords(line);
        break;
    case LineKind::Puzzles:
        if (!takeWrapped(line))
            takePuzzles(line);
        break;
    case LineKind::TooLong:
        skipLongLine();
        break;
    case LineKind::Json:
    case LineKind::Markup:
    case LineKind::RichText:
    case LineKind::SoloSave:
        takeDocument(line.kind, line.number);
        break;
    }
}

void TextReader::takePuzzles(Line& line)
{
    if (takeProgressDots(line))
        return;
    for (Found& found : line.puzzles)
        add(std::move(found), line.number);
    const bool isTitled = after_ == After::Words || after_ == After::Drawing;
    after_ = isTitled ? After::TitledPuzzle : After::ListedPuzzle;
    window_.drop(1);
}

/// Mail breaks a long line into pieces of one length, and a shorter last one.
bool TextReader::takeWrapped(const Line& line)
{
    constexpr std::size_t narrowest = 27;
    constexpr std::size_t widest = 80;
    constexpr std::array<std::size_t, 5> lengths{81, 144, 256, 625, 729};
    std::string run(ascii::trimmed(line.text));
    const std::size_t width = run.size();
    const bool isSound = !line.puzzles.empty() && line.puzzles.front().entry;
    if (width < narrowest || width > widest || isSound || isWaiting())
        return false;
    for (std::size_t count = 1; run.size() == count * width && window_.at(count); ++count) {
        const std::string_view piece = ascii::trimmed(window_.at(count)->text);
        run += piece;
        if (piece.empty() || piece.size() > width || run.size() > lengths.back()
            || !std::ranges::all_of(run, isRunCharacter))
            return false;
        if (std::ranges::count(lengths, run.size()) == 0)
            continue;
        Found found = readRun(run);
        if (!found.entry)
            return false;
        add(std::move(found), line.number);
        window_.drop(count + 1);
        return true;
    }
    return false;
}

bool TextReader::takeTableRow(const Line& line)
{
    std::string text = line.raw;
    std::size_t count = 1;
    CsvRecord record = splitCsv(text, table_->separator());
    bool hasPuzzle = !line.puzzles.empty();
    for (; record.isOpen && window_.at(count); ++count) {
        const Line& more = *window_.at(count);
        text += window_.at(count - 1)->ending + more.raw;
        hasPuzzle |= !more.puzzles.empty();
        if (ascii::contains(more.raw, "\""))
            record = splitCsv(text, table_->separator());
    }
    const bool isEntry = hasPuzzle
        || (tableHasRows_ && (line.kind == LineKind::Row || line.kind == LineKind::Prose));
    // A title or a number such as "#12" may open a row, but before the puzzle it strikes it out.
    const bool mayBeComment = line.kind == LineKind::Comment;
    if (record.isOpen || line.isCut || (mayBeComment ? table_->startsWithPuzzle() : !isEntry)
        || PuzzleTable::ofHeader(hasPuzzle ? "" : line.text))
        return false;
    std::optional<Found> found = table_->read(record);
    if (!found || (mayBeComment && !found->entry))
        return false;
    tableHasRows_ = true;
    add(*std::move(found), line.number);
    after_ = After::ListedPuzzle;
    window_.drop(count);
    return true;
}

/// Lines of 16 cells are 4x4 puzzles, unless most have values that only a larger grid can.
bool TextReader::isListOfSmallPuzzles()
{
    int rows = 0;
    int tooLarge = 0;
    for (std::size_t i = 0; i < 40 && rows < 16; ++i) {
        if (i > 0 && tooLarge == 0 && window_.source().isWaiting())
            break;
        const Line* line = window_.at(i);
        if (!line || line->kind >= LineKind::Prose)
            break;
        if (line->kind != LineKind::Row)
            continue;
        ++rows;
        tooLarge += !line->puzzles.empty() && !line->puzzles.front().entry ? 1 : 0;
    }
    return tooLarge < 3 || 4 * tooLarge < rows;
}

void TextReader::takeRows(Line& line)
{
    const bool isSound = !line.puzzles.empty() && line.puzzles.front().entry;
    if (!line.puzzles.empty() && isListOfSmallPuzzles()) {
        if (isSound || std::ranges::none_of(line.cells(), ascii::isLetter))
            takePuzzles(line);
        else
            takeWords(line);
        return;
    }
    if (takeWrapped(line))
        return;
    std::optional<GridReading> grid = readGrid(window_);
    if (!grid) {
        if (isSound)
            takePuzzles(line);
        else
            takeWords(line);
        return;
    }
    if (auto mapped = grid->puzzles.front().entry ? std::nullopt : readGivensThenMaps(window_))
        grid = std::move(mapped);
    addGrid(*std::move(grid));
}

bool TextReader::takeSpecialGrid(const Line& line)
{
    if (line.kind < LineKind::Signs || line.kind > LineKind::Puzzles || section_ == Section::State)
        return false;
    std::optional<GridReading> grid = readSpecialGrid(window_);
    // A section of colours can look like a map of cages.
    if (!grid || (section_ == Section::Other && !grid->puzzles.front().entry))
        return false;
    addGrid(*std::move(grid));
    return true;
}

void TextReader::addGrid(GridReading grid)
{
    const qint64 number = window_.at(0)->number;
    for (std::size_t index = 0; index < grid.lineCount; ++index)
        noteRemarkInRow(*window_.at(index), leftovers_);
    for (Found& found : grid.puzzles) {
        if (found.entry && statesBoxSides(*window_.at(0), found.entry->puzzle.shape->size()))
            fitBoxes(found, BoxHint::SidesAreStated);
    }
    window_.drop(grid.lineCount);
    for (Found& found : grid.puzzles) {
        if (found.entry && grid.puzzles.size() == 1 && !isWaiting())
            takeSimpleSudokuProgress(window_, found);
        if (found.entry && !hasDetails_)
            fillIn(found.entry->details, gridDetails_);
        add(std::move(found), number);
    }
    after_ = After::Drawing;
}

void TextReader::takeDocument(LineKind kind, qint64 line)
{
    const bool isWrapper = kind == LineKind::RichText || kind == LineKind::Markup;
    if (isWrapper && depth_ == Unwrapped) {
        window_.drop(1);
        return;
    }
    Result<std::unique_ptr<FoundSource>, ReadError> document = readDocument(window_, kind);
    if (document) {
        document_ = *std::move(document);
    } else {
        add({document.error()}, line);
        ended_ = true;
    }
    after_ = After::Nothing;
}

void TextReader::skipLongLine()
{
    // A line that never ends must not be read for ever.
    constexpr std::size_t mostPieces = 64;
    const qint64 number = window_.at(0)->number;
    ended_ = true;
    for (std::size_t pieces = 0; ended_ && pieces < mostPieces; ++pieces)
        ended_ = window_.dropPiece();
    ReadError fault = lineTooLong();
    if (ended_) {
        fault.cause = Formats::tr("%1 %2", "two sentences")
                          .arg(fault.cause,
                               Formats::tr("Reading stopped after %1 MiB of it.")
                                   .arg(mostPieces * limits::textBytes / limits::mebibyte));
    }
    add({fault}, number);
    preambleStart_ = window_.bytesRead();
    // Nor must such lines, one after the other.
    fruitlessSteps_ += foundPuzzle_ ? 0 : mostFruitlessSteps / 10;
}

void TextReader::add(Found found, qint64 line)
{
    found.line = line;
    if (found.entry) {
        foundPuzzle_ = true;
        found.leftovers.add(leftovers_);
        if (section_ == Section::State)
            found.form = Form::State;
        if (hasDetails_)
            fillIn(found.entry->details, details_);
    } else if (found.entry.error().line == 0) {
        found.entry = ReadError{found.entry.error().cause, line};
    }
    foundEntry_ = true;
    details_ = gridDetails_ = {};
    hasDetails_ = false;
    leftovers_.clear();
    ready_.push_back(std::move(found));
}

std::optional<Found> TextReader::finish()
{
    const bool wasEnded = std::exchange(ended_, true);
    if (const std::optional<QString>& failure = window_.source().failure(); failure && !wasEnded)
        return Found{ReadError{Formats::tr("Reading failed: %1.").arg(*failure)}};
    if (std::exchange(foundEntry_, true))
        return std::nullopt;
    if (suspicion_)
        return suspicion_;
    if (depth_ == Unwrapped)
        return std::nullopt;
    return Found{window_.bytesRead() == 0 ? ReadError{Formats::tr("The input is empty.")}
                                          : noPuzzleFound()};
}

std::unique_ptr<FoundSource> readUnwrapped(std::string_view text)
{
    return std::make_unique<BufferedText>(text);
}

} // namespace nonet
