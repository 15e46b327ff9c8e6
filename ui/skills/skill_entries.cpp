#include "ui/skills/skill_entries.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace nonet {
namespace {

/// No game comes near it, and no sum of such counts overflows.
constexpr int mostShowings = 1000;
constexpr Milliseconds latestDate = std::chrono::years(10'000);

QJsonArray stateOf(const RecentGame& game) { return {game.moves, game.detours, game.assists}; }

QJsonObject objectIn(const ProgressEntry& entry)
{
    return QJsonDocument::fromJson(entry.value.toUtf8()).object();
}

QString valueOf(const Sitting& sitting, QJsonObject value = {})
{
    QJsonObject showings;
    for (const auto& [technique, seen] : sitting.showings) {
        QJsonArray counts;
        std::ranges::copy(seen.counts, std::back_inserter(counts));
        showings.insert(QString::fromUtf8(idOf(technique)), counts);
    }
    value.insert("seen", showings);
    if (sitting.levelWon)
        value.insert("won", QString::fromUtf8(idOf(*sitting.levelWon)));
    return QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact));
}

ProgressEntry glimpseEntry(const QString& key, const QString& game, const Record& record)
{
    return {skillKinds::glimpse, key, QString::number(movesMadeIn(record)), game};
}

} // namespace

ProgressEntry evidenceEntry(const RecentGame& game, const Sitting& sitting)
{
    return {.kind = skillKinds::evidence,
            .value = valueOf(sitting, {{"state", stateOf(game)}}),
            .game = game.id,
            .at = game.playedAt};
}

bool isEvidenceOf(const ProgressEntry& entry, const RecentGame& game)
{
    return objectIn(entry).value("state").toArray() == stateOf(game);
}

ProgressEntry practiceEntry(const Sitting& sitting)
{
    return {.kind = skillKinds::practice,
            .key = QUuid::createUuid().toString(QUuid::Id128),
            .value = valueOf(sitting),
            .at = sitting.at.time_since_epoch().count()};
}

Sitting sittingIn(const ProgressEntry& entry)
{
    const QJsonObject value = objectIn(entry);
    // A finished game counts as played whenever it is looked at.
    const bool isFinished = entry.linked && entry.linked->outcome;
    const Milliseconds at(isFinished ? entry.linked->outcomeAt : entry.at);
    Sitting sitting{.at = Instant(std::clamp(at, {}, latestDate)),
                    .isPractice = entry.kind == skillKinds::practice,
                    .levelWon = levelFromId(value.value("won").toString().toStdString())};
    const QJsonObject showings = value.value("seen").toObject();
    for (auto each = showings.begin(); each != showings.end(); ++each) {
        const std::optional<Technique> technique = techniqueFromId(each.key().toStdString());
        for (int index = 0; technique && index < showingCount; ++index) {
            sitting.showings[*technique].counts[index] =
                std::clamp(each->toArray().at(index).toInt(), 0, mostShowings);
        }
    }
    return sitting;
}

ProgressEntry hintEntry(const QString& game, const Record& record)
{
    return glimpseEntry(QString("hint/%1").arg(record.assists), game, record);
}

ProgressEntry stepsEntry(const QString& game, const Record& record)
{
    return glimpseEntry(QString("steps/%1").arg(record.assists), game, record);
}

Glimpses glimpsesOf(const QString& game, const ProgressEntries& entries)
{
    Glimpses glimpses;
    for (const ProgressEntry& entry : entries) {
        if (entry.game != game)
            continue;
        const int made = entry.value.toInt();
        if (entry.key.startsWith(u"steps/"))
            glimpses.steps = std::min(made, glimpses.steps.value_or(made));
        else
            glimpses.hints.push_back(made);
    }
    return glimpses;
}

ProgressEntry statementEntry(Level level)
{
    return {.kind = skillKinds::statement, .value = QString::fromUtf8(idOf(level))};
}

std::optional<Level> levelStatedIn(const ProgressEntries& entries)
{
    return entries.empty() ? std::nullopt : levelFromId(entries.back().value.toStdString());
}

} // namespace nonet
