#include "ui/marking/note_filter_bar.h"

#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/marking/chip.h"

#include <QActionGroup>
#include <QMenu>
#include <QPushButton>

namespace nonet {
namespace {

QKeySequence filterKeysOf(Digit digit)
{
    // Alt and a letter alone open a menu.
    return digit <= 9 ? QKeySequence(Qt::ALT | Qt::Key(Qt::Key_0 + digit))
                      : QKeySequence(Qt::ALT | Qt::SHIFT | Qt::Key(Qt::Key_A + digit - 10));
}

int widthOfWorded(const QPushButton& chip)
{
    return chip.fontMetrics().horizontalAdvance(chip.text()) + scaled(18);
}

} // namespace

NoteFilterBar::NoteFilterBar(const WindowContext& app, GameBoard& board, QWidget* parent)
    : QWidget(parent), app_(app), board_(board)
{
    setAccessibleName(tr("Filter bar"));
    addChoice({}, tr("&All Notes"), Qt::ALT | Qt::Key_0).chip->setText(tr("All", "all notes"));
    for (Digit digit = 1; digit <= maxSize; ++digit)
        addChoice({.digit = digit}, tr("Only %1").arg(Names::digit(digit)), filterKeysOf(digit));
    addChoice({.twoCandidateCells = true}, tr("Cells with &Two Notes"), Qt::ALT | Qt::Key_X)
        .chip->setText(tr("Pairs", "cells with two notes"));
    close_ = makeClosingChip(*this, tr("Hide the filter bar"), app.settings,
                             &Preferences::showsFilterBar);
    auto* group = new QActionGroup(this);
    for (const Choice& choice : choices_)
        group->addAction(choice.action);

    connect(&board, &GameBoard::filterChanged, this, [this] {
        if (board_.filter() != NoteFilter())
            app_.settings.prefer(&Preferences::showsFilterBar, true);
        refresh();
    });
    connect(&app.settings, &Settings::preferencesChanged, this, [this] {
        if (!app_.settings.preferences().showsFilterBar)
            board_.setFilter({});
        refresh();
    });
    connect(&app.document, &Document::replaced, this, &NoteFilterBar::refresh);
    refresh();
}

void NoteFilterBar::addActionsTo(QMenu& menu)
{
    menu.addActions({choices_.front().action, choices_.back().action});
    menu.addAction(tr("&Next Digit"), Qt::ALT | Qt::Key_Right, this, [this] { step(1); });
    menu.addAction(tr("&Previous Digit"), Qt::ALT | Qt::Key_Left, this, [this] { step(-1); });
    menu.addSeparator();
    for (Digit digit = 1; digit <= maxSize; ++digit)
        menu.addAction(choices_[digit].action);
}

int NoteFilterBar::heightForWidth(int width) const
{
    const int others =
        widthOfWorded(*choices_.front().chip) + widthOfWorded(*choices_.back().chip) + chipSide();
    const bool fitsOneRow = others + digitCount() * (scaled(21) + chipGap) <= width;
    return fitsOneRow || digitCount() <= 9 ? chipSide() : 2 * chipSide() + chipGap;
}

void NoteFilterBar::resizeEvent(QResizeEvent*) { arrange(); }

NoteFilterBar::Choice& NoteFilterBar::addChoice(NoteFilter filter, const QString& text,
                                                const QKeySequence& keys)
{
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, filter] {
        board_.setFilter(filter == board_.filter() ? NoteFilter() : filter);
    });
    return choices_.emplace_back(Choice{filter, action, makeChip(*this, *action)});
}

int NoteFilterBar::digitCount() const { return app_.document.game().shape().size(); }

void NoteFilterBar::step(int by)
{
    const int count = digitCount();
    const int from = board_.filter().digit == noDigit && by < 0 ? 1 : board_.filter().digit;
    board_.setFilter({.digit = static_cast<Digit>((from - 1 + by + count) % count + 1)});
}

void NoteFilterBar::refresh()
{
    for (const auto& [filter, action, chip] : choices_) {
        action->setChecked(filter == board_.filter());
        if (filter.digit == noDigit)
            continue;
        action->setText(tr("Only %1").arg(Names::digit(filter.digit)));
        action->setVisible(filter.digit <= digitCount());
        chip->setText(Names::digit(filter.digit));
        chip->setVisible(action->isVisible());
    }
    arrange();
}

void NoteFilterBar::arrange()
{
    const int side = chipSide();
    QPushButton& all = *choices_.front().chip;
    QPushButton& pairs = *choices_.back().chip;
    const int rows = height() >= 2 * side ? 2 : 1;
    close_->setGeometry(width() - side, 0, side, side);
    QRect digits = rect().adjusted(0, 0, -side, 0);
    if (rows == 1) {
        all.setGeometry(0, 0, widthOfWorded(all), side);
        pairs.setGeometry(digits.width() - chipGap - widthOfWorded(pairs), 0, widthOfWorded(pairs),
                          side);
        digits.setRight(pairs.x() - 1);
    } else {
        all.setGeometry(0, 0, std::max(widthOfWorded(all), widthOfWorded(pairs)), side);
        pairs.setGeometry(all.geometry().translated(0, side + chipGap));
    }
    digits.setLeft(all.width() + chipGap);
    const int perRow = (digitCount() + rows - 1) / rows;
    const auto edgeOf = [&](int column) {
        return digits.left() + digits.width() * column / perRow;
    };
    for (int index = 0; index < digitCount(); ++index) {
        const int column = index % perRow;
        choices_[index + 1].chip->setGeometry(edgeOf(column), index / perRow * (side + chipGap),
                                              edgeOf(column + 1) - edgeOf(column) - chipGap, side);
    }
}

} // namespace nonet
