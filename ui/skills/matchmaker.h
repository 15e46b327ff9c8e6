#pragma once

#include "core/logic/technique.h"
#include "ui/desk/window_context.h"
#include "ui/jobs/job.h"

namespace nonet {

class SkillKeeper;
struct Match;

/// Deals "A puzzle for me": one at the edge of what the player knows.
class Matchmaker : public QObject {
    Q_OBJECT

public:
    Matchmaker(const WindowContext& app, SkillKeeper& keeper);

    void deal();
    void dealFor(Technique technique);

signals:
    void lessonRequested(nonet::Technique technique);

private:
    void beginWaiting();
    void make(Technique technique);
    void handOver(Match match);

    WindowContext app_;
    SkillKeeper& keeper_;
    /// It lives while the player waits for a puzzle, and owns the card that says so.
    std::unique_ptr<QObject> wish_;
    Job job_;
};

} // namespace nonet
