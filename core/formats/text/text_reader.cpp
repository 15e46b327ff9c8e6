#include "core/formats/text/text_reader.h"

#include "core/formats/documents/documents.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/binary.h"
#include "core/formats/text/grid.h"
#include "core/formats/text/runs.h"
#include "core/formats/text/sdk.h"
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

/// "Difficulty: Easy", "SER = 6.8", "Hard ones:"
bool isCaption(std::string_view text)
{
    return text.find_first_of(":=") != ascii::npos && !ascii::contains(text, "://")
        && !ascii::isDigit(text.front()) && text.front() != '.';
}

std::string titleFrom(std::string_view raw)
{
    constexpr std::size_t longestTitle = 80;
    const std::string_view title = ascii::trimmed(raw, " \t,;\"*#");
    const bool isTitle = title.size() <= longestTitle
        && title.find_first_of(":=?,;\t[<`") == ascii::npos && !title.starts_with('>')
        && !title.ends_with('.');
    return std::string(isTitle ? title : "");
}

void fillIn(Details& details, const Details& more)
{
    for (const auto member : {&Details::title, &Details::author, &Details::description}) {
        if ((details.*member).empty())
            details.*member = more.*member;
    }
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
    if (depth == Outermost && window_.source().isArchive()) {
        document_ = readWorkbook(window_.source());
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
            && (window_.bytesRead() > limits::preambleBytes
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
    if (table_ && takeTableRow(line))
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
    if (record.isOpen || !isEntry || line.isCut || line.kind == LineKind::Comment
        || PuzzleTable::ofHeader(hasPuzzle ? "" : line.text))
        return false;
    std::optional<Found> found = table_->read(record);
    if (!found)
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
    const qint64 number = line.number;
    window_.drop(grid->lineCount);
    for (Found& found : grid->puzzles) {
        if (found.entry) {
            if (grid->puzzles.size() == 1 && !isWaiting())
                takeSimpleSudokuProgress(window_, found);
            if (!hasDetails_ && found.entry)
                fillIn(found.entry->details, gridDetails_);
            found.form = section_ == Section::State ? Form::State : found.form;
        }
        add(std::move(found), number);
    }
    after_ = After::Drawing;
}

void TextReader::takeWords(const Line& line)
{
    const std::string_view text = ascii::trimmed(line.text);
    const bool isSigns = line.kind == LineKind::Signs;
    const bool isCells = !text.empty() && line.kind != LineKind::Prose
        && std::ranges::all_of(text, isRunCharacter) && (!isSigns || text.front() == '.');
    ReadError fault{Formats::tr("This is not a puzzle: “%1”.").arg(excerpt(line.raw))};
    if (isCells)
        fault = wrongCellCount(text.size());
    else if (ascii::contains(text, "://"))
        fault = linkWithoutPuzzle();
    fault.line = line.number;

    if (readDetailLine(line.raw, details_)) {
        hasDetails_ = true;
        after_ = After::Words;
    } else if (isSigns && !isCells) {
        after_ = After::Nothing;
    } else if (takeHeading(text)) {
        after_ = After::Words;
    } else if ((after_ == After::ListedPuzzle || (after_ == After::TitledPuzzle && isCells))
               && !isCaption(text)) {
        add({fault}, line.number);
    } else {
        if (!suspicion_ && ((isCells && text.size() > 2) || ascii::contains(text, "://")))
            suspicion_ = fault;
        // Only a line that stands alone is a title.
        gridDetails_.title = after_ == After::Words ? "" : titleFrom(line.raw);
        after_ = After::Words;
    }
    window_.drop(1);
}

bool TextReader::takeHeading(std::string_view text)
{
    if (std::optional<PuzzleTable> table = PuzzleTable::ofHeader(text)) {
        table_ = table;
        tableHasRows_ = false;
        return true;
    }
    const std::string name = ascii::lowered(text.substr(0, 32));
    if (!name.starts_with('[') || !name.ends_with(']')
        || (section_ == Section::None && name != "[puzzle]"))
        return false;
    if (name == "[puzzle]")
        section_ = Section::Puzzle;
    else
        section_ = name == "[state]" ? Section::State : Section::Other;
    return true;
}

void TextReader::takeComment(std::string_view raw)
{
    if (!readSdkHeader(raw, gridDetails_) && raw.starts_with("# ") && after_ != After::Words)
        gridDetails_.title = titleFrom(raw);
}

void TextReader::takeDocument(LineKind kind, qint64 line)
{
    const bool isWrapper = kind == LineKind::RichText || kind == LineKind::Markup;
    if (isWrapper && depth_ == Unwrapped) {
        window_.drop(1);
        return;
    }
    Result<std::unique_ptr<FoundSource>, DocumentFault> document = readDocument(window_, kind);
    if (document) {
        document_ = *std::move(document);
    } else {
        add({document.error().error}, line);
        ended_ = document.error().endsInput;
    }
    after_ = After::Nothing;
}

void TextReader::skipLongLine()
{
    constexpr int mostPieces = 32;
    add({lineTooLong()}, window_.at(0)->number);
    for (int pieces = 0; pieces < mostPieces && foundPuzzle_; ++pieces) {
        const std::optional<Line> piece = window_.takeRaw();
        if (!piece || !piece->isCut)
            return;
    }
    ended_ = true;
}

void TextReader::add(Found found, qint64 line)
{
    found.line = line;
    if (found.entry) {
        foundPuzzle_ = true;
        if (hasDetails_)
            fillIn(found.entry->details, details_);
    } else if (found.entry.error().line == 0) {
        found.entry = ReadError{found.entry.error().cause, line};
    }
    foundEntry_ = true;
    details_ = gridDetails_ = {};
    hasDetails_ = false;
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
        return Found{*suspicion_};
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
