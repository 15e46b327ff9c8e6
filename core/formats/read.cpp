#include "core/formats/read.h"

#include "core/formats/five_grids.h"
#include "core/formats/format_stop.h"
#include "core/formats/input_file.h"
#include "core/formats/repeats.h"
#include "core/formats/text/text_reader.h"
#include "core/formats/unstated.h"
#include "core/formats/wording.h"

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
        const FormatStop whileReading(stop);
        leftovers.clear();
        const bool mayHurry = ahead.empty() && !answered && !mayBeSamurai && !sharedRules;
        if (const PlainCells* cells = mayHurry ? text.peekPlain() : nullptr) {
            storePlain(*cells, entry);
            const bool isFull = !hasEmptyCell(*cells);
            line = text.skipPlain();
            if (isNextAnotherLine(isFull))
                return true;
            ahead.push_back({std::move(entry), Form::Line, line});
        }
        if (answered && has(1))
            takeLatePart(*std::exchange(answered, std::nullopt));
        if (!has(1))
            return false;
        mayBeSamurai = mayBeSamurai && joinSamurai();
        absorbRepeats();
        Found found = std::move(ahead.front());
        ahead.pop_front();
        if (found.entry)
            settle(found);
        entry = std::move(found.entry);
        line = found.line;
        leftovers = std::move(found.leftovers);
        return true;
    }

    bool isNextAnotherLine(bool afterFullGrid)
    {
        const PlainCells* following = text.peekPlain();
        return following && (afterFullGrid || hasEmptyCell(*following));
    }

    /// A solution that comes late is dropped. Regions that come late need a second answer.
    void takeLatePart(Found earlier)
    {
        if (absorb(earlier, ahead.front()))
            ahead.pop_front();
        else if (complete(earlier, ahead.front()))
            ahead.front() = std::move(earlier);
    }

    bool joinSamurai()
    {
        std::vector<Grid> grids;
        for (std::size_t i = 0; i < 5; ++i) {
            if ((ahead.size() <= i && text.isWaiting()) || !has(i + 1) || !ahead[i].entry
                || ahead[i].form > Form::Drawing
                || ahead[i].entry->puzzle.shape != Shape::classic(9))
                return false;
            grids.push_back(ahead[i].entry->puzzle.givens);
        }
        std::optional<Puzzle> samurai = samuraiOfFive(grids);
        if (!samurai)
            return false;
        ahead.front().entry = Record{*std::move(samurai)};
        ahead.erase(ahead.begin() + 1, ahead.begin() + 5);
        return true;
    }

    void absorbRepeats()
    {
        while (mayHaveMoreParts(ahead.front())) {
            Found& first = ahead.front();
            if (ahead.size() == 1 && text.isWaiting() && first.form != Form::Rules) {
                first.leftovers.add(text.leftovers());
                answered = first;
                return;
            }
            if (ahead.size() == 1 && first.form == Form::Line
                && isNextAnotherLine(isFull(first.entry->puzzle.givens)))
                return;
            if (!has(2)) {
                first.leftovers.add(text.leftovers());
                return;
            }
            if (!absorbNext(first))
                return;
        }
    }

    static bool mayHaveMoreParts(const Found& found)
    {
        return found.entry ? found.form != Form::Item
                           : found.form == Form::Rules || found.form == Form::Code;
    }

    bool absorbNext(Found& first)
    {
        const auto drop = [&](int index, int count) {
            for (int i = index; i < index + count; ++i)
                first.leftovers.add(ahead[i].leftovers);
            // Erasing from the middle of a deque would move `first`.
            std::move(ahead.begin() + index + count, ahead.end(), ahead.begin() + index);
            ahead.resize(ahead.size() - count, Found{ReadError{}});
            return true;
        };
        const bool isMapFirst = first.form == Form::Rules;
        if (absorb(first, ahead[1]) || takeAsLeftover(first, ahead[1]))
            return drop(1, 1);
        if (complete(first, ahead[1])) {
            if (isMapFirst && first.entry && first.entry->puzzle.shape->cages().empty())
                sharedRules = first.entry->puzzle.shape;
            return drop(1, 1);
        }
        if (mayBeCurrentDigits(first, ahead[1]) && has(3) && absorb(first, ahead[1], ahead[2]))
            return drop(1, 2);
        // A jigsaw's solution is known for one only once its regions are.
        return mayBeSolution(first, ahead[1]) && has(3) && complete(first, ahead[2]) && drop(2, 1);
    }

    /// Holds the puzzle as read against what else the input says.
    void settle(Found& found)
    {
        if (found.form == Form::Rules && found.entry->puzzle.shape->cages().empty()) {
            found.entry = ReadError{
                Formats::tr("This is a map of regions, with no givens beside it that fit."),
                found.line};
            return;
        }
        if (adoptNamedVariant(found))
            sharedRules = found.entry->puzzle.shape;
        else if (sharedRules && found.form <= Form::Marks)
            adoptIfNeeded(*found.entry, sharedRules);
        if (const std::optional<QString> refusal =
                refusalOf(found.entry->puzzle, found.leftovers, stop))
            found.entry = ReadError{*refusal, found.line};
    }

    bool has(std::size_t count)
    {
        while (ahead.size() < count) {
            std::optional<Found> found = text.next();
            // A search for rules that was stopped has given a lesser puzzle.
            if (!found || stop.stop_requested())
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
    /// An input may start with samurais that are written as five grids each.
    bool mayBeSamurai = true;
    /// A map or a heading above a list holds for all the puzzles that need it.
    ShapePtr sharedRules;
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
