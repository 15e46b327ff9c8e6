#include "ui/window/features.h"

#include "core/explain/board_words.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/guide.h"

namespace nonet {

Features::Features(const Desk& theDesk, GameBoard& theBoard) : desk(theDesk), board(theBoard)
{
    connect(&hinter, &Hinter::lessonRequested, &tutor, &Tutor::teach);
    connect(&library, &Library::reviewRequested, &reviewer, &Reviewer::review);
    connect(&reviewer, &Reviewer::lessonRequested, &tutor, &Tutor::teach);
    connect(&reviewer, &Reviewer::practiceRequested, &tutor, &Tutor::practise);
    connect(&appraiser, &Appraiser::proofreadRequested, &exchange, &Exchange::proofread);
    connect(&desk.document, &Document::finished, this, [this] {
        if (!desk.document.game().endsWith<moves::Solve>())
            board.celebrate();
    });
    // After the guide has taken down the card of the position before.
    connect(&desk.document, &Document::boardChanged, this, &Features::congratulate);
    if (!desk.guide.card())
        congratulate();
}

void Features::congratulate()
{
    const Document& document = desk.document;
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
    card.primary = Card::Action{tr("Next game"), [this] { dealer.dealNext(); }};
    card.aside = Card::Action{tr("Review"), [this] { reviewer.review(desk.document.record()); }};
    desk.guide.show(std::move(card));
}

} // namespace nonet
