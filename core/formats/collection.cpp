#include "core/formats/collection.h"

#include "core/formats/input_file.h"
#include "core/formats/limits.h"
#include "core/formats/one_line.h"
#include "core/formats/wording.h"

#include <QBuffer>
#include <QFile>

namespace nonet {
namespace {

using PackedBytes = std::deque<std::uint8_t>;

/// What a packed record starts with. It says which parts follow.
enum PackedFlag : unsigned { IsWholeGame = 1, IsClassicNine = 2, HasDetails = 4, HasProgress = 8 };

/// Numbers take seven bits a byte.
struct Packer {
    void number(std::uint64_t value)
    {
        for (; value >= 0x80; value >>= 7)
            bytes.push_back(static_cast<std::uint8_t>(value | 0x80));
        bytes.push_back(static_cast<std::uint8_t>(value));
    }

    void text(const std::string& value)
    {
        number(value.size());
        bytes.insert(bytes.end(), value.begin(), value.end());
    }

    void givens(const Grid& grid)
    {
        std::array<std::uint8_t, 41> pairs{};
        for (int i = 0; i < 81; ++i)
            pairs[i / 2] |= grid[toCell(i)] << (i % 2 * 4);
        bytes.insert(bytes.end(), pairs.begin(), pairs.end());
    }

    /// Imports list their candidates in order, so each is a short step from the last.
    void candidates(const std::vector<Candidate>& list, int size)
    {
        number(list.size());
        int previous = 0;
        for (const auto [cell, digit] : list) {
            const int code = indexOf(cell) * size + digit - 1;
            number(code - std::exchange(previous, code));
        }
    }

    PackedBytes& bytes;
};

struct Unpacker {
    std::uint64_t number()
    {
        std::uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            const std::uint64_t byte = *next++;
            value |= (byte & 0x7F) << shift;
            if (byte < 0x80)
                return value;
        }
    }

    std::string text()
    {
        const auto length = static_cast<std::ptrdiff_t>(number());
        next += length;
        return {next - length, next};
    }

    Puzzle classicNine()
    {
        Puzzle puzzle = emptyPuzzle(Shape::classic(9));
        for (int i = 0; i < 81; ++i)
            puzzle.givens[toCell(i)] = next[i / 2] >> (i % 2 * 4) & 0xF;
        next += 41;
        return puzzle;
    }

    std::vector<Candidate> candidates(int size)
    {
        std::vector<Candidate> list(number());
        for (int code = 0; Candidate & candidate : list) {
            code += static_cast<int>(number());
            candidate = {toCell(code / size), static_cast<Digit>(code % size + 1)};
        }
        return list;
    }

    PackedBytes::const_iterator next;
};

const moves::Import* importOf(const Record& record)
{
    return record.moves.empty() ? nullptr : std::get_if<moves::Import>(&record.moves.front().move);
}

bool canPack(const Record& record)
{
    const moves::Import* import = importOf(record);
    const bool hasOnlyImport = import && record.moves.size() == 1
        && record.moves.front().at == Milliseconds() && std::ranges::is_sorted(import->values)
        && std::ranges::is_sorted(import->centre) && std::ranges::is_sorted(import->corner);
    return (record.moves.empty() || hasOnlyImport) && record.undone == 0 && record.assists == 0
        && !record.details.level && record.checkpoints.empty() && record.detours.empty()
        && !record.puzzle.shape->asDrawn();
}

} // namespace

Result<Collection, ReadError> Collection::ofFile(const QString& path, const std::stop_token& stop,
                                                 const Progress& progress)
{
    QFile file(path);
    if (std::optional<ReadError> error = openFile(file))
        return *std::move(error);
    return read(file, stop, progress);
}

Result<Collection, ReadError> Collection::ofText(const QByteArray& text,
                                                 const std::stop_token& stop)
{
    QBuffer buffer;
    if (std::optional<ReadError> error = openText(buffer, text))
        return *std::move(error);
    return read(buffer, stop, {});
}

Collection Collection::of(std::span<const Record> records, std::vector<ReadError> faults)
{
    Collection collection;
    for (const Record& record : records)
        collection.add(record);
    collection.faultCount_ = std::ssize(faults);
    collection.faults_ = std::move(faults);
    return collection;
}

Result<Collection, ReadError> Collection::read(QIODevice& device, const std::stop_token& stop,
                                               const Progress& progress)
{
    constexpr std::size_t mostFaultsKept = 100;
    constexpr int progressStep = 4096;
    Collection collection;
    PuzzleReader reader(device, stop);
    for (Entry entry = ReadError{}; reader.next(entry);) {
        if (collection.size() + collection.faultCount_ == limits::collectionPuzzles) {
            return ReadError{Formats::tr("The collection has more than the limit of %L1 puzzles.")
                                 .arg(limits::collectionPuzzles),
                             reader.line()};
        }
        if (entry) {
            collection.addLeftovers(reader.leftovers());
            collection.add(*entry);
            if (progress && collection.size() % progressStep == 0)
                progress(collection.size());
        } else if (++collection.faultCount_; collection.faults_.size() < mostFaultsKept) {
            collection.faults_.push_back(entry.error());
        }
    }
    if (stop.stop_requested())
        return ReadError{Formats::tr("Reading was cancelled.")};
    if (collection.size() == 0)
        return collection.faults_.front();
    return collection;
}

void Collection::add(const Record& record)
{
    starts_.push_back(bytes_.size());
    Packer pack{bytes_};
    if (!canPack(record)) {
        pack.number(IsWholeGame);
        pack.number(games_.size());
        games_.push_back(record);
        return;
    }
    const Puzzle& puzzle = record.puzzle;
    const bool isClassicNine = puzzle.shape == Shape::classic(9) && puzzle.allowed.empty();
    const bool hasDetails = record.details != Details{};
    const moves::Import* import = importOf(record);
    pack.number((isClassicNine ? IsClassicNine : 0U) | (hasDetails ? HasDetails : 0U)
                | (import ? HasProgress : 0U));
    pack.number(record.elapsed.count());
    if (isClassicNine)
        pack.givens(puzzle.givens);
    else
        pack.text(toOneLine(puzzle));
    if (hasDetails) {
        // A collection often has one title and author for all its puzzles.
        if (record.details != lastDetails_) {
            lastDetails_ = record.details;
            lastDetailsStart_ = details_.size();
            for (const std::string* text :
                 {&lastDetails_.title, &lastDetails_.author, &lastDetails_.description})
                Packer{details_}.text(*text);
        }
        pack.number(lastDetailsStart_);
    }
    if (import) {
        for (const auto* list : {&import->values, &import->centre, &import->corner})
            pack.candidates(*list, puzzle.shape->size());
    }
}

void Collection::addLeftovers(const Leftovers& leftovers)
{
    if (leftovers.empty())
        return;
    if (leftovers.isContradicted() || leftovers.doubts()) {
        wholeLeftovers_.emplace(size(), leftovers);
        return;
    }
    leftoverStarts_.emplace_back(size(), details_.size());
    Packer pack{details_};
    pack.number(leftovers.items().size());
    for (const Leftover& leftover : leftovers.items()) {
        pack.number(leftover.kind);
        pack.number(leftover.weight);
        pack.text(leftover.text);
    }
}

Leftovers Collection::leftoversAt(int index) const
{
    if (const auto whole = wholeLeftovers_.find(index); whole != wholeLeftovers_.end())
        return whole->second;
    const auto found = std::ranges::lower_bound(leftoverStarts_, std::pair(index, std::size_t{0}));
    Leftovers leftovers;
    if (found == leftoverStarts_.end() || found->first != index)
        return leftovers;
    Unpacker unpack{details_.begin() + static_cast<std::ptrdiff_t>(found->second)};
    for (std::uint64_t left = unpack.number(); left > 0; --left) {
        const auto kind = static_cast<Leftover::Kind>(unpack.number());
        const auto weight = static_cast<Leftover::Weight>(unpack.number());
        leftovers.add(kind, weight, unpack.text());
    }
    return leftovers;
}

Record Collection::at(int index) const
{
    Unpacker unpack{bytes_.begin() + static_cast<std::ptrdiff_t>(starts_[index])};
    const std::uint64_t flags = unpack.number();
    if (flags == IsWholeGame)
        return games_[unpack.number()];
    Record record{.elapsed = Milliseconds(unpack.number())};
    record.puzzle =
        (flags & IsClassicNine) != 0 ? unpack.classicNine() : *fromOneLine(unpack.text());
    if ((flags & HasDetails) != 0) {
        Unpacker texts{details_.begin() + static_cast<std::ptrdiff_t>(unpack.number())};
        record.details = {texts.text(), texts.text(), texts.text()};
    }
    if ((flags & HasProgress) != 0) {
        const int size = record.puzzle.shape->size();
        record.moves.push_back({moves::Import{unpack.candidates(size), unpack.candidates(size),
                                              unpack.candidates(size)}});
    }
    return record;
}

} // namespace nonet
