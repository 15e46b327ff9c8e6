#pragma once

#include "core/explain/hints/hint_script.h"
#include "ui/desk/window_context.h"
#include "ui/jobs/curfew.h"

#include <QTimer>

namespace nonet {

/// Leads the player through a hint. It works ahead on the worker, so a press seldom has to wait.
class Hinter : public QObject {
    Q_OBJECT

public:
    explicit Hinter(const WindowContext& app);

    /// Starts a hint, or shows more of the one that is open.
    void press();

signals:
    void lessonRequested(nonet::Technique technique);

private:
    /// Eliminations that were explained after this many moves.
    struct Shown {
        int movesPlayed = 0;
        std::vector<Candidate> removed;
    };

    void followBoard();
    void followClosing(const QObject* owner);
    void prepare(bool digitOnly = false);
    void showProgress();
    void begin();
    void showStep(int index);
    void showSlide();
    void makeMove();

    WindowContext app_;
    /// For the position as it stands.
    std::optional<HintScript> script_;
    int stepIndex_ = 0;
    std::shared_ptr<Walk> walk_;
    std::vector<Shown> shown_;
    std::optional<Technique> trying_;
    bool isWaiting_ = false;
    bool isMoving_ = false;
    bool hasShownStep_ = false;
    /// False once that has run out of time in this game, as it would again after every move.
    bool worksAhead_ = true;
    QTimer lull_;
    Job job_;
    Curfew curfew_{job_, [this] { worksAhead_ = false; }};
};

} // namespace nonet
