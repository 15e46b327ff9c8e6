#include "ui/exchange/entry/board_choice.h"

#include "core/explain/board_words.h"
#include "core/generate/variant.h"
#include "ui/board/keys.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>

namespace nonet {

BoardChoice::BoardChoice() : boards_(new QComboBox), diagonals_(new QCheckBox(tr("&Diagonals")))
{
    for (const int size : classicSizes)
        placeOf({.size = size});
    for (const Variant offer : plainVariants()) {
        // Diagonals have the check box.
        if (!offer.diagonal && !addsClues(offer))
            placeOf(frameOf(Shape::classic(9), offer)->layout());
    }
    boards_->setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::TabFocus);
    setFocusProxy(boards_);
    for (QWidget* control : std::initializer_list<QWidget*>{boards_, diagonals_}) {
        // A click leaves the keyboard with the board.
        control->setFocusPolicy(Qt::TabFocus);
        control->installEventFilter(this);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(boards_, 1);
    row->addWidget(diagonals_);

    connect(boards_, &QComboBox::currentIndexChanged, this,
            [this](int index) { emit boardChosen(shapes_[index]); });
    connect(diagonals_, &QCheckBox::clicked, this, &BoardChoice::diagonalsChosen);
}

bool BoardChoice::eventFilter(QObject* watched, QEvent* event)
{
    // The drop-down would take a digit for the start of a board's name, and clear the board.
    if (event->type() == QEvent::KeyPress) {
        const int size = shapes_[boards_->currentIndex()]->size();
        if (const auto key = digitKeyOf(*static_cast<QKeyEvent*>(event), size)) {
            emit digitPressed(key->digit);
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void BoardChoice::present(const Shape& shape)
{
    const Layout& layout = shape.layout();
    // A size that has no boxes is no board without its regions.
    const Layout frame{.size = layout.size,
                       .grids = layout.grids,
                       .regions = Shape::classic(layout.size) ? std::vector<int>() : layout.regions,
                       .extraHouses = layout.extraHouses};
    const QSignalBlocker quiet(boards_);
    boards_->setCurrentIndex(placeOf(frame));
    diagonals_->setChecked(layout.fallingDiagonal || layout.risingDiagonal);
}

/// A board that came with an imported puzzle joins the list.
int BoardChoice::placeOf(const Layout& layout)
{
    const auto place = std::ranges::find(shapes_, layout, &Shape::layout) - shapes_.begin();
    if (place == std::ssize(shapes_))
        boards_->addItem(BoardWords::rules(*shapes_.emplace_back(*Shape::make(layout))));
    return static_cast<int>(place);
}

} // namespace nonet
