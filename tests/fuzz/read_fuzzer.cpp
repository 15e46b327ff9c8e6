// Any bytes must give puzzles that the game can play and that come back from every writer, or
// errors that have a cause.

#include "core/formats/one_line.h"
#include "core/formats/write.h"
#include "core/play/game.h"
#include "tests/core/formats/json_mutation.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

using namespace nonet;

void require(bool holds, const char* claim)
{
    if (!holds)
        qFatal("It is not true that %s.", claim);
}

void checkRecord(const Record& record, const Format& format)
{
    require(!Game::firstRefusedMove(record), "the progress can be played");
    if (record.puzzle.shape->asDrawn()) {
        const Entry copy = readFirst(writePuzzles(*findFormat("nonet"), {&record, 1})->bytes);
        require(copy && copy->puzzle == record.puzzle, "a puzzle as drawn is saved whole");
        return;
    }
    const Result<Puzzle, ReadError> again = fromOneLine(toOneLine(record.puzzle));
    require(again && *again == record.puzzle, "the one-line form reads back");
    const Result<Written, WriteError> written = writePuzzles(format, {&record, 1});
    if (!written || !written->losses.isEmpty())
        return;
    const Entry copy = readFirst(written->bytes);
    require(copy && *copy->puzzle.shape == *record.puzzle.shape
                && copy->puzzle.givens == record.puzzle.givens,
            "what is written without loss reads back");
}

} // namespace

/// The readers find nonet-unpack from the application's place.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Half of the changes to a JSON object keep it well formed.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed)
{
    const QByteArray text(reinterpret_cast<const char*>(data), static_cast<int>(size));
    const QJsonObject root = seed % 2 == 0 ? QJsonDocument::fromJson(text).object() : QJsonObject();
    Random random(seed);
    const QByteArray changed =
        QJsonDocument(test::mutated(root, random).toObject()).toJson(QJsonDocument::Compact);
    if (root.isEmpty() || std::cmp_greater(changed.size(), room))
        return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(changed, data);
    return changed.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    QBuffer buffer;
    buffer.setData(reinterpret_cast<const char*>(data), static_cast<int>(size));
    buffer.open(QIODevice::ReadOnly);
    PuzzleReader reader(buffer);
    int count = 0;
    for (Entry entry = ReadError{}; reader.next(entry); ++count) {
        if (!entry)
            require(!entry.error().cause.isEmpty(), "an error has a cause");
        else if (count < 2)
            checkRecord(*entry, textFormats()[size % textFormats().size()]);
    }
    require(count > 0, "every input gives a puzzle or an error");
    return 0;
}
