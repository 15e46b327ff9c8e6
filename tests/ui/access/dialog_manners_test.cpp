#include "tests/ui/access/tour.h"
#include "tests/ui/support/errands.h"
#include "ui/dialogs/rules_dialog.h"

#include <QAbstractButton>
#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QPointer>

using namespace nonet;
using test::Player;

/// What holds for every dialog that a menu opens.
class TestDialogManners : public QObject {
    Q_OBJECT

    static QStringList faultsOf(Player& player, QAction& action)
    {
        action.trigger();
        const QPointer dialog = &test::awaitDialog<QDialog>(player);
        QStringList faults;
        if (player.document().isClockRunning())
            faults << action.text() + " leaves the clock running.";
        const QAbstractButton* close = test::findButton(*dialog, "Close");
        for (const QString name : {"Cancel", "&Cancel"})
            close = close ? close : test::findButton(*dialog, name);
        if (close)
            test::push(*dialog, close->text());
        if (dialog && dialog->isVisible()) {
            faults << action.text() + " has no button that closes it.";
            dialog->close();
        }
        if (!player.document().isFinished() && !player.document().isClockRunning())
            faults << action.text() + " leaves the clock stopped.";
        return faults;
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void eachStopsTheClockAndHasAButtonThatClosesIt()
    {
        Player player(test::easyLine);
        QStringList faults;
        QSet<const QAction*> tried;
        const auto tryTheRest = [&] {
            for (QAction* action : test::actionsThatOpenWindows(*player.window().menuBar())) {
                if (!tried.contains(action))
                    faults << faultsOf(player, *action);
                tried << action;
            }
        };
        tryTheRest();
        player.choose("Solve");
        QTRY_VERIFY(player.document().isFinished());
        tryTheRest();
        QVERIFY(test::isFaultless(faults));
        QVERIFY(tried.size() >= 16);
    }

    void theClockRunsForPlayBesideADialog()
    {
        Player player(test::easyLine);
        player.choose("How to Play…");
        auto& rules = test::awaitDialog<RulesDialog>(player);
        const Milliseconds before = player.document().elapsed();
        QTest::qWait(30);
        QCOMPARE(player.document().elapsed(), before);

        player.click(1, 1);
        QVERIFY(player.document().isClockRunning());
        QTest::mouseClick(&rules, Qt::LeftButton, {}, {2, 2});
        QVERIFY(!player.document().isClockRunning());
        test::returnToWindow(player);
        QVERIFY(player.document().isClockRunning());
    }
};

NONET_TEST(TestDialogManners, QApplication)
#include "dialog_manners_test.moc"
