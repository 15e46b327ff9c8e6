#include "core/formats/layout_fault.h"
#include "core/formats/nonet_artwork.h"
#include "core/formats/nonet_cell_reader.h"
#include "core/formats/nonet_file.h"
#include "core/play/game.h"
#include "core/rules/rule.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace nonet {
namespace nonetFile {
namespace {

class FileReader {
    Q_DECLARE_TR_FUNCTIONS(NonetFile)

public:
    static Record read(const Field& root)
    {
        const qint64 version = root["version"].number(1, largestCount);
        if (version > nonetFileVersion) {
            root["version"].refuse(tr("This file was saved by a newer version of Nonet, in format "
                                      "%1. Update Nonet to open it.")
                                       .arg(version));
        }
        Record record{.puzzle = {readShape(root["rules"])}, .details = readDetails(root)};
        const CellReader reader(*record.puzzle.shape);
        record.puzzle.givens = reader.grid(root["givens"]);
        if (root["allowed"].exists())
            record.puzzle.allowed = reader.digitSets(root["allowed"]);
        if (root["milliseconds"].exists())
            record.elapsed = Milliseconds(root["milliseconds"].number(0, longestTime));
        if (root["assists"].exists())
            record.assists = static_cast<int>(root["assists"].number(0, largestCount));

        std::vector<Field> fields = root["moves"].items();
        const std::vector<Field> redo = root["redo"].items();
        fields.insert(fields.end(), redo.begin(), redo.end());
        record.undone = static_cast<int>(redo.size());
        for (const Field& field : fields)
            record.moves.push_back(reader.move(field));
        if (const auto refused = Game::firstRefusedMove(record)) {
            fields[refused->number - 1].refuse(
                tr("Move %1 changes a given, or uses a digit that this board does not have.")
                    .arg(refused->number));
        }
        // The first version ignored members that it did not know, and a file may have had these.
        if (version >= 2)
            readSideLines(root, reader, record);
        return record;
    }

private:
    static void readSideLines(const Field& root, const CellReader& reader, Record& record)
    {
        for (const Field& mark : root["checkpoints"].items())
            record.checkpoints.push_back(static_cast<int>(mark.number(0, largestCount)));
        if (!Game::checkpointsFit(record)) {
            root["checkpoints"].refuse(
                tr("The checkpoints must rise, and may not lie beyond the last move."));
        }
        for (const Field& detour : root["detours"].items())
            record.detours.push_back(reader.detour(detour));
        if (!Game::detoursFit(record)) {
            root["detours"].refuse(
                tr("A detour is empty, starts beyond the last move, or breaks the rules."));
        }
    }

    static Details readDetails(const Field& root)
    {
        return {.title = root["title"].text().toStdString(),
                .author = root["author"].text().toStdString(),
                .description = root["description"].text().toStdString(),
                .level = levelFromId(root["level"].text().toStdString())};
    }

    static ShapePtr make(const Layout& layout, const Field& rules)
    {
        const auto shape = Shape::make(layout);
        if (!shape)
            rules.refuse(describe(layout, shape.error()));
        return *shape;
    }

    static ShapePtr readShape(const Field& rules)
    {
        Layout layout{.size = static_cast<int>(rules["size"].number(minSize, maxSize))};
        rules.allowOnly({"size", "grids", "regions", "falling_diagonal", "rising_diagonal",
                         "extra_houses", "cages", "clues", "open_board", "as_drawn"},
                        tr("The puzzle has a rule that Nonet does not know: “%1”."));
        if (rules["grids"].exists()) {
            layout.grids.clear();
            for (const CellReader::Place& corner : CellReader::places(rules["grids"], false))
                layout.grids.push_back(corner.location);
        }
        if (const Field board = rules["open_board"]; board.exists()) {
            layout.openBoard = {static_cast<int>(board["rows"].number(1, maxCells)),
                                static_cast<int>(board["columns"].number(1, maxCells))};
        }
        if (rules["as_drawn"].exists())
            layout.asDrawn = AsDrawn();
        // Cells can be named once they have their places; until then any regions will do.
        const bool hasRegions = rules["regions"].exists();
        for (int i = 0; hasRegions && i < layout.size * layout.size; ++i)
            layout.regions.push_back(i / layout.size);
        const ShapePtr bare = make(layout, rules);
        const CellReader reader(*bare);

        if (hasRegions) {
            std::ranges::transform(reader.grid(rules["regions"]), layout.regions.begin(),
                                   [](Digit region) { return region - 1; });
        }
        layout.fallingDiagonal = rules["falling_diagonal"].flag();
        layout.risingDiagonal = rules["rising_diagonal"].flag();
        for (const Field& house : rules["extra_houses"].items())
            layout.extraHouses.push_back(reader.cells(house));
        for (const Field& cage : rules["cages"].items()) {
            layout.clues.push_back(clueOf(
                {static_cast<int>(cage["sum"].number(0, maxCells)), reader.cells(cage["cells"])}));
        }
        for (const Field& clue : rules["clues"].items())
            layout.clues.push_back(readClue(clue, reader));
        if (layout.asDrawn)
            layout.asDrawn = readAsDrawn(rules["as_drawn"], reader);
        return make(layout, rules);
    }

    static AsDrawn readAsDrawn(const Field& field, const CellReader& reader)
    {
        AsDrawn drawn{.isProved = field["proved"].flag(),
                      .lacksPicture = field["lacks_picture"].flag(),
                      .hasGridLines = !field["no_grid_lines"].flag()};
        for (const Field& element : field["drawings"].items())
            drawn.artwork.push_back(readDrawing(element));
        for (const Field& clue : field["claimed"].items())
            drawn.claimed.push_back(readClue(clue, reader));
        if (field["solution"].exists())
            drawn.answer = reader.grid(field["solution"]);
        if (const Field fog = field["fog"]; fog.exists()) {
            drawn.fog = {reader.cells(fog["clear"])};
            for (const Field& trigger : fog["triggers"].items())
                drawn.fog->triggers.push_back(
                    {reader.cells(trigger["when"]), reader.cells(trigger["clears"])});
        }
        return drawn;
    }

    static Clue readClue(const Field& field, const CellReader& reader)
    {
        const QString unknown = tr("The puzzle has a rule that Nonet does not know: “%1”.");
        field.allowOnly({"rule", "cells", "numbers"}, unknown);
        const QString id = field["rule"].text();
        const Rule* rule = findRule(id.toStdString());
        if (!rule)
            field["rule"].refuse(unknown.arg(id.left(40)));
        Clue clue{&rule->kind, reader.cells(field["cells"])};
        for (const Field& number : field["numbers"].items())
            clue.numbers.push_back(static_cast<int>(number.number(0, maxClueNumber)));
        return clue;
    }
};

template <class Part>
std::optional<Part> readPart(Part (CellReader::*read)(const Field&) const, const Shape& shape,
                             const QByteArray& text)
{
    try {
        return (CellReader(shape).*read)(Field(QJsonDocument::fromJson(text).object()));
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace
} // namespace nonetFile

bool isNonetFile(const QJsonObject& root) { return root[u"format"] == QLatin1String("nonet"); }

Entry readNonetFile(const QJsonObject& root, const QByteArray& text)
{
    try {
        return nonetFile::FileReader::read(nonetFile::Field(root));
    } catch (const nonetFile::Fault& fault) {
        // Only a text that could be parsed is known not to nest too deep to search.
        return ReadError{fault.cause, root.isEmpty() ? 1 : nonetFile::lineOf(text, fault.path)};
    }
}

Entry readNonetFile(const QByteArray& text)
{
    return readNonetFile(QJsonDocument::fromJson(text).object(), text);
}

std::optional<TimedMove> readNonetMove(const Shape& shape, const QByteArray& text)
{
    return nonetFile::readPart(&nonetFile::CellReader::move, shape, text);
}

std::optional<Detour> readNonetDetour(const Shape& shape, const QByteArray& text)
{
    return nonetFile::readPart(&nonetFile::CellReader::detour, shape, text);
}

} // namespace nonet
