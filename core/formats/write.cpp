#include "core/formats/write.h"

#include "core/formats/controls.h"
#include "core/formats/format_stop.h"
#include "core/formats/losses.h"
#include "core/formats/wording.h"

#include <QBuffer>

namespace nonet {

namespace {

/// Every format holds this much, so there is nothing to check.
bool isBareClassic(const Record& record)
{
    return record.puzzle.shape == Shape::classic(9) && record.puzzle.allowed.empty()
        && record.moves.empty() && record.elapsed == Milliseconds() && record.details == Details{};
}

/// A format may need a given in place of a cage of one cell.
bool keepsGivens(const Puzzle& puzzle, const Puzzle& copy)
{
    const auto isKept = [&](Digit given, Digit copied) {
        return given == copied || (given == noDigit && !copy.shape->cages().empty());
    };
    return std::ranges::equal(puzzle.givens, copy.givens, isKept);
}

Entry readBack(const std::string& text, const std::stop_token& stop)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(text.data(), std::ssize(text)));
    buffer.open(QIODevice::ReadOnly);
    return PuzzleReader(buffer, stop).next().value_or(ReadError{});
}

} // namespace

std::optional<WriteError> PuzzleWriter::add(const Record& record, QByteArray& out)
{
    const FormatStop whileWriting(stop_);
    std::optional<Details> details = withoutControls(record.details);
    if (!details)
        return addPrintable(record, out);
    Record printable = record;
    printable.details = *std::move(details);
    std::optional<WriteError> error = addPrintable(printable, out);
    if (!error)
        noteLosses({controlsDropped()});
    return error;
}

std::optional<WriteError> PuzzleWriter::addPrintable(const Record& record, QByteArray& out)
{
    const FormatWriter& writer = format_.writer;
    const Shape& shape = *record.puzzle.shape;
    if (first_ && !format_.holdsMany)
        return WriteError{
            Formats::tr("The format “%1” holds only one puzzle.").arg(format_.name())};
    if (shape.asDrawn() && !writer.isLossless)
        return WriteError{
            Formats::tr("The format “%1” cannot hold a puzzle that is played as drawn. "
                        "Save it as a Nonet game, a picture or a web page.")
                .arg(format_.name())};
    if (writer.room != FormatWriter::AnyBoard && shape.layout().grids.size() > 1)
        return WriteError{Formats::tr("The format “%1” cannot hold a puzzle of several grids.")
                              .arg(format_.name())};
    if (writer.room == FormatWriter::NineByNine && shape.size() != 9)
        return WriteError{
            Formats::tr("The format “%1” holds only 9x9 puzzles.").arg(format_.name())};

    const Record& first = first_ ? *first_ : record;
    const std::string item = writer.item(record, first);
    // What is lost is what does not come back, so the warnings cannot drift from the formats.
    if (!isBareClassic(record) && !writer.isLossless) {
        Entry copy = readBack(writer.head(first) + item + writer.tail(first), stop_);
        if (!copy || !keepsGivens(record.puzzle, copy->puzzle))
            return WriteError{
                Formats::tr("The format “%1” cannot hold this puzzle.").arg(format_.name())};
        // Our reader may work out rules that the text does not state, but no other will.
        if (writer.room == FormatWriter::OneClassicGrid)
            copy->puzzle.shape = Shape::classic(shape.size());
        noteLosses(findLosses(record, *copy));
    }
    if (first_)
        out.append(writer.between);
    else
        out.append(writer.head(first_.emplace(record)));
    out.append(item);
    return std::nullopt;
}

void PuzzleWriter::finish(QByteArray& out)
{
    if (first_)
        out.append(format_.writer.tail(*first_));
}

void PuzzleWriter::noteLosses(const QStringList& sentences)
{
    for (const QString& sentence : sentences) {
        if (!losses_.contains(sentence))
            losses_ << sentence;
    }
}

Result<Written, WriteError> writePuzzles(const Format& format, std::span<const Record> records,
                                         const std::stop_token& stop)
{
    PuzzleWriter writer(format, stop);
    Written written;
    for (const Record& record : records) {
        if (std::optional<WriteError> error = writer.add(record, written.bytes))
            return *std::move(error);
    }
    writer.finish(written.bytes);
    written.losses = writer.losses();
    return written;
}

} // namespace nonet
