#include "core/store/game_rows.h"

#include "core/formats/nonet_file.h"
#include "core/play/game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace nonet {
namespace {

/// A member beside those of a .nonet file: for each region, the numbers of its cells.
constexpr QStringView begunRegionsKey = u"begun_regions";

/// Empty unless they could have been drawn on this board.
std::optional<std::vector<CellSet>> readBegunRegions(const QVariant& column, const Shape& shape)
{
    const QJsonDocument file = QJsonDocument::fromJson(column.toString().toUtf8());
    const QJsonArray lists = file[begunRegionsKey].toArray();
    std::vector<CellSet> regions;
    CellSet taken;
    for (const auto& list : lists) {
        CellSet& region = regions.emplace_back();
        for (const QJsonArray cells = list.toArray(); const auto& cell : cells) {
            if (const int index = cell.toInt(-1); index >= 0 && index < shape.cellCount())
                region.add(toCell(index));
        }
        if (region.count() != shape.size() || region.intersects(taken))
            return std::nullopt;
        taken |= region;
    }
    return std::ssize(regions) < shape.size() ? std::optional(regions) : std::nullopt;
}

template <class Part>
bool readParts(QSqlQuery rows, std::optional<Part> (*read)(const Shape&, const QByteArray&),
               const Shape& shape, std::vector<Part>& parts)
{
    while (Sqlite::next(rows)) {
        std::optional<Part> part = read(shape, rows.value(0).toString().toUtf8());
        if (!part)
            return false;
        parts.push_back(std::move(*part));
    }
    return true;
}

bool isPlayable(const Record& record)
{
    return record.elapsed.count() >= 0 && record.elapsed < std::chrono::years(1000)
        && record.assists >= 0 && record.assists <= std::numeric_limits<int>::max() / 2
        && record.undone >= 0 && record.undone <= std::ssize(record.moves)
        && !Game::firstRefusedMove(record) && Game::checkpointsFit(record)
        && Game::detoursFit(record);
}

} // namespace

QString rulesKeyOf(const Shape& shape)
{
    const Layout& layout = shape.layout();
    if (const AsDrawn* drawn = shape.asDrawn()) {
        return QStringLiteral("%1x%2+%3")
            .arg(shape.rowCount())
            .arg(shape.columnCount())
            .arg(QLatin1String(drawn->fog ? "fog" : "as-drawn"));
    }
    QStringList parts{QString::number(layout.size)};
    for (const auto& [holds, word] :
         {std::pair{layout.fallingDiagonal || layout.risingDiagonal, "diagonal"},
          {!layout.extraHouses.empty(), "houses"},
          {!layout.regions.empty(), "jigsaw"},
          {!shape.isSingleGrid(), "samurai"}}) {
        if (holds)
            parts.append(word);
    }
    std::set<std::string_view> ids;
    for (const Clue& clue : shape.clues())
        ids.insert(clue.kind->id);
    for (const std::string_view id : ids)
        parts.append(QString::fromUtf8(id));
    return parts.join(u'+');
}

QVariant levelColumnOf(const Details& details)
{
    return details.level ? QVariant(static_cast<int>(*details.level)) : QVariant();
}

std::optional<Level> readLevelColumn(const QVariant& column)
{
    if (column.isNull() || column.toUInt() >= allLevels.size())
        return std::nullopt;
    return allLevels[column.toUInt()];
}

QString puzzleColumnOf(const StoredGame& game)
{
    const QByteArray text = writeNonetFile({game.record.puzzle, game.record.details});
    if (game.begunRegions.empty())
        return QString::fromUtf8(text);
    QJsonArray lists;
    for (const CellSet& region : game.begunRegions) {
        QJsonArray cells;
        for (const Cell cell : region)
            cells.append(indexOf(cell));
        lists.append(cells);
    }
    QJsonObject file = QJsonDocument::fromJson(text).object();
    file[begunRegionsKey] = lists;
    return QString::fromUtf8(QJsonDocument(file).toJson(QJsonDocument::Compact));
}

Entry readPuzzleColumn(const QVariant& column)
{
    const QByteArray text = column.toString().toUtf8();
    return readNonetFile(QJsonDocument::fromJson(text).object(), text);
}

QString checkpointsColumnOf(const Record& record)
{
    QStringList marks;
    for (const int mark : record.checkpoints)
        marks.append(QString::number(mark));
    return marks.join(u' ');
}

std::optional<StoredGame> readGame(const Sqlite& sqlite, const QString& id, const QString& schema)
{
    const auto select = [&](const char* statement) {
        return sqlite.run(QString(statement).arg(schema), {id});
    };
    QSqlQuery row = select("SELECT puzzle, file_path, filled, finished_at, origin, elapsed, "
                           "assists, undone, checkpoints, move_count, detour_count "
                           "FROM %1games WHERE id = ?");
    if (!Sqlite::next(row))
        return std::nullopt;
    Entry entry = readPuzzleColumn(row.value("puzzle"));
    if (!entry)
        return std::nullopt;

    const int origin = std::clamp(row.value("origin").toInt(), 0, int(GameOrigin::TestPlay));
    StoredGame game{.id = id,
                    .record = {std::move(entry->puzzle), std::move(entry->details)},
                    .filePath = row.value("file_path").toString(),
                    .filled = row.value("filled").toInt(),
                    .finished = !row.isNull("finished_at"),
                    .origin = static_cast<GameOrigin>(origin)};
    Record& record = game.record;
    record.elapsed = Milliseconds(row.value("elapsed").toLongLong());
    record.assists = row.value("assists").toInt();
    record.undone = row.value("undone").toInt();
    for (const QString& mark : row.value("checkpoints").toString().split(u' ', Qt::SkipEmptyParts))
        record.checkpoints.push_back(mark.toInt());

    const Shape& shape = *record.puzzle.shape;
    if (game.isDraft()) {
        auto regions = readBegunRegions(row.value("puzzle"), shape);
        if (!regions)
            return std::nullopt;
        game.begunRegions = std::move(*regions);
    }
    const bool isWhole =
        readParts(select("SELECT move FROM %1moves WHERE game = ? ORDER BY number"), readNonetMove,
                  shape, record.moves)
        && readParts(select("SELECT detour FROM %1detours WHERE game = ? ORDER BY number"),
                     readNonetDetour, shape, record.detours)
        && std::ssize(record.moves) == row.value("move_count").toLongLong()
        && std::ssize(record.detours) == row.value("detour_count").toLongLong();
    if (!isWhole || !isPlayable(record))
        return std::nullopt;
    return game;
}

} // namespace nonet
