#include "tests/support/artwork.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/test.h"
#include "ui/board/board_view.h"

#include <QAccessible>
#include <QApplication>

using namespace nonet;
using namespace nonet::test;

class TestSpokenArtwork : public QObject {
    Q_OBJECT

    /// Row and column count from 1.
    static QString descriptionAt(BoardView& view, int row, int column)
    {
        QAccessibleTableInterface* table =
            QAccessible::queryAccessibleInterface(&view)->tableInterface();
        return table->cellAt(row - 1, column - 1)->text(QAccessible::Description);
    }

private slots:
    void aCellSaysWhatIsDrawnThere_data()
    {
        QTest::addColumn<art::Element>("element");
        QTest::addColumn<QString>("said");
        QTest::newRow("line") << lineThrough({{0.5, 0.5}, {1.5, 0.5}, {2.5, 1.5}}, purpleInk)
                              << "In it is a line in purple, leading west and south-east.";
        QTest::newRow("end") << lineThrough({{1.5, 0.5}, {1.5, 2.5}}, purpleInk)
                             << "In it is a line in purple, leading south.";
        QTest::newRow("past its corner") << lineThrough({{0.5, 0.5}, {1.5, 1.5}}, purpleInk) << "";
        QTest::newRow("border") << lineThrough({{0, 1}, {3, 1}}, blackInk, 0.06)
                                << "On its bottom edge is a line in black.";
        QTest::newRow("arrow") << art::Element{art::Line{
            {{0.5, 0.5}, {1.5, 0.5}}, 0.05, blackInk, 0.3}}
                               << "In it is a line in black, leading west. In it is an arrowhead "
                                  "in black, pointing east.";
        QTest::newRow("dot") << discAt({2, 0.5}, 0.3, whiteInk)
                             << "On its right edge is a dot in white.";
        QTest::newRow("circle") << discAt({1, 1}, 0.7, blackInk)
                                << "At its bottom left corner is a circle in black.";
        QTest::newRow("shading") << shadingAt(1, 2, {250, 220, 0, 128})
                                 << "In it is shading in yellow.";
        QTest::newRow("mask") << shadingAt(1, 2, whiteInk) << "";
        QTest::newRow("text") << textAt({1.5, 0.5}, "<i>%1") << "In it is the text “<i>%1”.";
        QTest::newRow("unseen text")
            << art::Element{art::Text{{1.5, 0.5}, "7", 0.3, whiteInk}} << "";
        QTest::newRow("outside") << textAt({1.5, -0.5}, "12")
                                 << "Outside the board, to the north, is the text “12”.";
        QTest::newRow("cage")
            << art::Element{art::Cage{{{0, 1}, {1, 1}}, "7", blackInk, blackInk}}
            << "In it is a cage in black, which goes on south. In it is the cage label “7”.";
    }

    void aCellSaysWhatIsDrawnThere()
    {
        QFETCH(art::Element, element);
        QFETCH(QString, said);
        BoardView view;
        view.setScene(Scene::of(boardWith({element})));
        QCOMPARE(descriptionAt(view, 1, 2), said);
        QCOMPARE(descriptionAt(view, 4, 4), "");
    }

    void nothingUnderFogIsSaid()
    {
        art::Artwork artwork = secretsInTheLowerHalf();
        artwork.push_back(textAt({1, 0.5}, "half"));
        Scene scene = Scene::of(foggedBoardWith(artwork));
        BoardView view;
        view.setScene(scene);
        QCOMPARE(descriptionAt(view, 1, 1), "");
        for (int cell = 1; cell < 16; ++cell)
            QCOMPARE(descriptionAt(view, 1 + cell / 4, 1 + cell % 4), "It is under fog.");
        scene.board[toCell(13)].value = 3;
        view.setScene(scene);
        QCOMPARE(descriptionAt(view, 4, 3),
                 "On its right edge is a dot in black. In it is the text “secret”.");
        QCOMPARE(descriptionAt(view, 4, 4), "It is under fog.");
        scene.hidden = true;
        view.setScene(scene);
        QCOMPARE(descriptionAt(view, 4, 3), "");
    }

    void aCrowdedCellIsCutShort()
    {
        art::Artwork artwork;
        for (int number = 0; number < 100; ++number)
            artwork.push_back(textAt({0.5, 0.5}, std::to_string(number)));
        BoardView view;
        view.setScene(Scene::of(boardWith(artwork)));
        QVERIFY(descriptionAt(view, 1, 1).endsWith("“15”. More is drawn here."));
    }

    void anOpenBoardTakesKeysAndClicks()
    {
        Scene scene = Scene::of(openBoardPuzzle(Answer::Given));
        scene.selection = Selection::only(toCell(0));
        BoardView view;
        connect(&view, &BoardView::selectionRequested, [&](const Selection& selection) {
            scene.selection = selection;
            view.setScene(scene);
        });
        view.setScene(scene);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QCOMPARE(descriptionAt(view, 1, 1), "Outside the board, to the west, is the text “5”.");
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.boardGeometry().pointAt({2.5, 0.5}).toPoint());
        QCOMPARE(scene.selection->cursor, toCell(2));
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.boardGeometry().pointAt({-0.5, 0.5}).toPoint());
        QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(scene.selection->cursor, toCell(5));
        const QPoint middle = view.boardGeometry().pointAt({2.5, 1.5}).toPoint();
        const QColor seen = view.grab().toImage().pixelColor(middle);
        QVERIFY(seen.blue() > seen.red() + 15);
    }
};

NONET_TEST(TestSpokenArtwork, QApplication)
#include "spoken_artwork_test.moc"
