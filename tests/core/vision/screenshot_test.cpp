#include "tests/core/vision/sight.h"
#include "tests/support/test.h"

#include <QGuiApplication>
#include <QPainter>

using namespace nonet;
using namespace nonet::test;

class ScreenshotTest : public QObject {
    Q_OBJECT

private slots:
    void readsThePosition_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QByteArray>("variant");
        QTest::addColumn<Printer>("printer");
        const Printer dark{.isDark = true, .hasHighlights = true, .pen = QColor(120, 170, 255)};
        const auto row = [](const char* name, int size, const char* variant,
                            const Printer& printer) {
            QTest::newRow(name) << size << QByteArray(variant) << printer;
        };
        row("light", 9, "classic", {.hasHighlights = true});
        row("dark", 9, "classic", dark);
        row("no outer line", 9, "classic", {.hasOuterLine = false});
        row("serif", 6, "classic", {.typeface = "Noto Serif CJK JP", .isBold = true});
        row("large", 4, "classic", {.cellSide = 220});
        row("16x16", 16, "classic", {.cellSide = 44});
        row("diagonal", 9, "diagonal", dark);
        row("jigsaw", 9, "jigsaw", {.hasHighlights = true});
        row("killer", 9, "killer", {});
        row("dark killer", 6, "killer", dark);
    }

    void readsThePosition()
    {
        QFETCH(int, size);
        QFETCH(QByteArray, variant);
        QFETCH(Printer, printer);
        Random random(size);
        const Attempted position =
            attempted(size, variant, {.entries = 30, .mistakes = 10}, random);
        QCOMPARE(misreading(printed(position, printer, random), position), "");
    }

    void readsNotes()
    {
        Random random(1);
        const Attempted position = attempted(9, "classic", {.entries = 20, .notes = 70}, random);
        const auto sightings = sightingsIn(printed(position, {.cellSide = 72}, random));
        QCOMPARE(sightings.size(), 1U);
        QVERIFY(sightings.front().board == position.board);
        QVERIFY(sightings.front().doubts.empty());
    }

    void saysWhatItCannotRead_data()
    {
        QTest::addColumn<bool>("isLine");
        QTest::newRow("a grey line") << true;
        QTest::newRow("dots") << false;
    }

    void saysWhatItCannotRead()
    {
        QFETCH(bool, isLine);
        Random random(2);
        const Attempted position = attempted(9, "thermo", {}, random);
        QImage picture = printed(position, {}, random);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_Darken);
        painter.setBrush(Qt::black);
        for (int step = 1; step < 7; ++step) {
            if (isLine)
                painter.fillRect(64 * step, 182, 64, 20, QColor(205, 205, 205));
            else
                painter.drawEllipse(QPoint(32 + 64 * step, 64 * step), 7, 7);
        }
        painter.end();
        const auto sightings = sightingsIn(picture);
        QCOMPARE(sightings.size(), 1U);
        QVERIFY(sightings.front().hasUnreadMarkings);
        QVERIFY(sightings.front().puzzle.givens == position.puzzle.givens);
    }
};

NONET_TEST(ScreenshotTest, QGuiApplication)
#include "screenshot_test.moc"
