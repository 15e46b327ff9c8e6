#pragma once

#include "ui/desk/desk.h"

#include <QWidget>

namespace nonet {

class Banner;
class CardView;
class MistakeWatch;

/// Where Nonet speaks: trouble with storing, conflicts and sums on the board, and the guide's card.
class MessagePanel : public QWidget {
    Q_OBJECT

public:
    MessagePanel(const Desk& desk, MistakeWatch& mistakes, QWidget* parent = nullptr);

    /// The height at which nothing has to scroll.
    int fullHeight(int width) const;
    /// Wide and low, for a place under the board.
    void setLow(bool isLow);

signals:
    void contentChanged();

protected:
    bool event(QEvent* event) override;

private:
    void showTrouble();
    void showBoardState();
    void showCard();
    void offerToPersevere();
    void arrange();

    Desk desk_;
    MistakeWatch& mistakes_;
    Banner* trouble_;
    Banner* conflict_;
    Banner* sums_;
    CardView* card_;
};

} // namespace nonet
