#pragma once

#include "core/explain/hints/long_hint.h"
#include "core/explain/hints/walk.h"
#include "ui/desk/card.h"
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
    void tellingRequested();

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
    /// Warns first if the steps from this one on are too long, and the player has not asked for it.
    void approachStep(int index);
    void showLongWay(int index, const LongWay& way);
    void showStep(int index);
    void showSlide();
    void offerMending(Card& card, const HintStep& step);
    void askAboutNotes(Card& card);
    void adoptHabit(NoteHabit habit);
    void takeShortcut();
    void makeMove();
    void finishWith(Move move);

    WindowContext app_;
    /// For the position as it stands.
    std::optional<HintScript> script_;
    int stepIndex_ = 0;
    /// How many steps the player has agreed to read.
    int stepsAgreed_ = 0;
    std::shared_ptr<Walk> walk_;
    std::vector<Shown> shown_;
    std::optional<Technique> trying_;
    bool isWaiting_ = false;
    bool isMoving_ = false;
    bool hasShownStep_ = false;
    /// The hint is being given anew, with the notes taken otherwise: that is no second assist.
    bool isRetelling_ = false;
    /// False once that has run out of time in this game, as it would again after every move.
    bool worksAhead_ = true;
    QTimer lull_;
    Job job_;
    Curfew curfew_{job_, [this] { worksAhead_ = false; }};
};

} // namespace nonet
