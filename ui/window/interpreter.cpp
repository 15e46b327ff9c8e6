#include "ui/window/interpreter.h"

#include "ui/desk/bring_up.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/dialogs/telling_dialog.h"

namespace nonet {

Interpreter::~Interpreter() { delete dialog_; }

void Interpreter::ask()
{
    auto& dialog = bringUp<TellingDialog>(dialog_, app_.document, &app_.window);
    connect(&dialog, &TellingDialog::proved, this, &Interpreter::adopt, Qt::UniqueConnection);
}

void Interpreter::adopt(const Puzzle& proved)
{
    // A game of its own, so that the one as drawn is still there for a player who told it wrongly.
    Record record = app_.document.record();
    record.puzzle = proved;
    if (Game::firstRefusedMove(record) || !Game::detoursFit(record))
        record = {proved, record.details};
    app_.session.put({.record = std::move(record), .origin = GameOrigin::Chosen});
    app_.cards.show(Card::saying(
        Card::Kind::Success, tr("That proves out"),
        {tr("Under these rules the puzzle has exactly one solution. Nonet now checks them all, and "
            "hints can use them.")}));
}

} // namespace nonet
