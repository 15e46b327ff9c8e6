#include "core/formats/codes/codes.h"
#include "core/formats/documents/documents.h"
#include "core/formats/format.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/nonet_file.h"
#include "core/formats/one_line.h"
#include "core/formats/pictures/picture_file.h"
#include "core/formats/pictures/picture_kind.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/text/text_writers.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

template <std::string (*Write)(const Record&)>
std::string alone(const Record& record, const Record&)
{
    return Write(record);
}

std::string writeLine(const Record& record) { return toOneLine(record.puzzle) + '\n'; }
std::string writeNonet(const Record& record) { return writeNonetFile(record).toStdString(); }

using enum FormatWriter::Room;

constexpr bool isWritten(const Format& format) { return format.untranslatedName != nullptr; }

constexpr std::array formatTable{
    Format{.id = "sumocue", .readers = {.word = readSumoCue, .telltale = "CueV"}},
    Format{.id = "killer-string", .readers = {.word = readKillerString}},
    Format{.id = "exchange", .readers = {.link = readExchangeLink, .parameters = "s d"}},
    Format{.id = "ipuz", .readers = {.claimsObject = isIpuzObject, .object = readIpuz}},
    Format{.id = "gnome", .readers = {.claimsObject = isGnomeSave, .object = readGnomeSave}},
    Format{.id = "ksudoku", .readers = {.xmlRoot = readKSudoku}},
    Format{.id = "workbook", .readers = {.claimsFile = isArchive, .file = readWorkbook}},
    Format{.id = "picture", .readers = {.claimsFile = isPicture, .file = readPictureFile}},

    Format{.id = "line",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "One-line puzzles"),
           .extension = "txt",
           .writer = {.item = alone<writeLine>, .placeholder = "unreadable\n"}},
    Format{.id = "grid",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "Drawn grid"),
           .extension = "txt",
           .writer = {AnyBoard, alone<writeDrawnGrid>, "\n"}},
    Format{.id = "candidates",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "Pencil-mark grid"),
           .extension = "txt",
           .writer = {AnyBoard, alone<writeCandidates>, "\n"}},
    Format{.id = "json",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "JSON"),
           .extension = "json",
           .writer = {AnyBoard, alone<writeJsonItem>, ",\n",
                      [](const Record&) { return std::string("[\n"); },
                      [](const Record&) { return std::string("\n]\n"); }}},
    Format{.id = "csv",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "CSV"),
           .extension = "csv",
           .writer = {AnyBoard, alone<writeCsvRow>, "",
                      [](const Record&) { return std::string(csvHeader); }}},
    Format{.id = "sdk",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "SudoCue"),
           .extension = "sdk",
           .writer = {OneClassicGrid, alone<writeSdk>, "\n"}},
    Format{.id = "ss",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "Simple Sudoku"),
           .extension = "ss",
           .writer = {NineByNine, alone<writeSimpleSudoku>, "\n"}},
    Format{
        .id = "opensudoku",
        .untranslatedName = QT_TRANSLATE_NOOP("Formats", "OpenSudoku"),
        .extension = "opensudoku",
        .writer = {NineByNine, writeOpenSudokuGame, "", writeOpenSudokuHead, writeOpenSudokuTail},
        .readers = {.xmlRoot = readOpenSudoku}},
    Format{.id = "hodoku",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "HoDoKu library"),
           .extension = "txt",
           .writer = {NineByNine, alone<writeHodokuLine>},
           .readers = {.line = readHodokuLine}},
    Format{.id = "solo",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "Solo game ID"),
           .extension = "txt",
           .writer = {OneGrid, alone<writeSoloId>},
           .readers = {.word = [](CodeWord word, Leftovers&) { return readSoloId(word.text); }}},
    Format{.id = "fpuzzles",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "f-puzzles link"),
           .extension = "txt",
           .writer = {OneGrid, alone<writeFPuzzlesLink>},
           .readers = {.word = readFPuzzlesWord,
                       .link = readFPuzzlesLink,
                       .telltale = "N4",
                       .parameters = "load",
                       .claimsObject = isFPuzzlesObject,
                       .object = readFPuzzles}},
    Format{.id = "sudokupad",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "SudokuPad link"),
           .extension = "txt",
           .writer = {AnyBoard, alone<writeSudokuPadLink>},
           .readers = {.word = readSudokuPadWord,
                       .link = readSudokuPadLink,
                       .telltale = "N4",
                       .parameters = "puzzleid",
                       .claimsObject = isSudokuPadObject,
                       .object = readSudokuPad}},
    Format{.id = "sudokuwiki",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "SudokuWiki link"),
           .extension = "txt",
           .writer = {NineByNine, alone<writeSudokuWikiLink>},
           .readers = {.link = readSudokuWikiLink, .parameters = "bd jigmap"}},
    Format{.id = "nonet",
           .untranslatedName = QT_TRANSLATE_NOOP("Formats", "Nonet game"),
           .extension = "nonet",
           .holdsMany = false,
           .writer = {.item = alone<writeNonet>, .isLossless = true}},
};
static_assert(std::ranges::is_sorted(formatTable, {}, isWritten),
              "Formats that are only read come first, and have no name.");

} // namespace

QString Format::name() const { return Formats::tr(untranslatedName); }

QString Format::filter() const
{
    return QStringLiteral("%1 (*.%2)").arg(name(), QString::fromUtf8(extension));
}

std::span<const Format> allFormats() { return formatTable; }

std::span<const Format> textFormats()
{

    return {std::ranges::find_if(formatTable, isWritten), formatTable.end()};
}

const Format* findFormat(std::string_view id)
{
    const std::span<const Format> written = textFormats();
    const auto found = std::ranges::find(written, id, &Format::id);
    return found == written.end() ? nullptr : &*found;
}

const Format* formatOfFile(std::string_view head)
{
    for (const Format& format : formatTable) {
        if (format.readers.claimsFile && format.readers.claimsFile(head))
            return &format;
    }
    return nullptr;
}

} // namespace nonet
