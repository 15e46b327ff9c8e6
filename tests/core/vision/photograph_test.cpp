#include "tests/core/vision/sight.h"
#include "tests/support/test.h"

#include <QGuiApplication>
#include <QPainter>

using namespace nonet;
using namespace nonet::test;

class PhotographTest : public QObject {
    Q_OBJECT

    static QImage pageOf(const Attempted& position, Random& random)
    {
        const QImage grid = printed(position, {.cellSide = 52, .isByHand = true}, random);
        return newspaper({grid, crossword(9, 40, random)}, random);
    }

private slots:
    void readsPrint_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<Camera>("camera");
        QTest::newRow("square on") << 9 << Camera{};
        QTest::newRow("tilted") << 9 << Camera{.turn = 17, .tilt = 0.13};
        QTest::newRow("on its side") << 9 << Camera{.turn = 94};
        QTest::newRow("upside down") << 9 << Camera{.turn = 183};
        QTest::newRow("on its other side") << 6 << Camera{.turn = 262};
        QTest::newRow("on a corner") << 9 << Camera{.turn = 44};
        QTest::newRow("bent") << 9 << Camera{.bend = 0.025};
        QTest::newRow("blurred") << 9 << Camera{.blur = 2, .noise = 3};
        QTest::newRow("shaded") << 9 << Camera{.turn = -5, .shade = 0.9, .noise = 4};
        QTest::newRow("from afar") << 9 << Camera{.turn = 3, .zoom = 0.5};
        QTest::newRow("from close by") << 4 << Camera{.turn = 3, .zoom = 2};
    }

    void readsPrint()
    {
        QFETCH(int, size);
        QFETCH(Camera, camera);
        Random random(size);
        const Attempted position = attempted(size, "classic", {}, random);
        QCOMPARE(misreading(photographed(pageOf(position, random), camera, random), position), "");
    }

    void keepsTheMistakesOfThePen()
    {
        Random random(1);
        const Attempted position = attempted(9, "classic", {.entries = 60, .mistakes = 20}, random);
        QVERIFY(std::ranges::any_of(position.puzzle.shape->cells(), [&](Cell cell) {
            return position.board[cell].value != noDigit
                && position.board[cell].value != position.solution[cell];
        }));
        const Camera camera{.turn = 6, .tilt = 0.05, .blur = 0.8, .shade = 0.3, .noise = 2};
        QCOMPARE(misreading(photographed(pageOf(position, random), camera, random), position), "");
    }

    void neverTakesPencilMarksForValues()
    {
        Random random(2);
        const Attempted position = attempted(9, "classic", {.entries = 30, .notes = 100}, random);
        const QImage grid = printed(position, {.cellSide = 90, .isByHand = true}, random);
        const auto sightings = sightingsIn(photographed(grid, {.turn = 4, .noise = 2}, random));
        QCOMPARE(sightings.size(), 1U);
        QCOMPARE(misreading(sightings.front(), position), "");
        int noted = 0;
        for (const Cell cell : position.puzzle.shape->cells()) {
            const Digits notes = sightings.front().board[cell].centre;
            QVERIFY(notes.empty() || notes == position.board[cell].centre);
            noted += !notes.empty();
        }
        QVERIFY(noted > 5);
    }

    void isNeverWrongWithoutADoubt()
    {
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            const Attempted position = attempted(9, "classic", {.entries = 30}, random);
            Camera camera = carelessCamera(random);
            camera.blur = 3 + seed * 0.4;
            for (const auto& sighting :
                 sightingsIn(photographed(pageOf(position, random), camera, random)))
                QVERIFY2(sighting.puzzle == position.puzzle || !sighting.doubts.empty(),
                         qPrintable(QString::number(seed)));
        }
    }

    void doubtsTheCellsThatAreCutOff()
    {
        Random random(3);
        const Attempted position = attempted(9, "classic", {}, random);
        const QImage grid = printed(position, {}, random);
        const auto sightings = sightingsIn(grid.copy(0, 0, grid.width(), 9 * 64 - 8));
        QCOMPARE(sightings.size(), 1U);
        QVERIFY(std::ranges::count(sightings.front().doubts, toCell(80)) == 1);
    }

    void readsSeveralGridsInOrder()
    {
        Random random(4);
        std::vector<Attempted> positions;
        std::vector<QImage> grids;
        for (const int size : {9, 6, 9}) {
            positions.push_back(attempted(size, "classic", {}, random));
            grids.push_back(printed(positions.back(), {.cellSide = 360 / size}, random));
        }
        const auto sightings =
            sightingsIn(photographed(newspaper(grids, random), {.turn = 176, .noise = 2}, random));
        QCOMPARE(sightings.size(), positions.size());
        for (std::size_t index = 0; index < positions.size(); ++index)
            QCOMPARE(misreading(sightings[index], positions[index]), "");
    }

    void findsNothingInOtherThings()
    {
        Random random(5);
        QImage calendar = crossword(0, 400, random);
        QPainter painter(&calendar);
        painter.setFont(QFont(QString(), 18));
        for (int day = 0; day < 36; ++day) {
            const QRect cell(20 + day % 6 * 60, 20 + day / 6 * 60, 60, 60);
            painter.drawRect(cell);
            painter.drawText(cell, Qt::AlignCenter, QString::number(day + 1));
        }
        painter.end();
        for (const QImage& thing : {calendar, crossword(9, 50, random), crossword(15, 36, random),
                                    crossword(0, 9, random)}) {
            QCOMPARE(sightingsIn(thing).size(), 0U);
            QCOMPARE(sightingsIn(
                         photographed(newspaper({thing}, random), {.turn = 8, .noise = 4}, random))
                         .size(),
                     0U);
        }
    }

    void readsWithinCornersThatAreMarkedRoughly()
    {
        Random random(6);
        const Attempted position = attempted(6, "classic", {}, random);
        const cv::Mat picture = rgbOf(printed(position, {}, random));
        const auto sighting =
            vision::readGridAt(picture, {{{425, 407}, {24, 420}, {39, 27}, {410, 40}}});
        QVERIFY(sighting);
        QCOMPARE(misreading(*sighting, position), "");
        QVERIFY(cv::norm(sighting->corners.front() - cv::Point2f(32, 32)) < 3);
        QVERIFY(!vision::readGridAt(picture, {{{5, 5}, {5, 5}, {400, 400}, {400, 400}}}));
    }
};

NONET_TEST(PhotographTest, QGuiApplication)
#include "photograph_test.moc"
