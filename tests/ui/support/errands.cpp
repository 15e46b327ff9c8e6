#include "tests/ui/support/errands.h"

#include "core/model/symbols.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QWindow>

namespace nonet::test {

QString givensOnTable(Player& player)
{
    return QString::fromStdString(toLine(player.document().game().puzzle().givens));
}

void trigger(QObject& within, const QString& name)
{
    auto* action = within.findChild<QAction*>(name);
    if (!action || !action->isEnabled())
        qFatal("No action is called %s", qUtf8Printable(name));
    action->trigger();
}

void paste(Player& player, const QString& text)
{
    QApplication::clipboard()->setText(text);
    returnToWindow(player);
    Player::press(Qt::Key_V, Qt::ControlModifier);
}

bool drop(Player& player, const QMimeData& data)
{
    const QPoint at = player.window().rect().center();
    const Qt::DropActions offered = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent enter(at, offered, &data, Qt::LeftButton, {});
    QDropEvent release(at, offered, &data, Qt::LeftButton, {});
    QApplication::sendEvent(player.window().windowHandle(), &enter);
    QApplication::sendEvent(player.window().windowHandle(), &release);
    return release.isAccepted() && release.dropAction() == Qt::CopyAction;
}

void answerFileDialog(Player& player, const QString& path)
{
    auto* name = awaitDialog<QFileDialog>(player).findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void returnToWindow(Player& player)
{
    player.window().activateWindow();
    // qWaitForWindowActive is content while one of the window's dialogs has the keyboard.
    if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &player.window(); }))
        qFatal("The window did not become active.");
}

} // namespace nonet::test
