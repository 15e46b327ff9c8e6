#include "core/formats/write.h"

#include "core/formats/codes/codes.h"
#include "core/formats/controls.h"
#include "core/formats/documents/documents.h"
#include "core/formats/losses.h"
#include "core/formats/nonet_file.h"
#include "core/formats/one_line.h"
#include "core/formats/text/text_writers.h"
#include "core/formats/wording.h"

#include <QBuffer>

namespace nonet {

/// How a format is written. Each part may depend on the first puzzle of the list.
struct FormatWriter {
    enum Room : std::uint8_t { AnyBoard, OneGrid, OneClassicGrid, NineByNine };
    using Part = std::string (*)(const Record& first);

    Room room = AnyBoard;
    std::string (*item)(const Record& record, const Record& first) = nullptr;
    std::string_view between;
    Part head = [](const Record&) { return std::string(); };
    Part tail = [](const Record&) { return std::string(); };
};

namespace {

template <std::string (*Write)(const Record&)>
std::string alone(const Record& record, const Record&)
{
    return Write(record);
}

std::string writeLine(const Record& record) { return toOneLine(record.puzzle) + '\n'; }
std::string writeNonet(const Record& record) { return writeNonetFile(record).toStdString(); }

constexpr FormatWriter asLine{FormatWriter::AnyBoard, alone<writeLine>};
constexpr FormatWriter asGrid{FormatWriter::AnyBoard, alone<writeDrawnGrid>, "\n"};
constexpr FormatWriter asCandidates{FormatWriter::AnyBoard, alone<writeCandidates>, "\n"};
constexpr FormatWriter asJson{FormatWriter::AnyBoard, alone<writeJsonItem>, ",\n",
                              [](const Record&) { return std::string("[\n"); },
                              [](const Record&) { return std::string("\n]\n"); }};
constexpr FormatWriter asCsv{FormatWriter::AnyBoard, alone<writeCsvRow>, "",
                             [](const Record&) { return std::string(csvHeader); }};
constexpr FormatWriter asSdk{FormatWriter::OneClassicGrid, alone<writeSdk>, "\n"};
constexpr FormatWriter asSs{FormatWriter::NineByNine, alone<writeSimpleSudoku>, "\n"};
constexpr FormatWriter asOpenSudoku{FormatWriter::NineByNine, writeOpenSudokuGame, "",
                                    writeOpenSudokuHead, writeOpenSudokuTail};
constexpr FormatWriter asHodoku{FormatWriter::NineByNine, alone<writeHodokuLine>};
constexpr FormatWriter asSolo{FormatWriter::OneGrid, alone<writeSoloId>};
constexpr FormatWriter asFPuzzles{FormatWriter::OneGrid, alone<writeFPuzzlesLink>};
constexpr FormatWriter asSudokuWiki{FormatWriter::NineByNine, alone<writeSudokuWikiLink>};
constexpr FormatWriter asNonet{FormatWriter::AnyBoard, alone<writeNonet>};

constexpr std::array formats{
    Format{"line", QT_TRANSLATE_NOOP("Formats", "One-line puzzles"), "txt", true, &asLine},
    Format{"grid", QT_TRANSLATE_NOOP("Formats", "Drawn grid"), "txt", true, &asGrid},
    Format{"candidates", QT_TRANSLATE_NOOP("Formats", "Pencil-mark grid"), "txt", true,
           &asCandidates},
    Format{"json", QT_TRANSLATE_NOOP("Formats", "JSON"), "json", true, &asJson},
    Format{"csv", QT_TRANSLATE_NOOP("Formats", "CSV"), "csv", true, &asCsv},
    Format{"sdk", QT_TRANSLATE_NOOP("Formats", "SudoCue"), "sdk", true, &asSdk},
    Format{"ss", QT_TRANSLATE_NOOP("Formats", "Simple Sudoku"), "ss", true, &asSs},
    Format{"opensudoku", QT_TRANSLATE_NOOP("Formats", "OpenSudoku"), "opensudoku", true,
           &asOpenSudoku},
    Format{"hodoku", QT_TRANSLATE_NOOP("Formats", "HoDoKu library"), "txt", true, &asHodoku},
    Format{"solo", QT_TRANSLATE_NOOP("Formats", "Solo game ID"), "txt", true, &asSolo},
    Format{"fpuzzles", QT_TRANSLATE_NOOP("Formats", "f-puzzles link"), "txt", true, &asFPuzzles},
    Format{"sudokuwiki", QT_TRANSLATE_NOOP("Formats", "SudokuWiki link"), "txt", true,
           &asSudokuWiki},
    Format{"nonet", QT_TRANSLATE_NOOP("Formats", "Nonet game"), "nonet", false, &asNonet},
};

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

Entry readBack(const std::string& text)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(text.data(), std::ssize(text)));
    buffer.open(QIODevice::ReadOnly);
    return *PuzzleReader(buffer).next();
}

} // namespace

QString Format::name() const { return Formats::tr(untranslatedName); }

QString Format::filter() const
{
    return QStringLiteral("%1 (*.%2)").arg(name(), QString::fromUtf8(extension));
}

std::span<const Format> textFormats() { return formats; }

const Format* findFormat(std::string_view id)
{
    const auto* const found = std::ranges::find(formats, id, &Format::id);
    return found == formats.end() ? nullptr : found;
}

std::optional<WriteError> PuzzleWriter::add(const Record& record, QByteArray& out)
{
    std::optional<Details> details = withoutControls(record.details);
    if (!details)
        return addPrintable(record, out);
    Record printable = record;
    printable.details = *std::move(details);
    std::optional<WriteError> error = addPrintable(printable, out);
    droppedControls_ |= !error;
    return error;
}

std::optional<WriteError> PuzzleWriter::addPrintable(const Record& record, QByteArray& out)
{
    const FormatWriter& encoding = *format_.encoding;
    const Shape& shape = *record.puzzle.shape;
    if (first_ && !format_.holdsMany)
        return WriteError{
            Formats::tr("The format “%1” holds only one puzzle.").arg(format_.name())};
    if (encoding.room != FormatWriter::AnyBoard && shape.layout().grids.size() > 1)
        return WriteError{Formats::tr("The format “%1” cannot hold a puzzle of several grids.")
                              .arg(format_.name())};
    if (encoding.room == FormatWriter::NineByNine && shape.size() != 9)
        return WriteError{
            Formats::tr("The format “%1” holds only 9x9 puzzles.").arg(format_.name())};

    const Record& first = first_ ? *first_ : record;
    const std::string item = encoding.item(record, first);
    // What is lost is what does not come back, so the warnings cannot drift from the formats.
    if (!isBareClassic(record) && &encoding != &asNonet) {
        Entry copy = readBack(encoding.head(first) + item + encoding.tail(first));
        if (!copy || !keepsGivens(record.puzzle, copy->puzzle))
            return WriteError{
                Formats::tr("The format “%1” cannot hold this puzzle.").arg(format_.name())};
        // Our reader may work out rules that the text does not state, but no other will.
        if (encoding.room == FormatWriter::OneClassicGrid)
            copy->puzzle.shape = Shape::classic(shape.size());
        lost_ |= findLosses(record, *copy);
    }
    if (first_)
        out.append(encoding.between);
    else
        out.append(encoding.head(first_.emplace(record)));
    out.append(item);
    return std::nullopt;
}

void PuzzleWriter::finish(QByteArray& out)
{
    if (first_)
        out.append(format_.encoding->tail(*first_));
}

QStringList PuzzleWriter::losses() const
{
    QStringList sentences = describeLosses(lost_);
    if (droppedControls_)
        sentences << controlsDropped();
    return sentences;
}

Result<Written, WriteError> writePuzzles(const Format& format, std::span<const Record> records)
{
    PuzzleWriter writer(format);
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
