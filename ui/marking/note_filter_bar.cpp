#include "ui/marking/note_filter_bar.h"

#include "core/explain/names.h"
#include "ui/desk/controls.h"
#include "ui/marking/chip.h"
#include "ui/marking/filter_actions.h"

#include <QPushButton>

namespace nonet {
namespace {

int widthOfWorded(const QPushButton& chip)
{
    return chip.fontMetrics().horizontalAdvance(chip.text()) + scaled(18);
}

} // namespace

NoteFilterBar::NoteFilterBar(const FilterActions& actions, Settings& settings, QWidget* parent)
    : QWidget(parent), actions_(actions), all_(makeChip(*this, actions.allNotes()))
{
    setAccessibleName(tr("Filter bar"));
    all_->setText(tr("All", "all notes"));
    for (Digit digit = 1; digit <= maxSize; ++digit)
        digits_.push_back(makeChip(*this, actions.only(digit)));
    pairs_ = makeChip(*this, actions.twoNotes());
    pairs_->setText(tr("Pairs", "cells with two notes"));
    close_ =
        makeClosingChip(*this, tr("Hide the filter bar"), settings, &Preferences::showsFilterBar);
    connect(&actions, &FilterActions::refreshed, this, &NoteFilterBar::refresh);
    refresh();
}

int NoteFilterBar::heightForWidth(int width) const
{
    const int others = widthOfWorded(*all_) + widthOfWorded(*pairs_) + chipSide();
    const bool fitsOneRow = others + actions_.digitCount() * (scaled(21) + chipGap) <= width;
    return fitsOneRow || actions_.digitCount() <= 9 ? chipSide() : 2 * chipSide() + chipGap;
}

void NoteFilterBar::resizeEvent(QResizeEvent*) { arrange(); }

void NoteFilterBar::refresh()
{
    for (Digit digit = 1; QPushButton * chip : digits_) {
        chip->setText(Names::digit(digit));
        chip->setVisible(digit++ <= actions_.digitCount());
    }
    arrange();
}

void NoteFilterBar::arrange()
{
    const int side = chipSide();
    const int rows = height() >= 2 * side ? 2 : 1;
    close_->setGeometry(width() - side, 0, side, side);
    QRect digits = rect().adjusted(0, 0, -side, 0);
    if (rows == 1) {
        all_->setGeometry(0, 0, widthOfWorded(*all_), side);
        pairs_->setGeometry(digits.width() - chipGap - widthOfWorded(*pairs_), 0,
                            widthOfWorded(*pairs_), side);
        digits.setRight(pairs_->x() - 1);
    } else {
        all_->setGeometry(0, 0, std::max(widthOfWorded(*all_), widthOfWorded(*pairs_)), side);
        pairs_->setGeometry(all_->geometry().translated(0, side + chipGap));
    }
    digits.setLeft(all_->width() + chipGap);
    const int perRow = (actions_.digitCount() + rows - 1) / rows;
    const auto edgeOf = [&](int column) {
        return digits.left() + digits.width() * column / perRow;
    };
    for (int index = 0; index < actions_.digitCount(); ++index) {
        const int column = index % perRow;
        digits_[index]->setGeometry(edgeOf(column), index / perRow * (side + chipGap),
                                    edgeOf(column + 1) - edgeOf(column) - chipGap, side);
    }
}

} // namespace nonet
