#include "ui/course/ledger.h"

#include "core/store/game_store.h"
#include "ui/jobs/when_ready.h"

namespace nonet {
namespace {

constexpr auto stageKind = "stage";
constexpr auto gameFact = "game";

QString stageKey(Technique stage, const QString& fact)
{
    return QString::fromLatin1(idOf(stage).data(), std::ssize(idOf(stage))) + u'/' + fact;
}

/// Each fact is an entry of its own, so that restoring a backup adds up what both have done.
template <class Visitor>
void visitStage(StageProgress& stage, Visitor visit)
{
    constexpr std::array steps{"see", "help", "alone", "puzzle"};
    for (std::size_t step = 0; step < steps.size(); ++step)
        visit(steps[step], stage.done[step], false, true);
    visit("skipped", stage.isSkipped, false, true);
    visit("aid", stage.aid, Aid::Number, Aid::Pattern);
    visit("found", stage.foundAlone, 0, StageProgress::findsToPass);
}

QMap<QString, int> factsOf(StageProgress stage)
{
    QMap<QString, int> facts;
    visitStage(stage, [&](const char* fact, auto value, auto, auto) {
        facts[fact] = static_cast<int>(value);
    });
    return facts;
}

void readFact(StageProgress& stage, const QString& name, const QString& text)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    visitStage(stage, [&]<class Value>(const char* fact, Value& value, Value least, Value most) {
        if (name == QLatin1String(fact) && isNumber && number >= static_cast<int>(least)
            && number <= static_cast<int>(most))
            value = static_cast<Value>(number);
    });
}

} // namespace

CourseLedger::CourseLedger(GameStore& store) : store_(store)
{
    connect(&store, &GameStore::progressChanged, this, [this](const QString& kind) {
        if (kind.isEmpty() || kind == QLatin1String(stageKind))
            load();
    });
    load();
}

void CourseLedger::change(std::span<const Technique> stages,
                          const std::function<void(StageProgress&)>& edit)
{
    ProgressEntries entries;
    for (const Technique stage : stages) {
        const QMap<QString, int> before = factsOf(progress_[stage]);
        edit(progress_[stage]);
        const QMap<QString, int> after = factsOf(progress_[stage]);
        for (const auto& [fact, value] : after.asKeyValueRange()) {
            if (value != before[fact])
                entries.push_back({stageKind, stageKey(stage, fact), QString::number(value)});
        }
    }
    if (entries.empty())
        return;
    ++version_;
    store_.noteAll(std::move(entries));
    emit changed();
}

void CourseLedger::change(Technique stage, const std::function<void(StageProgress&)>& edit)
{
    change(std::array{stage}, edit);
}

void CourseLedger::finish(Technique stage, StageStep step)
{
    change(stage, [step](StageProgress& progress) { progress.finish(step); });
}

void CourseLedger::link(Technique stage, const QString& game)
{
    games_.push_back({stage, game});
    ++version_;
    store_.note({.kind = stageKind, .key = stageKey(stage, gameFact), .game = game});
}

std::optional<Technique> CourseLedger::stageOf(const QString& game) const
{
    const auto found = std::ranges::find(games_, game, &StageGame::id);
    return found == games_.end() ? std::nullopt : std::optional(found->stage);
}

std::optional<QString> CourseLedger::gameInHand(Technique stage) const
{
    const auto last = std::find_if(games_.rbegin(), games_.rend(),
                                   [&](const StageGame& game) { return game.stage == stage; });
    if (last == games_.rend() || last->isFinished || progress_[stage].isComplete())
        return std::nullopt;
    return last->id;
}

void CourseLedger::load()
{
    whenReady(store_.progress(stageKind), *this,
              [this, version = ++version_](const ProgressEntries& entries) {
                  if (version == version_)
                      take(entries);
              });
}

void CourseLedger::take(const ProgressEntries& entries)
{
    CourseProgress stored;
    games_.clear();
    for (const ProgressEntry& entry : entries) {
        const std::optional<Technique> stage =
            techniqueFromId(entry.key.section(u'/', 0, 0).toStdString());
        const QString fact = entry.key.section(u'/', 1);
        if (stage && fact == QLatin1String(gameFact))
            games_.push_back({*stage, entry.game, entry.linked && entry.linked->outcome});
        else if (stage)
            readFact(stored[*stage], fact, entry.value);
    }
    if (std::exchange(progress_, stored) != stored)
        emit changed();
}

} // namespace nonet
