#include "ui/skills/skill_keeper.h"

#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/skills/skill_entries.h"

namespace nonet {
namespace {

Instant presentInstant() { return Instant(Milliseconds(QDateTime::currentMSecsSinceEpoch())); }

} // namespace

SkillKeeper::SkillKeeper(const WindowContext& app)
    : app_(app), assists_(app.document.game().record().assists)
{
    connect(&app.document, &Document::replaced, this, [this] {
        assists_ = app_.document.game().record().assists;
        refreshIfAwake();
    });
    connect(&app.document, &Document::detailsChanged, this, &SkillKeeper::noteAssist);
    connect(&app.document, &Document::finished, this, &SkillKeeper::refresh);
    connect(&app.store, &GameStore::progressChanged, this, [this](const QString& kind) {
        if (kind.isEmpty())
            refreshIfAwake();
    });
}

const Skills& SkillKeeper::skills()
{
    if (!isReady_ && !job_.isRunning())
        refresh();
    return skills_;
}

std::vector<Technique> SkillKeeper::due() { return skills().dueAt(presentInstant()); }

std::vector<Showing> SkillKeeper::triesAt(Technique technique)
{
    skills();
    std::vector<Showing> tries;
    for (const Sitting& sitting : casebook_.sittings) {
        const auto seen = sitting.showings.find(technique);
        if (sitting.isPractice && seen != sitting.showings.end()) {
            const auto& counts = seen->second.counts;
            tries.push_back(Showing(std::ranges::max_element(counts) - counts.begin()));
        }
    }
    return tries;
}

void SkillKeeper::refresh()
{
    StoredGame table = app_.document.stored();
    table.origin = app_.session.origin();
    const auto work = [&store = app_.store, table = std::move(table)](const Job::Context& context) {
        return compileCasebook(store, table, context.stop());
    };
    job_.start(work, [this](Casebook casebook) {
        casebook_ = std::move(casebook);
        isReady_ = true;
        std::vector<Waiter> waiters = std::exchange(waiters_, {});
        reassess();
        for (const Waiter& waiter : waiters) {
            if (waiter.receiver)
                waiter.use();
        }
    });
}

void SkillKeeper::whenReady(QObject& receiver, std::function<void()> use)
{
    waiters_.push_back({&receiver, std::move(use)});
    refresh();
}

void SkillKeeper::debrief(QObject& receiver, std::function<void(const Debrief&)> use)
{
    const Document& document = app_.document;
    const auto place = [&document] {
        return std::pair(document.id(), document.game().movesPlayed());
    };
    whenReady(receiver, [this, place, asked = place(), use = std::move(use)] {
        if (place() != asked)
            return;
        use(casebook_.table ? Debrief{firstFindsIn(*casebook_.table, skills_), suggestLevel()}
                            : Debrief());
    });
}

void SkillKeeper::recordTry(Technique technique, Showing showing)
{
    Sitting sitting{.at = presentInstant(), .isPractice = true};
    // Tries are stored in the order of their times.
    if (!casebook_.sittings.empty() && casebook_.sittings.back().isPractice)
        sitting.at = std::max(sitting.at, casebook_.sittings.back().at + Milliseconds(1));
    ++sitting.showings[technique][showing];
    app_.store.note(practiceEntry(sitting));
    casebook_.sittings.push_back(std::move(sitting));
    if (job_.isRunning())
        refresh();
    reassess();
}

void SkillKeeper::stateLevel(Level level)
{
    app_.store.note(statementEntry(level));
    casebook_.stated = level;
    if (job_.isRunning())
        refresh();
    reassess();
}

void SkillKeeper::noteStepsShown()
{
    if (!app_.document.isFinished())
        app_.store.note(stepsEntry(app_.document.id(), app_.document.game().record()));
}

void SkillKeeper::refreshIfAwake()
{
    if (isReady_ || job_.isRunning())
        refresh();
}

/// A hint can be read and its digit typed by hand, which the moves would not show.
void SkillKeeper::noteAssist()
{
    const Record& record = app_.document.game().record();
    if (std::exchange(assists_, record.assists) < record.assists)
        app_.store.note(hintEntry(app_.document.id(), record));
}

void SkillKeeper::reassess()
{
    skills_ = Skills(casebook_.sittings, casebook_.stated);
    emit changed();
}

std::optional<Level> SkillKeeper::suggestLevel()
{
    const std::optional<Level> earned = skills_.earnedLevel();
    const std::optional<Level> won = casebook_.table->levelWon;
    if (!earned || !won || static_cast<int>(*won) + 1 != static_cast<int>(*earned))
        return std::nullopt;
    // The game is its value rather than its owner, so that the notice outlives it.
    const ProgressEntry notice{skillKinds::notice, "level/" + QString::fromUtf8(idOf(*earned)),
                               app_.document.id()};
    const auto given = std::ranges::find(casebook_.notices, notice.key, &ProgressEntry::key);
    if (given != casebook_.notices.end())
        return given->value == notice.value ? earned : std::nullopt;
    app_.store.note(notice);
    casebook_.notices.push_back(notice);
    return earned;
}

} // namespace nonet
