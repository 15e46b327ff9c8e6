#include "ui/print/web_data.h"

#include "core/explain/rule_sentences.h"
#include "core/model/fingerprint.h"
#include "core/model/fog_cover.h"
#include "core/model/symbols.h"
#include "ui/paint/geometry.h"
#include "ui/print/web_artwork.h"
#include "ui/print/web_clues.h"
#include "ui/print/web_json.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <array>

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
    // The regions of a Latin square only repeat its rows.
    const std::span houses = shape.houses().subspan(shape.isLatinSquare() ? shape.size() : 0);
    return {{"size", shape.size()},
            {"rows", shape.rowCount()},
            {"columns", shape.columnCount()},
            {"locations", jsonArrayOf(shape.cells(), locationData)},
            {"houses", jsonArrayOf(houses, houseData)}};
}

/// The members of a PuzzleData that its shape decides.
QJsonObject membersFor(const Shape& shape, JsonPool& shapes, WebClues& clues)
{
    const ShapePtr lifted = shape.asDrawn() ? *Shape::make(withFogLifted(shape.layout())) : nullptr;
    const Shape& whole = lifted ? *lifted : shape;
    const DrawingPtr drawing = sharedDrawingOf(shape);
    QJsonObject data = clues.add(whole, *drawing);
    data["shape"] = shapes.add(shapeData(whole));
    data.insert("linesCellEdges", flagData(drawing->linesCellEdges));
    const std::array margins{drawing->left, drawing->top, drawing->right, drawing->bottom};
    if (margins != std::array<double, 4>{})
        data["margins"] = jsonArrayOf(margins, toThousandths);
    if (drawing->plate)
        data["drawn"] = webArtworkOf(shape, whole, *drawing->plate);
    return data;
}

QStringList rulesStatedFor(const Exhibit& exhibit)
{
    if (!exhibit.puzzle.shape->asDrawn())
        return ruleSentencesOf(exhibit.puzzle);
    return (exhibit.description.isEmpty() ? ruleSentencesOf(exhibit.puzzle) : QStringList())
        + exhibit.account;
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

QJsonObject webDataOf(std::span<const Exhibit> exhibits, const std::stop_token& stop)
{
    JsonPool shapes;
    JsonPool ruleLists;
    WebClues clues;
    QJsonArray puzzles;
    ShapePtr shape;
    QJsonObject ofShape;
    for (const Exhibit& exhibit : exhibits) {
        if (stop.stop_requested())
            return {};
        if (shape != exhibit.puzzle.shape) {
            shape = exhibit.puzzle.shape;
            ofShape = membersFor(*shape, shapes, clues);
        }
        QJsonObject data = puzzleData(exhibit);
        for (const QString& key : ofShape.keys())
            data[key] = ofShape.value(key);
        data["rules"] = ruleLists.add(QJsonArray::fromStringList(rulesStatedFor(exhibit)));
        puzzles.append(data);
    }
    QJsonObject page{
        {"shapes", shapes.items()}, {"ruleLists", ruleLists.items()}, {"puzzles", puzzles}};
    if (!clues.isEmpty())
        page["clueParts"] = clues.parts();
    return page;
}

} // namespace nonet
