#include "ui/dialogs/step_viewer.h"

#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/game_board.h"
#include "ui/desk/walkthrough.h"

namespace nonet {

StepViewer::StepViewer(QObject* parent)
    : QObject(parent), board_(new BoardView), card_(new CardView)
{
    board_->setLabelRoom(roomForLabels());
    connect(card_, &CardView::pointedAt, board_, &BoardView::light);
}

void StepViewer::show(Scene scene, std::vector<Slide> slides, std::optional<Card::Action> ending)
{
    ending_ = std::move(ending);
    scene_ = std::move(scene);
    walk_ = std::make_shared<Walk>(std::move(slides));
    showSlide();
}

void StepViewer::show(Scene scene, Card card)
{
    illustrate(scene, card);
    scene.showsLabels = true;
    board_->setScene(std::move(scene));
    card_->setCard(std::move(card));
}

void StepViewer::showSlide()
{
    Card card = cardOf(walk_, [this] { showSlide(); });
    if (walk_->atEnd())
        card.primary = ending_;
    if (walk_->pageCount() > 1)
        card.corner = tr("%1 of %2").arg(walk_->pageNumber()).arg(walk_->pageCount());
    show(scene_, std::move(card));
}

} // namespace nonet
