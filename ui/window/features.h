#pragma once

#include "ui/exchange/exchange.h"
#include "ui/library/library.h"
#include "ui/review/reviewer.h"
#include "ui/window/appraiser.h"
#include "ui/window/dealer.h"
#include "ui/window/help_desk.h"
#include "ui/window/hinter.h"
#include "ui/window/solver_flow.h"
#include "ui/window/tutor.h"

namespace nonet {

class GameBoard;

/// What the window can do, wired together.
class Features : public QObject {
    Q_OBJECT

public:
    Features(const Desk& theDesk, GameBoard& theBoard);

    Desk desk;
    GameBoard& board;
    Dealer dealer{desk};
    Hinter hinter{desk};
    SolverFlow solver{desk};
    Appraiser appraiser{desk};
    Tutor tutor{desk};
    Exchange exchange{desk};
    Library library{desk, exchange};
    Reviewer reviewer{desk};
    HelpDesk help{desk};

private:
    void congratulate();
};

} // namespace nonet
