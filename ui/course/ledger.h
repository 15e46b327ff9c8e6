#pragma once

#include "core/course/progress.h"
#include "core/store/progress_entry.h"

#include <QObject>

#include <functional>

namespace nonet {

class GameStore;

/// The player's progress through the course, as the database keeps it: see docs/storage.md.
class CourseLedger : public QObject {
    Q_OBJECT

public:
    explicit CourseLedger(GameStore& store);

    const CourseProgress& progress() const { return progress_; }
    void change(std::span<const Technique> stages, const std::function<void(StageProgress&)>& edit);
    void change(Technique stage, const std::function<void(StageProgress&)>& edit);
    void finish(Technique stage, StageStep step);

    /// Finishing this game will complete the stage.
    void link(Technique stage, const QString& game);
    std::optional<Technique> stageOf(const QString& game) const;
    /// The id of the last game that was dealt for the stage, if it is still unfinished.
    std::optional<QString> gameInHand(Technique stage) const;

signals:
    void changed();

private:
    struct StageGame {
        Technique stage;
        QString id;
        bool isFinished = false;
    };

    void load();
    void take(const ProgressEntries& entries);

    GameStore& store_;
    CourseProgress progress_;
    std::vector<StageGame> games_;
    /// An answer from before the last change is stale.
    int version_ = 0;
};

} // namespace nonet
