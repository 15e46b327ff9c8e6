// From a hint's words to the board: labels, and names that light up their cells.

#include "tests/ui/support/player.h"
#include "ui/desk/card_view.h"

#include <QLabel>
#include <QScrollArea>

using namespace nonet;
using test::Player;

class TestPointing : public QObject {
    Q_OBJECT

    static CardView& cardIn(Player& player)
    {
        return *player.window().findChild<CardView*>("card");
    }

    /// A card that begins with the name of row 4, and has that of one cell after it.
    static void showNames(Player& player)
    {
        const Names names = Names::pointing(player.document().game().shape(), Notation::Words);
        const Cell cell = player.cell(9, 9);
        const HouseId row = player.document().game().shape().housesOf(player.cell(4, 1))[1];
        player.desktop().cards.show({.title = "Names",
                                     .paragraphs = {{Sentence::fromMarkup(
                                         names.house(row) + " is far from " + names.cell(cell))}}});
        QTest::qWait(1);
    }

    static int inkIn(const QImage& image, const QRect& part)
    {
        int count = 0;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x)
                count += image.pixel(x, y) != image.pixel(0, 0) ? 1 : 0;
        }
        return count;
    }

    static bool drawsLabels(Player& player)
    {
        const QImage image = player.board().grab().toImage();
        const int room = player.board().labelRoom();
        return inkIn(image, {0, 0, room - 2, image.height()}) > 0
            && inkIn(image, {0, 0, image.width(), room - 2}) > 0;
    }

private slots:
    void labelsComeWithAHintAndMoveNothing()
    {
        Player player(test::easyLine);
        const QRectF before = player.board().boardGeometry().boardRect();
        QVERIFY(!drawsLabels(player));
        player.push("Hint");
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        QVERIFY(drawsLabels(player));
        QCOMPARE(player.board().boardGeometry().boardRect(), before);
        Player::press(Qt::Key_Escape);
        QVERIFY(!drawsLabels(player));
        player.choose("Always Number Rows and Columns");
        player.relaunch();
        QVERIFY(drawsLabels(player));
    }

    void aLargeBoardKeepsItsLabelsInViewWhenZoomed()
    {
        Player player;
        player.open({emptyPuzzle(Shape::classic(25)), {.level = Level::Easy}});
        player.click(13, 13);
        player.board().setZoom(3);
        QVERIFY(player.board().boardGeometry().boardRect().left() < 0);
        QVERIFY(drawsLabels(player));
        // The cells behind the labels take no click.
        QTest::mouseClick(&player.board(), Qt::LeftButton, {}, {4, player.board().height() / 2});
        QCOMPARE(player.document().selection().cursor, player.cell(13, 13));
    }

    void hoveringOverANameLightsItsCells()
    {
        Player player(test::easyLine);
        showNames(player);
        auto* text = cardIn(player).findChild<QLabel*>("text");
        QWindow* window = player.window().windowHandle();
        for (int visit = 0; visit < 2; ++visit) {
            QTest::mouseMove(window, text->mapTo(&player.window(), QPoint(10, 8)));
            QTRY_COMPARE(player.board().lit().count(), 9);
            QVERIFY(player.board().lit().has(player.cell(4, 7)));
            QTest::mouseMove(window, QPoint(100, 200));
            QTRY_VERIFY(player.board().lit().empty());
        }
    }

    void aTapLastsUntilTheCardGoes()
    {
        Player player(test::easyLine);
        showNames(player);
        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(this);
        QWindow* window = player.window().windowHandle();
        const QPoint name =
            cardIn(player).findChild<QLabel*>("text")->mapTo(&player.window(), QPoint(10, 8));
        QTest::touchEvent(window, screen).press(0, name);
        QTest::touchEvent(window, screen).release(0, name);
        QTest::mouseMove(window, QPoint(100, 200));
        QTRY_COMPARE(player.board().lit().count(), 9);
        QVERIFY(player.board().hasFocus());
        Player::press(Qt::Key_Escape);
        QVERIFY(player.board().lit().empty());
    }

    void theArrowsGoFromNameToName()
    {
        Player player(test::easyLine);
        showNames(player);
        QCOMPARE(player.said(), "Names. Row 4 is far from row 9, column 9");
        for (int tabs = 0; tabs < 40 && !cardIn(player).findChild<QScrollArea*>()->hasFocus();
             ++tabs)
            Player::press(Qt::Key_Tab);
        QCOMPARE(player.board().lit().count(), 9);
        Player::press(Qt::Key_Right);
        QVERIFY(player.board().lit() == CellSet{player.cell(9, 9)});
        Player::press(Qt::Key_Left);
        QCOMPARE(player.board().lit().count(), 9);
        Player::press(Qt::Key_Tab);
        QVERIFY(player.board().lit().empty());
    }
};

NONET_TEST(TestPointing, QApplication)
#include "pointing_test.moc"
