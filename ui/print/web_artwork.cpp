#include "ui/print/web_artwork.h"

#include "core/explain/artwork/artwork_words.h"
#include "core/explain/artwork/remarks.h"
#include "ui/paint/art/plate.h"
#include "ui/print/web_json.h"

#include <algorithm>
#include <array>

namespace nonet {
namespace {

QString svgPathOf(const QPainterPath& path)
{
    QString data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += QLatin1Char("MLC "[element.type]);
        data += QString::number(toThousandths(element.x)) + u','
            + QString::number(toThousandths(element.y));
    }
    return data;
}

class WebPieces {
public:
    QJsonObject dataOf(const Trace& trace)
    {
        QJsonObject data{{"path", svgPathOf(trace.path)},
                         {"fill", inkOf(trace.fill)},
                         {"line", inkOf(trace.line)},
                         {"width", toThousandths(trace.width)},
                         {"flatEnds", flagData(!trace.hasRoundEnds)}};
        if (!trace.dashes.isEmpty())
            data["dashes"] = jsonArrayOf(trace.dashes, toThousandths);
        return data;
    }

    QJsonObject dataOf(const Lettering& line)
    {
        // By its middle, since the browser's font may be another.
        const std::array place{line.anchor.x(), line.anchor.y(), line.angle,
                               line.start.x() + line.width / 2, line.start.y()};
        return {{"text", line.text},
                {"place", jsonArrayOf(place, toThousandths)},
                {"size", toThousandths(line.size)},
                {"fill", addInk([&](const Theme& theme) {
                     return colourOf(line.ink, line.ground, theme);
                 })},
                {"halo", line.hasHalo ? Lettering::haloWidth : 0}};
    }

    const QJsonArray& inks() const { return inks_.items(); }

private:
    QJsonValue inkOf(const Pigment& pigment)
    {
        if (!pigment.isVisible())
            return QJsonValue::Undefined;
        return addInk([&](const Theme& theme) { return colourOf(pigment, theme); });
    }

    int addInk(const auto& colourIn)
    {
        return inks_.add(
            QJsonArray{cssColourOf(colourIn(lightTheme())), cssColourOf(colourIn(darkTheme()))});
    }

    JsonPool inks_;
};

QJsonArray cellsData(const auto& cells) { return jsonArrayOf(cells, indexOf); }

QJsonObject fogData(const Fog& fog, const Shape& whole)
{
    const auto triggerData = [](const Fog::Trigger& trigger) {
        return QJsonArray{cellsData(trigger.causes), cellsData(trigger.effects)};
    };
    // The cells that must be clear before a clue counts, as in coveredBy().
    const auto clueNeeds = [&](const Clue& clue) {
        if (std::ranges::count(fog.hiddenClues, clue) == 0)
            return QJsonArray();
        return clue.kind->yieldsToOthers ? cellsData(whole.cells()) : cellsData(clue.cells);
    };
    return {{"clear", cellsData(fog.clearAtFirst)},
            {"triggers", jsonArrayOf(fog.triggers, triggerData)},
            {"clueNeeds", jsonArrayOf(whole.clues(), clueNeeds)},
            {"phrase", ArtworkWords::underFog()}};
}

} // namespace

QJsonObject webArtworkOf(const Shape& shape, const Shape& whole, const Plate& plate)
{
    const AsDrawn& drawn = *shape.asDrawn();
    WebPieces pieces;
    const auto pieceData = [&](const Piece& piece) {
        QJsonObject data =
            std::visit([&](const auto& figure) { return pieces.dataOf(figure); }, piece.figure);
        if (const auto found = plate.digits().find(piece.element); found != plate.digits().end())
            data["givesWayTo"] = QJsonArray{indexOf(found->second.cell), found->second.digit};
        return data;
    };
    JsonPool sentences;
    const auto remarkData = [&](const Remark& remark) {
        QJsonArray numbers = cellsData(remark.needs);
        numbers.prepend(sentences.add(remark.sentence));
        return numbers;
    };
    const auto remarksData = [&](const auto& remarks) { return jsonArrayOf(remarks, remarkData); };
    QJsonObject data{
        {"under", jsonArrayOf(plate.pieces(false), pieceData)},
        {"over", jsonArrayOf(plate.pieces(true), pieceData)},
        {"busy",
         cellsData(plate.busyCells(shape, lightTheme()) | plate.busyCells(shape, darkTheme()))},
        {"remarks", jsonArrayOf(remarksOn(shape), remarksData)},
        {"hasGridLines", drawn.hasGridLines}};
    const auto endsData = [](const std::pair<Location, Location>& ends) {
        return QJsonArray{ends.first.column, ends.first.row, ends.second.column, ends.second.row};
    };
    data["outlines"] = jsonArrayOf(plate.outlines(), endsData);
    data["inks"] = pieces.inks();
    data["sentences"] = sentences.items();
    if (drawn.fog)
        data["fog"] = fogData(*drawn.fog, whole);
    return data;
}

} // namespace nonet
