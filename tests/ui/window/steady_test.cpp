#include "tests/ui/support/player.h"
#include "ui/desk/card_view.h"
#include "ui/window/message_panel.h"

#include <QAbstractButton>
#include <QScrollArea>
#include <QScrollBar>

using namespace nonet;
using test::Player;

class TestSteadiness : public QObject {
    Q_OBJECT

    static QRect placeOf(const QWidget& widget)
    {
        return {widget.mapTo(widget.window(), QPoint()), widget.size()};
    }

    static QList<QRect> placesOfControls(Player& player)
    {
        QList<QRect> places{placeOf(player.board())};
        const auto* messages = player.window().findChild<MessagePanel*>();
        for (const auto* button :
             player.window().centralWidget()->findChildren<QAbstractButton*>()) {
            if (!messages->isAncestorOf(button) && !button->isHidden())
                places << placeOf(*button);
        }
        return places;
    }

    static void showPage(Player& player, int paragraphs)
    {
        Card card = Card::saying(
            Card::Kind::Plain, "A title",
            QStringList(paragraphs, "A sentence that is long enough to need a second line."));
        card.primary = Card::Action{"Next", [] {}};
        player.desktop().cards.show(std::move(card));
        QTest::qWait(1);
    }

private slots:
    void noCardMovesAControl_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("side");
        for (const QSize size :
             {QSize(1, 1), QSize(600, 900), QSize(760, 560), QSize(1000, 720), QSize(1920, 1080)}) {
            for (const int side : {9, 25})
                QTest::addRow("%dx%d, side %d", size.width(), size.height(), side) << size << side;
        }
    }

    void noCardMovesAControl()
    {
        QFETCH(QSize, size);
        QFETCH(int, side);
        Player player;
        player.open({emptyPuzzle(Shape::classic(side)), {.level = Level::Easy}});
        player.window().resize(size);
        QTest::qWait(1);
        QVERIFY(!player.desktop().cards.card());
        const QList<QRect> before = placesOfControls(player);

        showPage(player, 1);
        QCOMPARE(placesOfControls(player), before);
        const QRect next = placeOf(*test::findButton(player.window(), "Next"));
        showPage(player, 30);
        QCOMPARE(placesOfControls(player), before);
        QCOMPARE(placeOf(*test::findButton(player.window(), "Next")), next);
    }

    void aFullPageDoesNotScrollOnALaptop_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(1000, 680), QSize(1000, 720), QSize(1366, 700)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void aFullPageDoesNotScrollOnALaptop()
    {
        QFETCH(QSize, size);
        Player player(test::easyLine);
        player.window().resize(size);
        Card card = Card::saying(
            Card::Kind::Plain, "A title",
            QStringList(
                2,
                "Each of these two paragraphs takes five lines of the panel. Together they are as "
                "much as a page of a hint may hold, and under them there is still a link."));
        QCOMPARE(2 * panelLinesOf(card.paragraphs.front()), linesInPanel);
        card.primary = card.back = Card::Action{"Next", [] {}};
        card.links = {{"Skip to the result", [] {}}};
        card.aside = Card::Action{"Learn this technique", [] {}};
        player.desktop().cards.show(std::move(card));
        QTest::qWait(1);
        const auto* text = player.window().findChild<CardView*>("card")->findChild<QScrollArea*>();
        QTRY_COMPARE(text->verticalScrollBar()->maximum(), 0);
    }

    void theMarkingBarsTakeNoRoomFromTheSmallestBoard()
    {
        Player player(test::easyLine);
        player.window().resize(1, 1);
        QCoreApplication::processEvents();
        const int side = player.board().width();
        player.prefer(&Preferences::showsFilterBar, true);
        player.prefer(&Preferences::showsMarkingTools, true);
        QTRY_VERIFY(player.window().height() > 600);
        QVERIFY2(player.board().width() >= side * 9 / 10,
                 qPrintable(QString::number(player.board().width())));
    }

    void theSmallestWindowHasRoomForBoardAndHint()
    {
        Player player(test::easyLine);
        player.window().resize(1, 1);
        player.push("Hint");
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        player.push("Show me");
        QTest::qWait(1);
        QVERIFY2(player.board().width() >= 280,
                 qPrintable(QString::number(player.board().width())));
        const auto* text = player.window().findChild<CardView*>("card")->findChild<QScrollArea*>();
        QVERIFY(text->height() >= 4 * text->fontMetrics().lineSpacing());
    }
};

NONET_TEST(TestSteadiness, QApplication)
#include "steady_test.moc"
