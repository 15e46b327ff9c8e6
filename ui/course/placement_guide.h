#pragma once

#include "core/course/placement.h"

#include <QObject>

namespace nonet {

class Bench;
struct Card;
class CourseLedger;
class Quiz;
class SkillKeeper;

/// Gives the PlacementTest, and marks what it finds as known.
class PlacementGuide : public QObject {
    Q_OBJECT

public:
    PlacementGuide(Bench& bench, Quiz& quiz, CourseLedger& ledger, SkillKeeper& skills)
        : bench_(bench), quiz_(quiz), ledger_(ledger), skills_(skills)
    {}

    void start();

signals:
    void stageRequested(nonet::Technique stage);

private:
    void askNext();
    void takeAnswer(bool isFound);
    void leadOn(Card& card);
    void tellResult();

    Bench& bench_;
    Quiz& quiz_;
    CourseLedger& ledger_;
    SkillKeeper& skills_;
    PlacementTest test_;
};

} // namespace nonet
