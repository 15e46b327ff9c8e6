#include "ui/print/web_clues.h"

#include "core/explain/clue_words.h"
#include "core/rules/rule.h"
#include "ui/print/web_forms.h"
#include "ui/print/web_text.h"

namespace nonet {
namespace {

Cell patternOriginOf(const Clue& clue) { return clue.cells.empty() ? Cell{} : clue.cells.front(); }

void appendOffsets(QJsonArray& array, std::span<const Cell> cells, const Clue& clue)
{
    for (const Cell cell : cells)
        array.append(indexOf(cell) - indexOf(patternOriginOf(clue)));
}

void appendSpot(QJsonArray& array, Spot spot, Location origin)
{
    array << toThousandths(spot.x - origin.column) << toThousandths(spot.y - origin.row);
}

QJsonArray spotData(Spot spot, Location origin)
{
    QJsonArray array;
    appendSpot(array, spot, origin);
    return array;
}

QJsonValue inkData(Ink ink)
{
    return ink == Ink::None ? QJsonValue::Undefined : QJsonValue(webNameOf(ink));
}

QJsonObject figureData(const strokes::Path& path, Location origin)
{
    QJsonArray points;
    for (const Spot spot : path.points)
        appendSpot(points, spot, origin);
    QJsonObject data{{"is", "path"},
                     {"points", points},
                     {"width", toThousandths(path.width)},
                     {"ink", inkData(path.ink)},
                     {"fill", inkData(path.fill)}};
    if (!path.dashes.empty())
        data["dashes"] = jsonArrayOf(path.dashes, toThousandths);
    return data;
}

QJsonObject figureData(const strokes::Disc& disc, Location origin)
{
    return {{"is", "disc"},
            {"spot", spotData(disc.centre, origin)},
            {"radius", toThousandths(disc.radius)},
            {"width", toThousandths(disc.width)},
            {"ink", inkData(disc.ink)},
            {"fill", inkData(disc.fill)}};
}

QJsonObject figureData(const strokes::Label& label, Location origin)
{
    return {{"is", "label"},
            {"spot", spotData(label.spot, origin)},
            {"text", label.text},
            {"size", toThousandths(label.size)},
            {"ink", inkData(label.ink)},
            {"startsAtSpot", flagData(label.startsAtSpot)}};
}

} // namespace

QJsonObject WebClues::add(const Shape& shape, const ClueDrawing& drawing)
{
    if (shape.hasOnlyHouses() && drawing.strokes.empty())
        return {};
    const std::vector<QJsonArray> constraints = addConstraints(shape);
    const std::vector<QJsonArray> drawn = addStrokes(shape, drawing);
    const std::vector<int> wordings = addWordings(shape);

    QJsonArray placed;
    for (std::size_t index = 0; index < shape.clues().size(); ++index) {
        const Clue& clue = shape.clues()[index];
        QJsonArray cells;
        appendOffsets(cells, clue.cells, clue);
        placed << patterns_.add(QJsonObject{{"cells", cells},
                                            {"isLine", flagData(clue.kind->anchor == Anchor::Path)},
                                            {"constraints", constraints[index]},
                                            {"strokes", drawn[index]},
                                            {"words", wordings[index]}})
               << indexOf(patternOriginOf(clue));
    }
    if (!drawn.back().isEmpty()) {
        placed << patterns_.add(QJsonObject{
            {"cells", QJsonArray()}, {"constraints", QJsonArray()}, {"strokes", drawn.back()}})
               << 0;
    }
    const auto phraseAt = [&](Cell cell) {
        return phrases_.add(ClueWords::onCell(shape, cell).join("; "));
    };
    // What is drawn has remarks of its own, which know of fog.
    if (shape.asDrawn())
        return {{"clues", placed}};
    return {{"clues", placed}, {"phrases", jsonArrayOf(shape.cells(), phraseAt)}};
}

QJsonObject WebClues::parts() const
{
    return {{"patterns", patterns_.items()},
            {"forms", forms_.items()},
            {"strokes", strokes_.items()},
            {"wordings", wordings_.items()},
            {"phrases", phrases_.items()}};
}

std::vector<QJsonArray> WebClues::addConstraints(const Shape& shape)
{
    std::vector<QJsonArray> byClue(shape.clues().size());
    for (const Constraint& constraint : shape.constraints()) {
        QJsonArray numbers{forms_.add(webFormOf(constraint, shape.size()))};
        appendOffsets(numbers, constraint.cells, shape.clues()[constraint.clue]);
        byClue[constraint.clue].append(numbers);
    }
    return byClue;
}

std::vector<QJsonArray> WebClues::addStrokes(const Shape& shape, const ClueDrawing& drawing)
{
    const auto houses = static_cast<int>(shape.clues().size());
    std::vector<QJsonArray> byClue(houses + 1);
    // A new pass begins where the drawing goes back to an earlier clue, which keeps its order.
    int pass = 0;
    int lastClue = 0;
    for (const Stroke& stroke : drawing.strokes) {
        const int clue = stroke.clue == Stroke::noClue ? houses : stroke.clue;
        pass += clue < lastClue ? 1 : 0;
        lastClue = clue;
        const Location origin =
            shape.locationOf(clue == houses ? Cell{} : patternOriginOf(shape.clues()[clue]));
        QJsonObject data = std::visit(
            [&](const auto& figure) { return figureData(figure, origin); }, stroke.figure);
        data.insert("overGrid", flagData(stroke.layer == Stroke::Layer::OverGrid));
        byClue[clue].append(QJsonArray{pass, strokes_.add(data)});
    }
    return byClue;
}

std::vector<int> WebClues::addWordings(const Shape& shape)
{
    std::vector<int> byClue(shape.clues().size());
    for (const Statement& statement : statementsOf(shape)) {
        const int wording = wordings_.add(WebText::wordingOf(statement));
        for (const int clue : statement.clues)
            byClue[clue] = wording;
    }
    return byClue;
}

QString webNameOf(Ink ink)
{
    switch (ink) {
    case Ink::Paper:
        return "paper";
    case Ink::Text:
        return "text";
    case Ink::Pencil:
        return "pencil";
    default: // The style sheet has no more to say of the rest.
        return QString::number(static_cast<int>(ink));
    }
}

} // namespace nonet
