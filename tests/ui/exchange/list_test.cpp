#include "tests/ui/support/errands.h"
#include "ui/desk/card_view.h"
#include "ui/exchange/list/list_dialog.h"
#include "ui/exchange/list/list_view.h"

#include <QLabel>
#include <QMenu>
#include <QSpinBox>

using namespace nonet;
using namespace nonet::test;

class TestList : public QObject {
    Q_OBJECT

    static ListDialog& openList(Player& player, const QStringList& lines)
    {
        writeFile(player.path("<i>Week.txt"), lines.join(u'\n').toUtf8());
        player.window().showWith(player.path("<i>Week.txt"));
        return awaitDialog<ListDialog>(player);
    }

    static QString cardAt(QDialog& dialog, int row)
    {
        const QAbstractItemModel& model = *dialog.findChild<PuzzleListView*>()->model();
        return model.index(row, 0).data(Qt::AccessibleTextRole).toString();
    }

private slots:
    void levelsFillIn()
    {
        Player player;
        ListDialog& list =
            openList(player, {newspaper, "55" + newspaper.mid(2), QString(81, u'.')});
        QTRY_COMPARE(cardAt(list, 0), "Puzzle 1, Beginner");
        QTRY_COMPARE(cardAt(list, 1), "Puzzle 2, No solution");
        QTRY_COMPARE(cardAt(list, 2), "Puzzle 3, Several solutions");
        for (const QLabel* label : list.findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<i>") || label->textFormat() == Qt::PlainText);
    }

    void aFinishedPuzzleIsRemembered()
    {
        const QString nearlyDone = ".234341221434321";
        Player player;
        openList(player, {tiny, nearlyDone});
        Player::press(Qt::Key_Right);
        Player::press(Qt::Key_Return);
        QTRY_COMPARE(givensOnTable(player), nearlyDone);
        returnToWindow(player);
        player.enter(player.cell(1, 1), 1);

        Player::press(Qt::Key_L, Qt::ControlModifier);
        QTRY_VERIFY(cardAt(awaitDialog<ListDialog>(player), 1).endsWith("done"));

        player.relaunch();
        ListDialog& list = openList(player, {nearlyDone, tiny, tiny});
        QTRY_VERIFY(list.findChild<QLabel*>("tally")->text().startsWith("1 of 3"));
        QVERIFY(cardAt(list, 0).endsWith("done"));
        QVERIFY(!cardAt(list, 1).endsWith("done"));
    }

    void unreadableLinesAreListed()
    {
        Player player;
        ListDialog& list = openList(player, {newspaper, newspaper.chopped(1), newspaper});
        QCOMPARE(list.source().count, 2);
        QVERIFY(list.findChild<CardView*>()->accessibleName().contains("Line 2:"));
    }

    void theEndOfALongListCanBeReachedAndPlayed()
    {
        constexpr int count = 100'000;
        Player player;
        ListDialog& list = openList(player, QStringList(count - 1, tiny) << newspaper);
        auto* number = list.findChild<QSpinBox*>();
        number->selectAll();
        QTest::keyClicks(number, QString::number(count));
        auto* view = list.findChild<PuzzleListView*>();
        const QPoint card = view->visualRect(view->currentIndex()).center();
        QVERIFY(view->viewport()->rect().contains(card));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, card);
        QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, card);
        QTRY_COMPARE(givensOnTable(player), newspaper);
    }

    void theWholeListIsExported()
    {
        Player player;
        trigger(openList(player, {newspaper, tiny}).exportMenu(), "export-line");
        answerFileDialog(player, player.path("all.txt"));
        QTRY_COMPARE(contentsOf(player.path("all.txt")), (newspaper + "\n" + tiny + "\n").toUtf8());
    }
};

NONET_TEST(TestList, QApplication)
#include "list_test.moc"
