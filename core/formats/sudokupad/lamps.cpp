#include "core/formats/sudokupad/lamps.h"

#include "core/formats/sudokupad/values.h"

#include <set>

namespace nonet::sudokupad {
namespace {

constexpr QLatin1String lightWord("FOGLIGHT");

CellSet litBy(const QJsonObject& lamp, BoxSize grid)
{
    if (lamp["value"] != QLatin1String("FOW"))
        return cellsIn(lamp["cells"], grid) | cellsIn(lamp["value"], grid);
    std::vector<Location> places;
    for (const auto [row, column] : placesOf(lamp["cells"])) {
        for (int i = 0; i < 9; ++i)
            places.push_back({row + i / 3 - 1, column + i % 3 - 1});
    }
    return CellSet(cellsAt(places, grid));
}

} // namespace

bool isLamp(const QJsonObject& cage)
{
    const QString word = cage["value"].toString();
    return word == "FOW" || word.section(u':', 0, 0).toUpper() == lightWord;
}

QJsonObject withLampsMended(QJsonObject root)
{
    std::set<Location> labelled;
    QJsonArray overlays;
    for (const QJsonValue overlay : root.value("overlays").toArray()) {
        if (!overlay["text"].toString().contains(lightWord))
            overlays.append(overlay);
        else if (const auto places = placesOf(QJsonArray{overlay["center"]}); !places.empty())
            labelled.insert(places.front());
    }
    if (labelled.empty())
        return root;
    QJsonArray cages;
    for (const QJsonValue each : root.value("cages").toArray()) {
        QJsonObject cage = each.toObject();
        const std::vector<Location> places = placesOf(each["cells"]);
        if (!cage.contains("value") && !places.empty() && labelled.erase(std::ranges::min(places)))
            cage["value"] = lightWord;
        cages.append(cage);
    }
    root["overlays"] = overlays;
    root["cages"] = cages;
    return root;
}

std::optional<Fog> fogOf(const QJsonObject& root, BoxSize grid)
{
    bool hasFog = root["foglight"].isArray();
    CellSet clear = cellsIn(root["foglight"], grid);
    for (const QJsonValue cage : root["cages"].toArray()) {
        if (isLamp(cage.toObject())) {
            hasFog = true;
            clear |= litBy(cage.toObject(), grid);
        }
    }
    Fog fog{clear.toVector()};
    for (const QJsonValue each : root["triggereffect"].toArray()) {
        if (each["effect"]["type"] == QLatin1String("foglight")
            && std::ssize(fog.triggers) <= maxClues) {
            fog.triggers.push_back({cellsIn(each["trigger"]["cell"], grid).toVector(),
                                    cellsIn(each["effect"]["cells"], grid).toVector()});
        }
    }
    return hasFog || !fog.triggers.empty() ? std::optional(fog) : std::nullopt;
}

} // namespace nonet::sudokupad
