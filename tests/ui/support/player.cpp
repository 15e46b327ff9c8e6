#include "tests/ui/support/player.h"

#include <QAbstractButton>
#include <QMenuBar>

namespace nonet::test {

Player::Player(std::string_view line)
{
    relaunch();
    if (!line.empty())
        open({puzzleOf(line)});
}

void Player::relaunch()
{
    desktop_.reset();
    desktop_.emplace(path("data"), path("settings.json"));
    // The offscreen platform's screen is too small for the usual size.
    window().resize(1000, 720);
    window().show();
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("The window did not become active.");
}

void Player::open(const Record& record)
{
    desktop_->session.put({.record = record});
    QCoreApplication::processEvents();
}

BoardView& Player::board() { return *window().centralWidget()->findChild<BoardView*>(); }

Cell Player::cell(int row, int column) { return cellAt(document().game().shape(), row, column); }

const CellState& Player::at(int row, int column)
{
    return document().game().board()[cell(row, column)];
}

QPoint Player::centreOf(Cell cell)
{
    return board().boardGeometry().cellRect(cell).center().toPoint();
}

void Player::click(Cell cell, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&board(), Qt::LeftButton, modifiers, centreOf(cell));
}

void Player::press(int key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key), modifiers);
}

void Player::enter(Cell cell, Digit digit, Qt::KeyboardModifiers modifiers)
{
    click(cell);
    press(digit <= 9 ? Qt::Key_0 + digit : Qt::Key_A + digit - 10, modifiers);
}

void Player::push(const QString& name) { test::push(*window().centralWidget(), name); }

void Player::choose(const QString& entry)
{
    for (QAction* action : window().menuBar()->findChildren<QAction*>()) {
        if (action->text().remove(u'&').section(u'\t', 0, 0) == entry && action->isEnabled()) {
            action->trigger();
            return;
        }
    }
    qFatal("No menu offers %s", qUtf8Printable(entry));
}

QString Player::said(const QString& frame)
{
    const auto* widget = window().centralWidget()->findChild<QWidget*>(frame);
    return widget && widget->isVisible() ? widget->accessibleName() : QString();
}

QAbstractButton* findButton(const QWidget& within, const QString& name)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text() == name || button->accessibleName() == name))
            return button;
    }
    return nullptr;
}

void push(const QWidget& within, const QString& name)
{
    // A button that has just been shown gets its place from the event loop.
    QCoreApplication::processEvents();
    QAbstractButton* button = findButton(within, name);
    if (!button)
        qFatal("No button says %s", qUtf8Printable(name));
    // Near the left edge, where a check box has its box.
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

} // namespace nonet::test
