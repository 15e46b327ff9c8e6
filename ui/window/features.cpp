#include "ui/window/features.h"

#include "core/explain/board_words.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"

namespace nonet {

Features::Features(const WindowContext& theApp, GameBoard& theBoard) : app(theApp), board(theBoard)
{
    connect(&hinter, &Hinter::lessonRequested, &course, &Course::teach);
    connect(&hinter, &Hinter::tellingRequested, &interpreter, &Interpreter::ask);
    connect(&matchmaker, &Matchmaker::lessonRequested, &course, &Course::teach);
    connect(&course, &Course::matchRequested, &matchmaker, &Matchmaker::deal);
    connect(&library, &Library::reviewRequested, &reviewer, &Reviewer::review);
    connect(&reviewer, &Reviewer::lessonRequested, &course, &Course::teach);
    connect(&reviewer, &Reviewer::practiceRequested, &course, &Course::practise);
    connect(&appraiser, &Appraiser::proofreadRequested, &exchange, &Exchange::proofread);
    connect(&app.document, &Document::finished, this, [this] {
        if (app.document.isSolved() && !app.document.game().endsWith<moves::Solve>())
            board.celebrate();
    });
    // After the host has taken down the card of the position before.
    connect(&app.document, &Document::boardChanged, this, &Features::congratulate);
    if (!app.cards.card())
        congratulate();
}

void Features::congratulate()
{
    const Document& document = app.document;
    if (!document.isFinished())
        return;
    const QString time = BoardWords::duration(document.elapsed());
    Card card = Card::saying(Card::Kind::Success, tr("Solved"),
                             {document.game().record().assists == 0
                                  ? tr("You finished it in %1, all on your own.").arg(time)
                                  : tr("You finished it in %1, with some help.").arg(time)});
    if (document.game().endsWith<moves::Solve>())
        card = Card::saying(Card::Kind::Plain, tr("Solved for you"),
                            {tr("Undo takes the solution off the board again.")});
    if (!document.isSolved()) {
        card = Card::saying(
            Card::Kind::Plain, tr("Filled in"),
            {tr("You filled the board in %1, and broke no rule that Nonet checks.").arg(time),
             BoardWords::solvability(document.game().puzzle(), Solvability::Unknown).text()});
    }
    card.primary = Card::Action{tr("Next game"), [this] { dealer.dealNext(); }};
    card.aside = Card::Action{tr("Review"), [this] { reviewer.review(app.document.record()); }};
    course.addToFinish(card);
    app.cards.show(std::move(card));
}

} // namespace nonet
