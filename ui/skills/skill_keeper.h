#pragma once

#include "core/skill/skills.h"
#include "ui/desk/window_context.h"
#include "ui/jobs/job.h"
#include "ui/skills/casebook.h"

#include <QPointer>

namespace nonet {

/// What a finished game has changed.
struct Debrief {
    /// Found without help for the first time, the simplest first.
    std::vector<Technique> firsts;
    /// Each level is suggested by one game only.
    std::optional<Level> nextLevel;
};

/// Knows the player's skills. It reads and replays nothing until it is first asked, so a launch
/// does not pay for it.
class SkillKeeper : public QObject {
    Q_OBJECT

public:
    explicit SkillKeeper(const WindowContext& app);

    /// At once, and blank until isReady(). changed() follows the first call.
    const Skills& skills();
    bool isReady() const { return isReady_; }
    std::vector<Technique> due();
    /// The player's tries at a technique in practice, oldest first.
    std::vector<Showing> triesAt(Technique technique);

    /// Takes in the moves made since it last looked.
    void refresh();
    /// Calls `use` once the skills are up to date, unless the receiver has gone by then.
    void whenReady(QObject& receiver, std::function<void()> use);
    /// The same for the finished game on the table, unless that has changed by then.
    void debrief(QObject& receiver, std::function<void(const Debrief&)> use);

    void recordTry(Technique technique, Showing showing);
    /// The player says that they know the classic techniques up to this level.
    void stateLevel(Level level);
    /// From here on, the game on the table says nothing of its player.
    void noteStepsShown();

signals:
    void changed();

private:
    struct Waiter {
        QPointer<QObject> receiver;
        std::function<void()> use;
    };

    void refreshIfAwake();
    void noteAssist();
    void reassess();
    std::optional<Level> suggestLevel();

    WindowContext app_;
    Casebook casebook_;
    Skills skills_;
    bool isReady_ = false;
    /// Of the game on the table.
    int assists_;
    std::vector<Waiter> waiters_;
    Job job_;
};

} // namespace nonet
