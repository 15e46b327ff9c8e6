#include "tests/ui/support/player.h"
#include "ui/paint/note_layout.h"

#include <QAccessible>
#include <QMenu>
#include <QPushButton>

using namespace nonet;
using test::Player;

class TestTools : public QObject {
    Q_OBJECT

    // In test::mediumLine, the first two cells may both hold 1, 2, 5 and 6.
    static constexpr Cell left{0};
    static constexpr Cell right{1};

    static QPoint placeOf(Player& player, Candidate note)
    {
        const BoardGeometry geometry = player.board().boardGeometry();
        return NoteLayout(geometry, player.board().scene()).spotOf(note).centre.toPoint();
    }

    static void click(Player& player, Candidate note)
    {
        QTest::mouseClick(&player.board(), Qt::LeftButton, {}, placeOf(player, note));
    }

    /// Through the window, which makes the same four events of it as of a real one.
    static void doubleClick(Player& player, Candidate note)
    {
        QTest::mouseDClick(player.window().windowHandle(), Qt::LeftButton, {},
                           player.board().mapTo(&player.window(), placeOf(player, note)));
    }

    static void press(std::initializer_list<int> keys)
    {
        for (const int key : keys)
            Player::press(key);
    }

    static void chooseLastOf(Player& player, const QString& buttonWithMenu)
    {
        const auto* button =
            qobject_cast<QPushButton*>(test::findButton(player.window(), buttonWithMenu));
        button->menu()->actions().constLast()->trigger();
    }

    static const Overlay& overlayOf(Player& player)
    {
        return player.document().game().board().overlay;
    }

private slots:
    void whatIsMadeLateTakesItsPlaceInTheOrderOfTab()
    {
        Player player(test::mediumLine);
        press({Qt::Key_F4, Qt::Key_F3});
        player.open({emptyPuzzle(Shape::classic(16)), {.level = Level::Easy}});
        press({Qt::Key_F2});
        const QStringList wanted{"9",      "G",           "Undo", "Hint", "Close the rules",
                                 "Only 1", "Strong Link", "Pause"};
        QStringList reached;
        for (const QWidget* part = player.board().nextInFocusChain(); part != &player.board();
             part = part->nextInFocusChain()) {
            if (part->isVisible() && wanted.contains(part->accessibleName()))
                reached << part->accessibleName();
        }
        QCOMPARE(reached, wanted);
    }

    void aBeginnerSeesNoBarAndAClickChangesNothing()
    {
        Player player(test::mediumLine);
        QVERIFY(!test::findButton(player.window(), "Strong Link"));
        QVERIFY(!test::findButton(player.window(), "Only 5"));
        Player::press(Qt::Key_F, Qt::ControlModifier);
        click(player, {left, 5});
        doubleClick(player, {left, 5});
        QCOMPARE(player.document().game().movesPlayed(), 1);
    }

    void aChainIsDrawnByMouseAndKept()
    {
        Player player(test::mediumLine);
        Player::press(Qt::Key_F, Qt::ControlModifier);
        player.choose("Marking Tools");
        player.push("Strong Link");
        click(player, {left, 5});
        click(player, {right, 5});
        player.push("Weak Link");
        click(player, {right, 2});
        const std::vector<DrawnLink> chain{{{left, 5}, {right, 5}, LinkStrength::Strong},
                                           {{right, 5}, {right, 2}, LinkStrength::Weak}};
        QCOMPARE(overlayOf(player).links, chain);

        player.push("Undo");
        QCOMPARE(player.board().scene().draft.anchor, (Candidate{right, 5}));
        player.relaunch();
        QVERIFY(test::findButton(player.window(), "No Tool")->isChecked());
        player.push("Redo");
        QCOMPARE(overlayOf(player).links, chain);
    }

    void aChainIsDrawnOnAfterItsCheck()
    {
        Player player(test::mediumLine);
        Player::press(Qt::Key_F, Qt::ControlModifier);
        Player::press(Qt::Key_F7, Qt::ShiftModifier);
        click(player, {left, 5});
        click(player, {right, 5});
        player.choose("Check My Reasoning");
        QTRY_VERIFY(player.board().scene().isExplaining());
        click(player, {right, 2});
        QVERIFY(!player.desktop().cards.card());
        QCOMPARE(overlayOf(player).linkBetween({right, 5}, {right, 2}), LinkStrength::Weak);
    }

    void everyToolWorksByKeysAndSpeaks()
    {
        Player player(test::mediumLine);
        press({Qt::Key_F7, Qt::Key_9});
        QVERIFY2(player.said("prompt").startsWith("9 is no candidate here."),
                 qPrintable(player.said("prompt")));
        press({Qt::Key_5, Qt::Key_Right, Qt::Key_5});
        QVERIFY(player.said("prompt").startsWith("The link is drawn."));
        press({Qt::Key_F6});
        Player::press(Qt::Key_4, Qt::ControlModifier | Qt::ShiftModifier);
        press({Qt::Key_2, Qt::Key_F8, Qt::Key_Enter, Qt::Key_Down, Qt::Key_Down, Qt::Key_Enter});
        QCOMPARE(
            overlayOf(player),
            (Overlay{{{{left, 5}, {right, 5}, LinkStrength::Strong}}, {{right, toCell(19), 4}}}));
        QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&player.board());
        QVERIFY(table->child(1)
                    ->text(QAccessible::Description)
                    .startsWith("The 2 has colour 4. The 5 has a strong link"));

        // Clear takes the tool's own marks. Esc ends the line, and then puts the tool down.
        press({Qt::Key_Delete, Qt::Key_Escape, Qt::Key_7});
        QVERIFY(overlayOf(player).lines.empty() && !overlayOf(player).links.empty());
        QCOMPARE(player.at(3, 2).value, noDigit);
        press({Qt::Key_Escape, Qt::Key_1});
        QCOMPARE(player.at(3, 2).value, 1);
        chooseLastOf(player, "Wipe Off");
        QCOMPARE(overlayOf(player), Overlay());
        QCOMPARE(player.at(1, 2), CellState());
    }

    void aLineIsOneDrag()
    {
        Player player(test::mediumLine);
        press({Qt::Key_F8});
        const auto centre = [&](int row, int column) {
            return player.centreOf(player.cell(row, column));
        };
        QTest::mousePress(&player.board(), Qt::LeftButton, {}, centre(1, 1));
        for (const QPoint point : {centre(3, 3), centre(3, 5), centre(3, 4)})
            QTest::mouseMove(&player.board(), point);
        QTest::mouseRelease(&player.board(), Qt::LeftButton, {}, centre(3, 4));
        QCOMPARE(player.document().game().movesPlayed(), 1);
        QCOMPARE(overlayOf(player).lines,
                 (std::vector<DrawnLine>{{toCell(0), toCell(10), 1},
                                         {toCell(10), toCell(20), 1},
                                         {toCell(20), toCell(21), 1}}));
    }

    void aFingerPicksACellAndThenItsNoteOnTheKeypad()
    {
        Player player(test::mediumLine);
        player.prefer(&Preferences::input, InputOrder::DigitFirst);
        player.choose("Marking Tools");
        chooseLastOf(player, "The colour for notes and lines is 1");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto tap = [&](QWidget& widget, QPoint point) {
            const QPoint at = widget.mapTo(&player.window(), point);
            QTest::touchEvent(player.window().windowHandle(), screen.get()).press(0, at);
            QTest::touchEvent(player.window().windowHandle(), screen.get()).release(0, at);
        };
        tap(player.board(), player.centreOf(right));
        tap(*test::findButton(player.window(), "2"), {9, 9});
        QCOMPARE(player.at(1, 2).noteColours.digits(), Digits{2});
        QCOMPARE(player.at(1, 2).noteColours.of(2), 9);
    }

    void aNumberOfTwoFiguresPicksOneNote()
    {
        Player player(std::string(256, '.'));
        player.prefer(&Preferences::largeValues, LargeValues::Numbers);
        press({Qt::Key_F7, Qt::Key_1, Qt::Key_2, Qt::Key_Right, Qt::Key_1, Qt::Key_4});
        QCOMPARE(overlayOf(player).links,
                 (std::vector<DrawnLink>{{{left, 12}, {right, 14}, LinkStrength::Strong}}));
        QCOMPARE(player.document().record().moves.size(), 1U);
        QVERIFY(player.document().record().detours.empty());
        player.prefer(&Preferences::largeValues, LargeValues::Letters);
    }

    void aClickTogglesANoteOnlyInTheSelectedCell()
    {
        Player player(test::mediumLine);
        player.prefer(&Preferences::clicksNotes, true);
        player.prefer(&Preferences::automaticNotes, true);
        click(player, {right, 5});
        QVERIFY(!player.document().game().canUndo());
        click(player, {right, 5});
        QCOMPARE(player.at(1, 2).centre, (Digits{1, 2, 3, 6}));
        click(player, {right, 5});
        QCOMPARE(player.at(1, 2).centre, (Digits{1, 2, 3, 5, 6}));
    }

    void aDoubleClickPlacesANoteInOneMove()
    {
        Player player(test::mediumLine);
        player.prefer(&Preferences::clicksNotes, true);
        Player::press(Qt::Key_F, Qt::ControlModifier);
        const Digits notes = player.at(1, 1).centre;
        // Where there is no note, it is two clicks.
        doubleClick(player, {left, 9});
        QCOMPARE(player.at(1, 1), CellState{.centre = notes});
        const int before = player.document().game().movesPlayed();
        doubleClick(player, {left, 5});
        QCOMPARE(player.at(1, 1), (CellState{5, notes}));
        doubleClick(player, {right, 2});
        QCOMPARE(player.at(1, 2).value, 2);
        QCOMPARE(player.document().game().movesPlayed(), before + 2);
        QVERIFY(player.document().record().detours.empty());
    }

    void theFilterBarShowsWhichIsOn()
    {
        Player player(std::string(256, '.'));
        const auto isOn = [&](const char* name) {
            return test::findButton(player.window(), name)->isChecked();
        };
        Player::press(Qt::Key_G, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(player.board().scene().filter, NoteFilter{.digit = 16});
        QVERIFY(isOn("Only G") && !isOn("All Notes"));
        QVERIFY(!test::findButton(player.window(), "Only H"));
        Player::press(Qt::Key_Right, Qt::AltModifier);
        QVERIFY(isOn("Only 1") && !isOn("Only G"));
        player.push("Only 1");
        QVERIFY(isOn("All Notes") && !isOn("Only 1"));
        player.push("Only B");
        QCOMPARE(player.board().scene().filter, NoteFilter{.digit = 11});
        player.push("Hide the filter bar");
        QCOMPARE(player.board().scene().filter, NoteFilter());
    }

    void theBarsCoverNothing()
    {
        Player player(std::string(625, '.'));
        press({Qt::Key_F3, Qt::Key_F4});
        for (const QSize size : {QSize(1, 1), QSize(760, 560), QSize(1400, 900)}) {
            player.window().resize(size);
            QCoreApplication::processEvents();
            QWidget& area = *player.window().centralWidget();
            QRegion taken(player.board().fittedRect().translated(player.board().pos()).toRect());
            for (const QAbstractButton* button : area.findChildren<QAbstractButton*>()) {
                if (!button->isVisible())
                    continue;
                const QRect place(button->mapTo(&area, QPoint()), button->size());
                QVERIFY2(area.rect().contains(place) && !taken.intersects(place),
                         qPrintable(button->accessibleName() + button->text()));
                taken += place;
            }
        }
    }

    void lastCellsComeAndGoWithTheirEntry()
    {
        Player player("1..4.4.22.4..3.1");
        player.enter(right, 2);
        QCOMPARE(player.at(1, 3).value, noDigit);
        player.push("Undo");
        player.prefer(&Preferences::fillsLastCells, true);
        player.enter(right, 2);
        QVERIFY(player.document().isFinished());
        QCOMPARE(player.document().record().assists, 0);
        player.push("Undo");
        QVERIFY(!player.document().game().canUndo());
        player.relaunch();
        player.push("Redo");
        QVERIFY(player.document().isFinished());
    }
};

NONET_TEST(TestTools, QApplication)
#include "tools_test.moc"
