#pragma once

#include <QWidget>

namespace nonet {

class CardView;
class BoardView;

/// A board with a strip under it, and beside them a column with a card. Every page of a stage has
/// these proportions, so that the board stays put from step to step.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    /// Where Enter turns pages.
    const CardView& card() const { return *card_; }

protected:
    /// Without a strip, its room is kept free. The last part of the column takes the spare height.
    void layOut(BoardView* board, QWidget* strip, const QWidgetList& column, CardView* card);

private:
    CardView* card_ = nullptr;
};

} // namespace nonet
