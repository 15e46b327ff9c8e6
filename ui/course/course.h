#pragma once

#include "ui/course/ledger.h"
#include "ui/desk/window_context.h"

#include <QPointer>

class QDialog;

namespace nonet {

struct Card;
class CourseDialog;
struct Record;
class SkillKeeper;

/// The way into the course from anywhere in the window, and the keeper of its games.
class Course : public QObject {
    Q_OBJECT

public:
    struct NextStage {
        Technique technique{};
        /// "Hidden pair"
        QString title;
        /// "Pairs, stage 2 of 2"
        QString caption;
        /// Of the stages on its path.
        int done = 0;
        int total = 0;
    };

    Course(const WindowContext& app, SkillKeeper& skills);
    ~Course() override;

    const CourseProgress& progress() const { return ledger_.progress(); }
    /// Empty when all is done. It may change with progressChanged().
    std::optional<NextStage> nextStage() const;

    void showOverview();
    /// At the step that the player has come to. Without a technique, at the next stage.
    void open(std::optional<Technique> technique = {});
    /// Without a technique, both go on from the last one.
    void teach(std::optional<Technique> technique = {});
    void practise(std::optional<Technique> technique = {});
    /// A newcomer's guided moves on a small board. They end by dealing a real game.
    void startFirstMoves();
    void startPlacement();

    /// If the finished game on the table completes a stage, the card says so and leads on.
    void addToFinish(Card& card);

signals:
    void progressChanged();
    /// "A puzzle for me"
    void matchRequested();

private:
    CourseDialog& dialog();
    Technique stageInHand() const;
    std::optional<Technique> stageWonOnTable() const;
    void deal(Technique stage, Record record, const QString& title, const QStringList& advice);
    void dealFirstGame(int size);
    void returnToGame();

    WindowContext app_;
    SkillKeeper& skills_;
    CourseLedger ledger_;
    std::optional<Technique> lastShown_;
    QPointer<QDialog> dialog_;
};

} // namespace nonet
