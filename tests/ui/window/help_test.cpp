#include "tests/ui/support/player.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/dialogs/shortcuts_dialog.h"

#include <QAction>
#include <QLabel>
#include <QMenuBar>

using namespace nonet;
using test::Player;

class TestHelp : public QObject {
    Q_OBJECT

private slots:
    void howToPlayGoesThroughTheRules()
    {
        Player player;
        player.choose("How to Play…");
        const RulesDialog* dialog = player.dialog<RulesDialog>();
        const auto said = [&] { return dialog->findChild<QWidget*>("card")->accessibleName(); };
        QTRY_VERIFY(said().startsWith("The aim"));
        QString all;
        for (; test::findButton(*dialog, "Next"); test::push(*dialog, "Next"))
            all += said();
        for (const char* words : {"Each row", "Each column", "Each box", "A first digit"})
            QVERIFY2(all.contains(words), words);

        for (const auto& [rules, title] : {std::pair{"Diagonal", "Diagonals"},
                                           {"Jigsaw", "Regions"},
                                           {"Windoku", "Windows"},
                                           {"Killer", "Cages"},
                                           {"Samurai", "Five grids"}}) {
            test::push(*dialog, rules);
            QTRY_VERIFY2(said().startsWith(title), title);
            QVERIFY(!dialog->findChild<BoardView*>()->scene().marks.tints.at(0).cells.empty());
        }
        test::push(*dialog, "Start playing");
        QTRY_VERIFY(!player.window().findChild<RulesDialog*>());
        player.relaunch();
        QCOMPARE(player.said(), "");
    }

    void theSheetListsEveryCommandsKeyAndNoKeyIsUsedTwice()
    {
        Player player;
        Player::press(Qt::Key_F1);
        QStringList listed;
        for (const QLabel* label : player.dialog<ShortcutsDialog>()->findChildren<QLabel*>())
            listed << label->text();
        for (int digit = 1; digit <= 9 && listed.contains("Alt+1–9"); ++digit)
            listed << QString("Alt+%1").arg(digit);
        for (char letter = 'A'; letter <= 'P' && listed.contains("Alt+Shift+A–P"); ++letter)
            listed << QString("Alt+Shift+%1").arg(letter);

        QStringList used;
        for (const QMenu* menu : player.window().menuBar()->findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                if (!action->shortcut().isEmpty())
                    QVERIFY2(listed.contains(action->shortcut().toString()),
                             qPrintable(action->text()));
                for (const QKeySequence& keys : action->shortcuts())
                    used << keys.toString();
            }
        }
        QVERIFY(used.size() > 30);
        QCOMPARE(used.removeDuplicates(), 0);
    }
};

NONET_TEST(TestHelp, QApplication)
#include "help_test.moc"
