#include "core/model/random.h"
#include "tests/support/test.h"
#include "ui/board/spoken_marks.h"
#include "ui/paint/note_layout.h"
#include "ui/paint/painter.h"

#include <QGuiApplication>
#include <QPainter>

using namespace nonet;

class TestNotes : public QObject {
    Q_OBJECT

    static BoardGeometry geometryOf(const Scene& scene)
    {
        return {scene.shape(), {0, 0, 601, 601}, 1};
    }

    static Scene emptyScene(int size = 9) { return Scene::of(emptyPuzzle(Shape::classic(size))); }

    static QImage picture(const Scene& scene, const Theme& theme = lightTheme())
    {
        QImage image(601, 601, QImage::Format_RGB32);
        image.fill(theme.window);
        QPainter painter(&image);
        paintBoard(painter, geometryOf(scene), scene, theme);
        return image;
    }

private slots:
    void fewNotesAreLargeOnALargeBoard_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<double>("growth");
        QTest::newRow("9") << 9 << 1.0;
        QTest::newRow("16") << 16 << 2.0;
        QTest::newRow("25") << 25 << 2.4;
    }

    void fewNotesAreLargeOnALargeBoard()
    {
        QFETCH(int, size);
        QFETCH(double, growth);
        Scene scene = emptyScene(size);
        scene.board[toCell(0)].centre = {2, 7};
        scene.board[toCell(1)].centre = scene.shape().digits();
        scene.board[toCell(2)].centre = {7};
        const BoardGeometry geometry = geometryOf(scene);
        const NoteLayout layout(geometry, scene);
        const double few = layout.spotOf({toCell(0), 7}).size;
        QVERIFY(few >= growth * layout.spotOf({toCell(1), 7}).size - 0.01);
        QVERIFY(few < geometry.pitch() * 0.45);
        // A screenshot's reader takes anything taller for an entry.
        QVERIFY(layout.spotOf({toCell(2), 7}).size < geometry.pitch() * 0.35);
    }

    void everyNoteLiesInItsCellAndIsFoundWhereItLies()
    {
        Random random(11);
        for (const int size : {4, 9, 16, 25}) {
            Scene scene = emptyScene(size);
            for (CellState& state : scene.board) {
                for (int count = random.below(size); count > 0; --count)
                    state.centre.add(random.below(size) + 1);
                for (int count = random.below(8) - 5; count > 0; --count)
                    state.corner.add(random.below(size) + 1);
            }
            const BoardGeometry geometry = geometryOf(scene);
            const NoteLayout layout(geometry, scene);
            for (const Cell cell : scene.shape().cells()) {
                const std::vector<NoteSpot> spots = layout.spotsIn(cell);
                QCOMPARE(std::ssize(spots),
                         scene.board[cell].centre.count() + scene.board[cell].corner.count());
                for (const NoteSpot& spot : spots) {
                    QVERIFY(geometry.cellRect(cell).contains(spot.centre));
                    QCOMPARE(layout.spotAt(spot.centre)->note, spot.note);
                }
            }
        }
    }

    void aSplitCellShowsEachColour()
    {
        Scene scene = emptyScene();
        scene.board[Cell{}].colours = {1, 6};
        const QImage image = picture(scene);
        const QPoint centre = geometryOf(scene).cellRect({}).center().toPoint();
        const QColor right = image.pixelColor(centre + QPoint(20, 0));
        const QColor left = image.pixelColor(centre - QPoint(20, 0));
        QVERIFY(right.red() > right.blue() + 40);
        QVERIFY(left.blue() > left.red() + 40);
    }

    void patternsAreASettingButAlwaysOnInHighContrast()
    {
        Scene plain = emptyScene();
        plain.board[Cell{}].colours = {5};
        Scene patterned = plain;
        patterned.showsPatterns = true;
        QVERIFY(picture(plain) != picture(patterned));
        QCOMPARE(picture(plain, highContrastTheme()), picture(patterned, highContrastTheme()));
    }

    void withPatternsMarksDifferWithoutColour()
    {
        Theme grey = lightTheme();
        grey.paints.fill(Qt::gray);
        grey.tones.fill({Qt::black, Qt::gray});
        grey.showsPatterns = true;
        QList<QImage> seen{picture(emptyScene(), grey)};
        const auto isNew = [&](const Move& move) {
            Scene scene = emptyScene();
            scene.board = *applyMove(scene.puzzle, scene.board, move);
            seen << picture(scene, grey);
            return seen.count(seen.last()) == 1;
        };
        for (int colour = 1; colour <= colourCount; ++colour) {
            QVERIFY(isNew(moves::ColourNotes{{{Cell{}, 5}}, colour}));
            QVERIFY(isNew(moves::Line{{toCell(0), toCell(1)}, colour}));
        }
        for (const LinkStrength strength : {LinkStrength::Strong, LinkStrength::Weak})
            QVERIFY(isNew(moves::Link{{toCell(0), 1}, {toCell(5), 1}, strength}));
    }

    void marksGiveWayToAnExplanation()
    {
        Scene scene = emptyScene();
        scene.marks.frames = {{toCell(40), Tone::Pattern}};
        const QImage alone = picture(scene);
        scene.board[Cell{}].noteColours.set(3, 1);
        scene.board.overlay.setLine(toCell(0), toCell(9), 1);
        scene.board.overlay.setLink({toCell(0), 1}, {toCell(5), 1}, LinkStrength::Weak);
        QCOMPARE(picture(scene), alone);
    }

    void aFilterTintsTheCellsThatItPicks()
    {
        Scene scene = Scene::of(test::puzzleOf("1.......2.....3."));
        scene.board[toCell(6)].centre = {2, 4};
        scene.board[toCell(7)].centre = {1, 2, 3};
        scene.filter = {.twoCandidateCells = true};
        QCOMPARE(scene.filtered(), CellSet{toCell(6)});
        // A cell without notes goes by its legal digits.
        scene.filter = {.digit = 1};
        QCOMPARE(scene.filtered(),
                 (CellSet{toCell(7), toCell(9), toCell(10), toCell(11), toCell(13), toCell(15)}));
        const auto groundOf = [&, image = picture(scene)](int cell) {
            return image.pixelColor(geometryOf(scene).cellRect(toCell(cell)).center().toPoint());
        };
        QCOMPARE(groundOf(1), lightTheme().surface);
        QVERIFY(groundOf(9) != lightTheme().surface);
    }

    void aScreenReaderHearsEachMarkAtBothEnds()
    {
        Scene scene = emptyScene();
        scene.board[toCell(0)].noteColours.set(3, 6);
        scene.board.overlay.setLink({toCell(0), 3}, {toCell(5), 4}, LinkStrength::Weak);
        scene.board.overlay.setLine(toCell(5), toCell(9), 2);
        const SpokenMarks marks(scene);
        QCOMPARE(marks.on(toCell(0)).join(' ').replace(QChar::Nbsp, u' '),
                 "The 3 has colour 6. The 3 has a weak link to the 4 in row 1, column 6.");
        QCOMPARE(marks.on(toCell(5)).join(' ').replace(QChar::Nbsp, u' '),
                 "The 4 has a weak link to the 3 in row 1, column 1. "
                 "A line in colour 2 runs to row 2, column 1.");
        QVERIFY(marks.on(toCell(1)).isEmpty());
    }
};

NONET_TEST(TestNotes, QGuiApplication)
#include "notes_test.moc"
