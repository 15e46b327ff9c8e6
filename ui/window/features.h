#pragma once

#include "ui/exchange/exchange.h"
#include "ui/library/library.h"
#include "ui/reasoning/reason_checker.h"
#include "ui/review/reviewer.h"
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
    Features(const WindowContext& theApp, GameBoard& theBoard);

    WindowContext app;
    GameBoard& board;
    Dealer dealer{app};
    Hinter hinter{app};
    SolverFlow solver{app};
    ReasonChecker checker{app};
    Appraiser appraiser{app};
    Interpreter interpreter{app};
    Tutor tutor{app};
    Exchange exchange{app};
    Library library{app, exchange};
    Reviewer reviewer{app};
    AppDialogs help{app};

private:
    void congratulate();
};

} // namespace nonet
