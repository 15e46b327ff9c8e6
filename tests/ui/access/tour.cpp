#include "tests/ui/access/tour.h"

#include "tests/support/drawn_puzzles.h"
#include "tests/ui/support/errands.h"
#include "ui/dialogs/telling_dialog.h"
#include "ui/exchange/list/list_dialog.h"

#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabWidget>

namespace nonet::test {
namespace {

Record finishedWithASlip()
{
    Game game(puzzleOf(easyLine), {.level = Level::Easy});
    const Grid solution = solutionOf(game.puzzle());
    game.play(moves::Write{Layer::Value, {Cell{}}, 5});
    for (const Cell cell : game.shape().cells()) {
        game.setElapsed(game.record().elapsed + std::chrono::seconds(indexOf(cell) == 9 ? 200 : 3));
        game.play(moves::Write{Layer::Value, {cell}, solution[cell]});
    }
    return game.record();
}

} // namespace

QList<QAction*> actionsThatOpenWindows(const QMenuBar& bar)
{
    QList<QAction*> actions;
    for (const QAction* title : bar.actions()) {
        for (QAction* action : title->menu()->actions()) {
            if (action->isEnabled() && action->text().contains(u'…'))
                actions << action;
        }
    }
    return actions;
}

QStringList tour(Player& player, const std::function<QStringList(QWidget& window)>& inspect)
{
    QStringList faults;
    const auto visit = [&](QWidget& window, const QString& place) {
        window.activateWindow();
        // For its first results to arrive, and be laid out.
        QTest::qWait(80);
        for (const QString& fault : inspect(window))
            faults << place + ": " + fault;
    };
    visit(player.window(), "a first launch");
    player.open({puzzleOf(easyLine), {.level = Level::Grandmaster}});
    Player::press(Qt::Key_F5);
    player.enter(Cell{}, 5);
    visit(player.window(), "a conflict");
    Player::press(Qt::Key_H, Qt::ControlModifier);
    if (!QTest::qWaitFor([&] { return !player.said().isEmpty(); }))
        faults << "No hint came.";
    Player::press(Qt::Key_H, Qt::ControlModifier);
    visit(player.window(), "a hint");
    player.desktop().cards.clear();
    player.prefer(&Preferences::showsFilterBar, true);
    player.prefer(&Preferences::showsMarkingTools, true);
    visit(player.window(), "the marking bars");
    player.prefer(&Preferences::showsFilterBar, false);
    player.prefer(&Preferences::showsMarkingTools, false);
    player.open(finishedWithASlip());
    visit(player.window(), "a finished game");
    Player::press(Qt::Key_D, Qt::ControlModifier);
    visit(player.window(), "Today");
    Player::press(Qt::Key_Escape);

    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    int dialogCount = 0;
    for (QAction* action : actionsThatOpenWindows(*player.window().menuBar())) {
        action->trigger();
        if (!QTest::qWaitFor([&] { return player.dialog<QDialog>(); })) {
            faults << action->text() + " opened nothing.";
            continue;
        }
        auto* dialog = player.dialog<QDialog>();
        if (!qobject_cast<QFileDialog*>(dialog)) {
            visit(*dialog, action->text());
            if (auto* tabs = dialog->findChild<QTabWidget*>()) {
                for (int page = 1; page < tabs->count(); ++page) {
                    tabs->setCurrentIndex(page);
                    visit(*dialog, tabs->tabText(page));
                }
            }
            ++dialogCount;
        }
        dialog->close();
    }
    paste(player, newspaper + "\n" + QString::fromLatin1(easyLine.data(), std::ssize(easyLine)));
    auto& list = awaitDialog<ListDialog>(player);
    visit(list, "a list of puzzles");
    list.close();
    player.open({purpleLinePuzzle(Answer::Withheld), {.description = "Mind the purple line."}});
    visit(player.window(), "a puzzle as drawn");
    trigger(player.window(), "tell");
    auto& telling = awaitDialog<TellingDialog>(player);
    visit(telling, "what the drawings mean");
    telling.close();
    if (dialogCount < 12)
        faults << QString("Only %1 dialogs were found.").arg(dialogCount);
    return faults;
}

QList<QWidget*> partsOf(const QWidget& window)
{
    QList<QWidget*> parts = window.findChildren<QWidget*>();
    parts.removeIf(
        [&](const QWidget* part) { return !part->isVisible() || part->window() != &window; });
    return parts;
}

QString describe(const QWidget& widget)
{
    const QString text = widget.property("text").toString();
    return QString("%1 “%2”").arg(widget.metaObject()->className(),
                                  (text.isEmpty() ? widget.accessibleName() : text).left(60));
}

} // namespace nonet::test
