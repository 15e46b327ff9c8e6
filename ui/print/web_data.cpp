#include "ui/print/web_data.h"

#include "core/explain/rule_sentences.h"
#include "core/model/fingerprint.h"
#include "core/model/symbols.h"

#include <QCryptographicHash>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace nonet {
namespace {

template <class Range, class Convert>
QJsonArray jsonArrayOf(const Range& range, Convert convert)
{
    QJsonArray array;
    for (const auto& item : range)
        array.append(convert(item));
    return array;
}

/// Holds once what many puzzles share.
class JsonPool {
public:
    /// The item's index, which is the same for equal items.
    int add(const QJsonValue& item)
    {
        const QByteArray key = QJsonDocument(QJsonArray{item}).toJson(QJsonDocument::Compact);
        if (!indices_.contains(key)) {
            indices_.insert(key, items_.size());
            items_.append(item);
        }
        return indices_.value(key);
    }

    const QJsonArray& items() const { return items_; }

private:
    QHash<QByteArray, int> indices_;
    QJsonArray items_;
};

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

QJsonObject cageData(const Cage& cage)
{
    return {{"sum", cage.sum}, {"cells", jsonArrayOf(cage.cells, indexOf)}};
}

int webBitsOf(Digits digits) { return static_cast<int>(digits.bits()); }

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
    if (!puzzle.shape->cages().empty())
        data["cages"] = jsonArrayOf(puzzle.shape->cages(), cageData);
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
    QJsonArray puzzles;
    ShapePtr shape;
    int shapeIndex = 0;
    for (const Exhibit& exhibit : exhibits) {
        if (shape != exhibit.puzzle.shape) {
            shape = exhibit.puzzle.shape;
            shapeIndex = shapes.add(shapeData(*shape));
        }
        QJsonObject data = puzzleData(exhibit);
        data["shape"] = shapeIndex;
        data["rules"] = ruleLists.add(QJsonArray::fromStringList(ruleSentencesOf(exhibit.puzzle)));
        puzzles.append(data);
    }
    return {{"shapes", shapes.items()}, {"ruleLists", ruleLists.items()}, {"puzzles", puzzles}};
}

} // namespace nonet
