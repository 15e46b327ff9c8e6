#include "ui/course/board_page.h"

#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"

#include <QBoxLayout>

namespace nonet {

void BoardPage::layOut(BoardView* board, QWidget* strip, const QWidgetList& column, CardView* card)
{
    card_ = card;
    card->setObjectName("card");
    card->setMinimumHeight(scaled(170));
    setFocusProxy(board);

    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(roomForLabels(), 0, 0, 0);
    foot->addStrut(scaled(40));
    if (strip)
        foot->addWidget(strip);
    else
        foot->addStretch();
    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addStrut(scaled(320));
    left->addWidget(board, 1);
    left->addLayout(foot);

    auto* right = new QVBoxLayout;
    right->setContentsMargins(0, roomForLabels(), 0, 0);
    right->setSpacing(12);
    right->addStrut(scaled(256));
    for (QWidget* part : column)
        right->addWidget(part, part == column.back() ? 1 : 0);
    right->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(20);
    layout->addLayout(left, 11);
    layout->addLayout(right, 8);
}

} // namespace nonet
