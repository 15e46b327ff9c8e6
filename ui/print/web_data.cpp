#include "ui/print/web_data.h"

#include "core/explain/rule_sentences.h"
#include "core/model/fingerprint.h"
#include "core/model/symbols.h"
#include "ui/print/web_clues.h"
#include "ui/print/web_json.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace nonet {
namespace {

QString webNameOf(HouseKind kind)
{
    switch (kind) {
    case HouseKind::Box:
        return "box";
    case HouseKind::Region:
        return "region";
    case HouseKind::Row:
        return "row";
    case HouseKind::Column:
        return "column";
    case HouseKind::FallingDiagonal:
    case HouseKind::RisingDiagonal:
        return "diagonal";
    case HouseKind::Extra:
        break;
    }
    return "extra";
}

QJsonObject shapeData(const Shape& shape)
{
    const auto locationData = [&](Cell cell) {
        return QJsonArray{shape.locationOf(cell).row, shape.locationOf(cell).column};
    };
    const auto houseData = [](const House& house) {
        return QJsonObject{{"kind", webNameOf(house.kind)},
                           {"cells", jsonArrayOf(house.cells, indexOf)}};
    };
    return {{"size", shape.size()},
            {"rows", shape.rowCount()},
            {"columns", shape.columnCount()},
            {"locations", jsonArrayOf(shape.cells(), locationData)},
            {"houses", jsonArrayOf(shape.houses(), houseData)}};
}

QJsonObject startData(const Exhibit& exhibit)
{
    const auto digitIn = [](const CellState& state) -> int { return state.value; };
    const auto notesIn = [](const CellState& state) {
        return webBitsOf(state.centre | state.corner);
    };
    QJsonObject data{{"values", jsonArrayOf(exhibit.board, digitIn)},
                     {"notes", jsonArrayOf(exhibit.board, notesIn)}};
    const QByteArray hash = QCryptographicHash::hash(
        QJsonDocument(data).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256);
    data["id"] = QString::fromLatin1(hash.first(8).toHex());
    const qint64 seconds = exhibit.elapsed / std::chrono::seconds(1);
    data["attempt"] = QJsonObject{
        {"seconds", seconds}, {"helped", exhibit.helped}, {"cameRevealed", exhibit.revealed}};
    return data;
}

QJsonObject puzzleData(const Exhibit& exhibit)
{
    const Puzzle& puzzle = exhibit.puzzle;
    QJsonObject data{{"id", QString::number(fingerprintOf(puzzle), 16)},
                     {"givens", QString::fromStdString(toLine(puzzle.givens))},
                     {"unique", exhibit.unique},
                     {"title", exhibit.title},
                     {"subtitle", exhibit.subtitle},
                     {"description", exhibit.description}};
    if (exhibit.solution)
        data["solution"] = QString::fromStdString(toLine(*exhibit.solution));
    if (!puzzle.allowed.empty())
        data["allowed"] = jsonArrayOf(puzzle.allowed, webBitsOf);
    if (exhibit.board != startingBoard(puzzle))
        data["start"] = startData(exhibit);
    return data;
}

} // namespace

QJsonObject webDataOf(std::span<const Exhibit> exhibits)
{
    JsonPool shapes;
    JsonPool ruleLists;
    WebClues clues;
    QJsonArray puzzles;
    ShapePtr shape;
    QJsonObject ofShape;
    for (const Exhibit& exhibit : exhibits) {
        if (shape != exhibit.puzzle.shape) {
            shape = exhibit.puzzle.shape;
            ofShape = clues.add(*shape);
            ofShape["shape"] = shapes.add(shapeData(*shape));
        }
        QJsonObject data = puzzleData(exhibit);
        for (const QString& key : ofShape.keys())
            data[key] = ofShape.value(key);
        data["rules"] = ruleLists.add(QJsonArray::fromStringList(ruleSentencesOf(exhibit.puzzle)));
        puzzles.append(data);
    }
    QJsonObject page{
        {"shapes", shapes.items()}, {"ruleLists", ruleLists.items()}, {"puzzles", puzzles}};
    if (!clues.isEmpty())
        page["clueParts"] = clues.parts();
    return page;
}

} // namespace nonet
