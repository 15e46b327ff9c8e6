#include "tests/support/test.h"
#include "ui/paint/painter.h"

#include <QGuiApplication>
#include <QPainter>

using namespace nonet;

class TestPainter : public QObject {
    Q_OBJECT

    static QImage picture(const Scene& scene, double scale = 1)
    {
        QImage image(QSize(601, 601) * scale, QImage::Format_RGB32);
        image.setDevicePixelRatio(scale);
        image.fill(lightTheme().window);
        QPainter painter(&image);
        paintBoard(painter, BoardGeometry(scene.shape(), {0, 0, 601, 601}, 1 / scale), scene,
                   lightTheme());
        return image;
    }

private slots:
    void linesAreEvenAndCrisp_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<double>("scale");
        for (const int size : {4, 9, 25}) {
            for (const double scale : {1.0, 1.25, 1.5, 2.0})
                QTest::addRow("%d at %g", size, scale) << size << scale;
        }
    }

    void linesAreEvenAndCrisp()
    {
        QFETCH(int, size);
        QFETCH(double, scale);
        const Scene scene = Scene::of(emptyPuzzle(Shape::classic(size)));
        const QImage image = picture(scene, scale);
        const Theme& theme = lightTheme();
        const int y = qRound(
            BoardGeometry(scene.shape(), {0, 0, 601, 601}, 1 / scale).cellRect({}).center().y()
            * scale);

        QMap<QRgb, QList<int>> runs;
        for (int x = 0; x < image.width(); ++x) {
            QList<int>& widths = runs[image.pixel(x, y)];
            if (x == 0 || image.pixel(x - 1, y) != image.pixel(x, y))
                widths.append(0);
            ++widths.last();
        }
        runs.remove(theme.window.rgb());
        QCOMPARE(runs.size(), 3);
        QCOMPARE(runs[theme.surface.rgb()].size(), size);
        for (const QColor& line : {theme.thinLine, theme.heavyLine}) {
            const QList<int>& widths = runs[line.rgb()];
            QCOMPARE(widths.count(widths.first()), widths.size());
        }
        QCOMPARE(runs[theme.heavyLine.rgb()].size(), size / usualBox(size).columns + 1);
    }

    void aConflictShowsAsAShape()
    {
        Scene scene = Scene::of(test::puzzleOf("11.............."));
        scene.conflicts = {toCell(0), toCell(1)};
        const BoardGeometry geometry(scene.shape(), {0, 0, 601, 601}, 1);
        const QImage image = picture(scene);
        for (const Cell cell : scene.conflicts) {
            const QPoint corner = geometry.cellRect(cell).topRight().toPoint() + QPoint(-6, 6);
            QCOMPARE(image.pixelColor(corner), lightTheme().tone(Tone::Wrong).ink);
        }
    }

    void aPlacedDigitIsFullSizeAndHasItsCellToItself()
    {
        Scene scene = Scene::of(emptyPuzzle(Shape::classic(9)));
        scene.marks.badges = {{{toCell(0), 1}, Tone::Third, Marks::Badge::Style::Placed}};
        const QImage alone = picture(scene);
        const QRectF cell = BoardGeometry(scene.shape(), {0, 0, 601, 601}, 1).cellRect(toCell(0));
        int stem = 0;
        for (int x = -6; x <= 6; ++x) {
            int height = 0;
            for (int y = -18; y <= 18; ++y) {
                const QPoint point = cell.center().toPoint() + QPoint(x, y);
                height += alone.pixelColor(point) == lightTheme().tone(Tone::Third).ink ? 1 : 0;
            }
            stem = std::max(stem, height);
        }
        QVERIFY(stem > cell.height() / 3);

        scene.board[toCell(0)] = {.centre = {1, 2, 9}, .corner = {3}};
        scene.marks.badges.push_back({{toCell(0), 9}, Tone::Wrong, Marks::Badge::Style::Struck});
        QCOMPARE(picture(scene), alone);
    }

    void aHiddenBoardGivesNothingAway()
    {
        Scene one = Scene::of(test::puzzleOf("1..4.4.22.4..3.1"));
        Scene other = Scene::of(test::puzzleOf("................"));
        QVERIFY(picture(one) != picture(other));
        one.hidden = other.hidden = true;
        QCOMPARE(picture(one), picture(other));
    }
};

NONET_TEST(TestPainter, QGuiApplication)
#include "painter_test.moc"
