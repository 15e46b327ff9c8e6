#pragma once

#include "ui/course/course.h"
#include "ui/exchange/exchange.h"
#include "ui/library/library.h"
#include "ui/reasoning/reason_checker.h"
#include "ui/review/reviewer.h"
#include "ui/skills/matchmaker.h"
#include "ui/skills/skill_keeper.h"
#include "ui/today/finale.h"
#include "ui/today/today.h"
#include "ui/today/welcome.h"
#include "ui/window/app_dialogs.h"
#include "ui/window/appraiser.h"
#include "ui/window/dealer.h"
#include "ui/window/hinter.h"
#include "ui/window/interpreter.h"
#include "ui/window/solver_flow.h"
#include "ui/window/tutor.h"

namespace nonet {

class GameBoard;

/// What the window can do, wired together.
class Features : public QObject {
    Q_OBJECT

public:
    Features(const WindowContext& theApp, GameBoard& theBoard, QStackedWidget& stage);

    WindowContext app;
    GameBoard& board;
    SkillKeeper skills{app};
    Matchmaker matchmaker{app, skills};
    Dealer dealer{app};
    Hinter hinter{app};
    SolverFlow solver{app};
    ReasonChecker checker{app};
    Appraiser appraiser{app};
    Interpreter interpreter{app};
    Course course{app, skills};
    Tutor tutor{app};
    Exchange exchange{app};
    Library library{app, exchange};
    Reviewer reviewer{app};
    AppDialogs help{app};
    Welcome welcome{app};
    Finale finale{app, skills};
    Today today;

private:
    void connectWelcome();
    void connectFinale();
    void connectToday();
};

} // namespace nonet
