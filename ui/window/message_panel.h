#pragma once

#include "ui/desk/window_context.h"

#include <QWidget>

namespace nonet {

class Banner;
class CardView;
class MistakeWatch;

/// Where Nonet speaks: trouble with storing, conflicts and sums on the board, and the current card.
class MessagePanel : public QWidget {
    Q_OBJECT

public:
    MessagePanel(const WindowContext& app, MistakeWatch& mistakes, QWidget* parent = nullptr);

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

    WindowContext app_;
    MistakeWatch& mistakes_;
    Banner* trouble_;
    Banner* conflict_;
    Banner* sums_;
    CardView* card_;
};

} // namespace nonet
