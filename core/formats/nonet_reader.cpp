#include "core/formats/layout_fault.h"
#include "core/formats/nonet_field.h"
#include "core/formats/nonet_file.h"
#include "core/formats/nonet_words.h"
#include "core/model/symbols.h"
#include "core/play/game.h"
#include "core/rules/rule.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace nonet {
namespace nonetFile {
namespace {

constexpr qint64 longestTime = qint64(1) << 48;
constexpr int largestCount = std::numeric_limits<int>::max() / 2;

/// Reads the parts of a file that name cells, once the board's cells are known.
class CellReader {
    Q_DECLARE_TR_FUNCTIONS(NonetFile)

public:
    explicit CellReader(const Shape& shape) : shape_(shape) {}

    struct Place {
        Location location;
        int value = 0;
    };

    /// Reads "r1c3 r2c5", or with values "r1c3=4 r2c5=12".
    static std::vector<Place> places(const Field& field, bool withValues)
    {
        static const QRegularExpression word("^r([0-9]{1,2})c([0-9]{1,2})(?:=([0-9]{1,2}))?$");
        std::vector<Place> found;
        const QString text = field.text();
        for (const QStringView token : text.tokenize(u' ', Qt::SkipEmptyParts)) {
            const QRegularExpressionMatch match = word.match(token);
            if (!match.hasMatch() || match.hasCaptured(3) != withValues) {
                field.refuse(
                    tr("“%1” holds “%2”, where something like %3 is expected.")
                        .arg(field.key(), token.left(20), withValues ? u"r1c3=5" : u"r1c3"));
            }
            found.push_back({{match.capturedView(1).toInt() - 1, match.capturedView(2).toInt() - 1},
                             match.capturedView(3).toInt()});
        }
        return found;
    }

    std::vector<Cell> cells(const Field& field) const
    {
        std::vector<Cell> found;
        for (const Place& place : places(field, false))
            found.push_back(cellAt(place.location, field));
        return found;
    }

    std::vector<Candidate> candidates(const Field& field) const
    {
        std::vector<Candidate> found;
        for (const Place& place : places(field, true))
            found.push_back({cellAt(place.location, field), static_cast<Digit>(place.value)});
        return found;
    }

    Grid grid(const Field& field) const
    {
        Grid values(shape_.cellCount());
        const auto split = [](QString row) {
            row.remove(u' ');
            return row.left(maxCells).split(QString(), Qt::SkipEmptyParts);
        };
        readRows(field, split, [&](Cell cell, const QString& symbol, const Field& row) {
            values[cell] = digit(symbol[0], row);
        });
        return values;
    }

    CellMap<Digits> digitSets(const Field& field) const
    {
        CellMap<Digits> sets(shape_.cellCount());
        const auto split = [](const QString& row) {
            return row.left(maxCells * maxSize).split(u' ', Qt::SkipEmptyParts);
        };
        readRows(field, split, [&](Cell cell, const QString& symbols, const Field& row) {
            for (const QChar symbol : symbols) {
                if (symbol != u'.')
                    sets[cell].add(digit(symbol, row));
            }
        });
        return sets;
    }

    TimedMove move(const Field& field) const
    {
        return {action(field), Milliseconds(field["at"].number(0, longestTime))};
    }

    Detour detour(const Field& field) const
    {
        Detour found{.from = static_cast<int>(field["from"].number(0, largestCount))};
        for (const Field& item : field["moves"].items())
            found.moves.push_back(move(item));
        return found;
    }

private:
    Move action(const Field& field) const
    {
        const QLatin1String verb(moveWords[field["do"].oneOf(moveWords)]);
        if (verb == u"fill-notes")
            return moves::FillNotes{};
        if (verb == u"restart")
            return moves::Restart{};
        if (verb == u"hint")
            return moves::Hint{candidates(field["placed"]), candidates(field["removed"])};
        if (verb == u"import") {
            return moves::Import{candidates(field["values"]), candidates(field["centre"]),
                                 candidates(field["corner"])};
        }
        if (verb == u"set-notes")
            return moves::SetNotes{candidates(field["centre"])};
        if (verb == u"solve") {
            std::optional<Grid> solution =
                gridFromLine(shape_, field["solution"].text().toStdString());
            if (!solution)
                field["solution"].refuse(tr("The solution does not have one digit for each cell."));
            return moves::Solve{std::move(*solution)};
        }
        const auto layer = static_cast<Layer>(field["layer"].oneOf(layerWords));
        if (verb == u"erase" && !field["value"].exists())
            return moves::Erase{layer, cells(field["cells"])};
        const auto value = static_cast<Digit>(field["value"].number(1, maxSize));
        if (verb == u"erase")
            return moves::Erase{layer, cells(field["cells"]), value};
        return moves::Write{layer, cells(field["cells"]), value};
    }

    Cell cellAt(Location location, const Field& field) const
    {
        const std::optional<Cell> cell = shape_.cellAt(location);
        if (!cell) {
            field.refuse(tr("The board has no cell in row %1, column %2.")
                             .arg(location.row + 1)
                             .arg(location.column + 1));
        }
        return *cell;
    }

    Digit digit(QChar symbol, const Field& field) const
    {
        const std::optional<Digit> value = digitOf(symbol.toUpper().toLatin1());
        if (!value || *value > shape_.size())
            field.refuse(tr("“%1” is not a digit on this board.").arg(symbol));
        return *value;
    }

    template <class Split, class Take>
    void readRows(const Field& field, Split split, Take take) const
    {
        const std::vector<Field> rows = field.items();
        if (std::ssize(rows) != shape_.rowCount()) {
            field.refuse(tr("“%1” has %n row(s), and the board has %2.", nullptr,
                            static_cast<int>(rows.size()))
                             .arg(field.key())
                             .arg(shape_.rowCount()));
        }
        std::span<const Cell> rest = shape_.cells();
        for (int row = 0; row < shape_.rowCount(); ++row) {
            const QStringList words = split(rows[row].text());
            const auto wanted = std::ranges::count(
                rest, row, [&](Cell cell) { return shape_.locationOf(cell).row; });
            if (words.size() != wanted) {
                rows[row].refuse(tr("Row %1 has %n cell(s), and needs %2.", nullptr,
                                    static_cast<int>(words.size()))
                                     .arg(row + 1)
                                     .arg(wanted));
            }
            for (qsizetype i = 0; i < wanted; ++i)
                take(rest[i], words[i], rows[row]);
            rest = rest.subspan(wanted);
        }
    }

    const Shape& shape_;
};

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
                         "extra_houses", "cages", "clues"},
                        tr("The puzzle has a rule that Nonet does not know: “%1”."));
        if (rules["grids"].exists()) {
            layout.grids.clear();
            for (const CellReader::Place& corner : CellReader::places(rules["grids"], false))
                layout.grids.push_back(corner.location);
        }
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
        return make(layout, rules);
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
        return ReadError{fault.cause, nonetFile::lineOf(text, fault.path)};
    }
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
