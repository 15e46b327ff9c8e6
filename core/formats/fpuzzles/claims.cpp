#include "core/formats/fpuzzles/claims.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/fpuzzles/keys.h"
#include "core/formats/layouts.h"
#include "core/model/named_layouts.h"
#include "core/rules/rule.h"

#include <QSet>

namespace nonet::fpuzzles {
namespace {

bool isKnown(const QString& key)
{
    static const QStringList plain{"grid",          "solution",           "ruleset",
                                   "metadata",      "diagonal+",          "diagonal-",
                                   "fogofwar",      "foglight",           "triggereffect",
                                   "disabledlogic", "highlightConflicts", "truecandidatesoptions"};
    return plain.contains(key) || std::ranges::count(drawingKeys, key) > 0
        || std::ranges::count(listKeys(), key, &ListKey::name) > 0
        || std::ranges::count(switchKeys(), key, &SwitchKey::name) > 0;
}

/// Any other key that is set may be a rule, unless it holds only a text.
void noteUnknownKeys(const QJsonObject& root, Claims& claims)
{
    for (auto member = root.begin(); member != root.end(); ++member) {
        if (json::isSet(*member) && !member->isString() && !isKnown(member.key()))
            claims.unknownKeys.push_back(member.key().toStdString());
    }
    for (const QJsonValue word : root["negative"].toArray()) {
        const auto takesIt = [&](const SwitchKey& key) { return key.word && word == key.word; };
        if (word != "foglight" && std::ranges::none_of(switchKeys(), takesIt))
            claims.unknownKeys.push_back("negative " + json::textOf(word));
    }
}

void readSwitches(const QJsonObject& root, Claims& claims)
{
    for (const char* key : {"diagonal+", "diagonal-"}) {
        const QJsonValue value = root[QLatin1String(key)];
        if (json::isSet(value) && !json::isOn(value))
            claims.unknownKeys.emplace_back(key);
    }
    for (const SwitchKey& key : switchKeys()) {
        const QJsonValue value = root[QLatin1String(key.name)];
        if (key.word ? value.toArray().contains(key.word) : json::isOn(value))
            claims.clues.push_back({&findRule(key.rule)->kind});
        else if (json::isSet(value) && !(key.word && value.isArray()))
            claims.unknownKeys.emplace_back(key.name);
    }
}

void readLists(const QJsonObject& root, int side, Claims& claims)
{
    for (const ListKey& key : listKeys()) {
        const QJsonValue list = root[QLatin1String(key.name)];
        bool isSound = list.isArray() || !json::isSet(list);
        for (const QJsonValue entry : list.toArray()) {
            if (std::ssize(claims.clues) > maxClues)
                return;
            Item item(entry.toObject(), findRule(key.rule)->kind, side);
            key.carrier->read(item);
            if (entry.isObject() && item.isSound())
                std::ranges::copy(item.clues(), std::back_inserter(claims.clues));
            else
                isSound = false;
        }
        if (!isSound)
            claims.unknownKeys.emplace_back(key.name);
    }
}

void gatherNames(const QJsonValue& names, QSet<QString>& all)
{
    if (names.isString())
        all.insert(names.toString());
    for (const QJsonValue each : names.toArray())
        gatherNames(each, all);
}

/// The places that the lines of a puzzle touch, or else its other drawings.
QSet<QString> placesDrawnOn(const QJsonObject& root, bool byLines)
{
    QSet<QString> places;
    for (const char* key : drawingKeys) {
        for (const QJsonValue drawing : root[QLatin1String(key)].toArray())
            gatherNames(drawing[QLatin1String(byLines ? "lines" : "cells")], places);
    }
    return places;
}

} // namespace

Claims claimsOf(const QJsonObject& root, int side)
{
    Claims claims;
    noteUnknownKeys(root, claims);
    readLists(root, side, claims);
    readSwitches(root, claims);
    return claims;
}

QJsonObject withLooks(QJsonObject root, const std::vector<Clue>& clues, int side)
{
    const Result<Puzzle, ReadError> blank =
        blankPuzzle({.size = side, .regions = regionsOfBoxes(usualBox(side))});
    if (!blank)
        return root;
    const QSet<QString> underLines = placesDrawnOn(root, true);
    const QSet<QString> underShapes = placesDrawnOn(root, false);
    for (const Clue& clue : clues) {
        const auto key = std::ranges::find(listKeys(), clue.kind->id, &ListKey::rule);
        if (key == listKeys().end() || !key->look)
            continue;
        QJsonObject look;
        key->look(clue, {look, *blank->shape, key->name, key->colour});
        const QSet<QString> line = placesDrawnOn(look, true);
        if (line.empty() ? !underShapes.contains(placesDrawnOn(look, false))
                         : !underLines.contains(line))
            key->look(clue, {root, *blank->shape, key->name, key->colour});
    }
    return root;
}

} // namespace nonet::fpuzzles
