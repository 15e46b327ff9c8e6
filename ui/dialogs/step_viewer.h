#pragma once

#include "core/explain/hints/walk.h"
#include "ui/desk/card.h"
#include "ui/paint/scene.h"

#include <QObject>

namespace nonet {

class BoardView;
class CardView;

/// Draws one step on a board of its own, and walks through its words. The dialog places the two
/// widgets, and so owns them.
class StepViewer : public QObject {
    Q_OBJECT

public:
    explicit StepViewer(QObject* parent);

    BoardView* board() const { return board_; }
    CardView* card() const { return card_; }

    /// `ending` is the last page's button.
    void show(Scene scene, std::vector<Slide> slides, std::optional<Card::Action> ending = {});
    /// The scene with a card that has no pages.
    void show(Scene scene, Card card);

private:
    void showSlide();

    BoardView* board_;
    CardView* card_;
    Scene scene_;
    std::shared_ptr<Walk> walk_;
    std::optional<Card::Action> ending_;
};

} // namespace nonet
