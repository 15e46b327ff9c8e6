#include "core/formats/fpuzzles/sketch.h"

#include "core/formats/sudokupad/values.h"

#include <QRegularExpression>

#include <numeric>

namespace nonet::fpuzzles {

Way middlesOf(const QJsonValue& names)
{
    static const QRegularExpression form(
        QStringLiteral("^[Rr](-?[\\d.]{1,20})[Cc](-?[\\d.]{1,20})$"));
    Way middles;
    for (const QJsonValue name : names.isArray() ? names.toArray() : QJsonArray{names}) {
        if (const QRegularExpressionMatch match = form.match(name.toString()); match.hasMatch())
            middles.push_back(
                {match.captured(2).toDouble() - .5, match.captured(1).toDouble() - .5});
    }
    return middles;
}

std::vector<Way> waysOf(const QJsonObject& item)
{
    const QJsonValue lines = sudokupad::firstOf(item, {"lines", "cells"});
    std::vector<Way> ways;
    for (const QJsonValue line : lines[0].isArray() ? lines.toArray() : QJsonArray{lines}) {
        if (Way way = middlesOf(line); !way.empty())
            ways.push_back(std::move(way));
    }
    return ways;
}

std::optional<Spot> centreOf(const QJsonObject& item)
{
    const Way middles = middlesOf(sudokupad::firstOf(item, {"cell", "cells"}));
    if (middles.empty())
        return std::nullopt;
    const Spot sum = std::accumulate(middles.begin(), middles.end(), Spot());
    const auto count = static_cast<double>(middles.size());
    return Spot{sum.x / count, sum.y / count};
}

QJsonArray pairsOf(const Way& way)
{
    QJsonArray pairs;
    for (const Spot spot : way)
        pairs.append(QJsonArray{spot.y, spot.x});
    return pairs;
}

QJsonObject operator|(QJsonObject object, const QJsonObject& more)
{
    for (auto member = more.begin(); member != more.end(); ++member)
        object[member.key()] = *member;
    return object;
}

QJsonObject square(double side, const QJsonValue& fill)
{
    return {{"width", side}, {"height", side}, {"backgroundColor", fill}};
}

QJsonObject disc(double side, const char* fill, const char* border)
{
    return square(side, fill) | QJsonObject{{"rounded", true}, {"borderColor", border}};
}

void Sketch::add(const char* list, const QJsonObject& drawing)
{
    if (isOverfull())
        return;
    lists_[list].append(drawing);
    ++count_;
}

void Sketch::put(const char* list, Spot centre, QJsonObject shape)
{
    shape["center"] = QJsonArray{centre.y, centre.x};
    add(list, shape);
}

void Sketch::put(const char* list, const QJsonObject& item, QJsonObject shape)
{
    if (const std::optional<Spot> centre = centreOf(item))
        put(list, *centre, std::move(shape));
}

void Sketch::stroke(const char* list, const Way& way, const QJsonValue& colour, double pixels,
                    double head)
{
    add(list,
        {{"wayPoints", pairsOf(way)},
         {"color", colour},
         {"thickness", pixels},
         {"headLength", head}});
}

bool Sketch::isOverfull() const { return count_ > art::maxElements; }

QJsonObject Sketch::lists() const
{
    QJsonObject object;
    for (const auto& [key, list] : lists_)
        object[key] = list;
    return object;
}

} // namespace nonet::fpuzzles
