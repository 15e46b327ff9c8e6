#pragma once

#include "core/course/progress.h"
#include "core/course/task.h"
#include "core/explain/hints/walk.h"
#include "core/skill/showing.h"
#include "ui/course/supplier.h"
#include "ui/desk/card.h"

#include <QElapsedTimer>

namespace nonet {

class Bench;
class Settings;
class Walk;

/// Puts one position at a time on the bench, judges the tries, and answers those that miss.
class Quiz : public QObject {
    Q_OBJECT

public:
    struct Terms {
        Technique technique{};
        Aid aid = Aid::None;
        /// No help is offered, a first slip is forgiven, and a miss ends the question.
        bool isTest = false;
        QString corner;
        /// Called once at most: for the first find, miss or request for more help.
        std::function<void(Showing)> settle;
        /// Adds the way on to the last card of a question.
        std::function<void(Card&)> leadOn;
        /// Unless it is a test.
        std::function<void()> askAnother;
    };

    Quiz(Bench& bench, const Settings& settings);

    void prepare(Technique technique) { tasks_.prepare(technique); }
    void ask(Terms terms);
    /// Leaves the bench to others.
    void stop();
    /// Whether the card is the question itself, whose button gives something away.
    bool isPosing() const { return isPosing_; }
    /// Null while there is none on the bench.
    const Task* task() const { return task_.get(); }

private:
    void pose();
    void giveMoreHelp();
    void judgeBoard();
    void praise(std::size_t step);
    void object(Attempt attempt, bool isWrong);
    void explainStep(std::size_t step);
    void showSlide(const std::shared_ptr<Walk>& walk);
    void settle(Showing showing);
    void say(Card card);

    Bench& bench_;
    const Settings& settings_;
    Terms terms_;
    std::shared_ptr<const Task> task_;
    bool isJudging_ = false;
    bool isPosing_ = false;
    /// A wrong try counts as two, and one that is true for another reason as one.
    int slips_ = 0;
    QElapsedTimer clock_;
    Supplier<Task> tasks_{freshTask, spareTask, std::chrono::milliseconds(250)};
    Job objector_;
};

} // namespace nonet
