#include "core/formats/read.h"

#include "core/formats/input_file.h"
#include "core/formats/repeats.h"
#include "core/formats/text/text_reader.h"

#include <QBuffer>
#include <QFile>

#include <cstring>

namespace nonet {
namespace {

bool hasEmptyCell(const PlainCells& cells)
{
    return std::memchr(cells.data(), noDigit, cells.size()) != nullptr;
}

void storePlain(const PlainCells& cells, Entry& entry)
{
    static const ShapePtr classic = Shape::classic(9);
    const bool isReusable = entry && entry->puzzle.shape == classic && entry->puzzle.allowed.empty()
        && entry->puzzle.givens.size() == plainCellCount && entry->moves.empty()
        && entry->elapsed == Milliseconds() && entry->assists == 0 && entry->details.title.empty()
        && entry->details.author.empty() && entry->details.description.empty()
        && !entry->details.level;
    if (!isReusable)
        entry = Record{emptyPuzzle(classic)};
    std::ranges::copy(cells, entry->puzzle.givens.data());
}

} // namespace

/// Joins the parts of a text that show one puzzle, which takes a look at what follows each.
struct PuzzleReader::State {
    State(QIODevice& device, std::stop_token token) : text(device, token), stop(std::move(token)) {}

    bool next(Entry& entry)
    {
        if (stop.stop_requested())
            return false;
        leftovers.clear();
        if (const PlainCells* cells = ahead.empty() && !answered ? text.peekPlain() : nullptr) {
            storePlain(*cells, entry);
            const bool isFull = !hasEmptyCell(*cells);
            line = text.skipPlain();
            if (isNextAnotherLine(isFull))
                return true;
            ahead.push_back({std::move(entry), Form::Line, line});
        }
        if (answered && has(1) && absorb(*answered, ahead.front()))
            ahead.pop_front();
        answered.reset();
        if (!has(1))
            return false;
        absorbRepeats();
        entry = std::move(ahead.front().entry);
        line = ahead.front().line;
        leftovers = std::move(ahead.front().leftovers);
        ahead.pop_front();
        if (const auto refusal = entry ? refusalOf(entry->puzzle, leftovers, stop) : std::nullopt)
            entry = ReadError{*refusal, line};
        return true;
    }

    bool isNextAnotherLine(bool afterFullGrid)
    {
        const PlainCells* following = text.peekPlain();
        return following && (afterFullGrid || hasEmptyCell(*following));
    }

    void absorbRepeats()
    {
        while (ahead.front().entry && ahead.front().form != Form::Item) {
            Found& first = ahead.front();
            if (ahead.size() == 1 && text.isWaiting()) {
                answered = first;
                return;
            }
            if (ahead.size() == 1 && first.form == Form::Line
                && isNextAnotherLine(isFull(first.entry->puzzle.givens)))
                return;
            if (has(2) && absorb(first, ahead[1]))
                ahead.erase(ahead.begin() + 1);
            else if (has(2) && mayBeCurrentDigits(first, ahead[1]) && has(3)
                     && absorb(first, ahead[1], ahead[2]))
                ahead.erase(ahead.begin() + 1, ahead.begin() + 3);
            else
                return;
        }
    }

    bool has(std::size_t count)
    {
        while (ahead.size() < count) {
            std::optional<Found> found = text.next();
            if (!found)
                return false;
            ahead.push_back(*std::move(found));
        }
        return true;
    }

    TextReader text;
    std::stop_token stop;
    std::deque<Found> ahead;
    /// A puzzle that was handed over without waiting to see whether its solution follows.
    std::optional<Found> answered;
    qint64 line = 0;
    Leftovers leftovers;
};

PuzzleReader::PuzzleReader(QIODevice& device, std::stop_token stop)
    : state_(std::make_unique<State>(device, std::move(stop)))
{}

PuzzleReader::~PuzzleReader() = default;

std::optional<Entry> PuzzleReader::next()
{
    std::optional<Entry> entry(ReadError{});
    if (!state_->next(*entry))
        entry.reset();
    return entry;
}

bool PuzzleReader::next(Entry& entry) { return state_->next(entry); }

bool PuzzleReader::hasEntryReady() const
{
    return !state_->ahead.empty() || !state_->text.isWaiting();
}

qint64 PuzzleReader::line() const { return state_->line; }

const Leftovers& PuzzleReader::leftovers() const { return state_->leftovers; }

Entry readFirst(const QByteArray& text)
{
    QBuffer buffer;
    if (std::optional<ReadError> error = openText(buffer, text))
        return *std::move(error);
    return *PuzzleReader(buffer).next();
}

} // namespace nonet
