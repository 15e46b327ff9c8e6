#include "core/formats/read.h"
#include "core/solve/solve.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/ui/support/errands.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/exchange/entry/entry_dialog.h"
#include "ui/exchange/setter/effort_chart.h"
#include "ui/exchange/setter/stencil_list.h"
#include "ui/library/games/games_dialog.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace nonet;
using namespace nonet::test;

class TestSetter : public QObject {
    Q_OBJECT

    std::optional<Player> player_;

    EntryDialog& dialog() { return *player_->dialog<EntryDialog>(); }
    BoardView& board() { return *dialog().findChild<BoardView*>(); }
    const Puzzle& puzzle() { return dialog().document().puzzle(); }
    QString said(const char* card) { return dialog().findChild<CardView*>(card)->accessibleName(); }
    static void type(const QString& keys) { QTest::keyClicks(QApplication::focusWidget(), keys); }

    void openBy(Qt::KeyboardModifiers modifiers)
    {
        returnToWindow(*player_);
        Player::press(Qt::Key_E, modifiers);
        awaitDialog<EntryDialog>(*player_);
    }

    /// A blank 4x4 board with the setter's tools.
    void beginDraft()
    {
        player_.emplace(easyLine);
        openBy(Qt::ControlModifier);
        QTest::keyClick(dialog().findChild<QComboBox*>(), Qt::Key_Home);
        push(dialog(), "&Setter’s tools");
    }

    void editCopyOf(std::string_view line)
    {
        player_.emplace(line);
        openBy(Qt::ControlModifier | Qt::ShiftModifier);
    }

    void take(const QString& tool)
    {
        auto* list = dialog().findChild<StencilList*>();
        const QListWidgetItem* item = list->findItems(tool, Qt::MatchExactly).at(0);
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(item).center());
    }

    void drag(const std::vector<Spot>& spots)
    {
        const auto at = [&](Spot spot) { return board().boardGeometry().pointAt(spot).toPoint(); };
        QTest::mousePress(&board(), Qt::LeftButton, {}, at(spots.front()));
        for (const Spot spot : spots)
            QTest::mouseMove(&board(), at(spot));
        QTest::mouseRelease(&board(), Qt::LeftButton, {}, at(spots.back()));
    }

    void drawThermometer()
    {
        take("Thermometer");
        drag({{0.5, 0.5}, {2.5, 0.5}});
    }

    QString spokenCell(int row, int column)
    {
        return QAccessible::queryAccessibleInterface(&board())
            ->tableInterface()
            ->cellAt(row, column)
            ->text(QAccessible::Name);
    }

    static Clue clue(const char* rule, const std::vector<int>& cells, std::vector<int> numbers = {})
    {
        Clue made{&findRule(rule)->kind, {}, std::move(numbers)};
        std::ranges::transform(cells, std::back_inserter(made.cells), toCell);
        return made;
    }

private slots:
    void cleanup() { player_.reset(); }

    void aToolIsFoundByAnyOfItsWords()
    {
        for (const auto& [letters, name] :
             {std::pair{"krop", "White dot"}, {"pill", "Arrow from a pill"}, {"kill", "Killer"}}) {
            StencilList list;
            list.keyboardSearch(letters);
            QVERIFY(list.currentItem());
            QCOMPARE(list.currentItem()->text(), name);
        }
    }

    void onlyTheToolsInUseAreBold()
    {
        const std::vector clues{clue("arrow", {0, 1, 2}, {1}), clue("kropki", {40, 41}, {0, 3})};
        StencilList list;
        list.present(nullptr, **Shape::make({.clues = clues}));
        QStringList bold;
        for (int row = 0; row < list.count(); ++row) {
            if (list.item(row)->font().bold())
                bold << list.item(row)->text();
        }
        QCOMPARE(bold, QStringList({"Arrow", "Black dot"}));
    }

    void theMouseDrawsOnEveryAnchor()
    {
        beginDraft();
        take("Thermometer");
        drag({{0.5, 0.5}, {1.5, 1.5}, {3.5, 1.5}});
        take("Black dot");
        drag({{0.5, 2.9}});
        take("Odd cell");
        drag({{3.5, 3.5}});
        take("Quadruple");
        drag({{2.1, 2.9}});
        push(dialog(), "4");
        push(dialog(), "Draw");
        take("Skyscraper");
        const QRectF before = board().boardGeometry().boardRect();
        drag({{4.5, 0.5}});
        push(dialog(), "2");
        push(dialog(), "Draw");
        QCOMPARE(board().boardGeometry().boardRect(), before);
        take("Anti-king");
        push(dialog(), "Add this rule");
        const auto wanted = Shape::make(
            {.size = 4,
             .clues = {clue("thermo", {0, 5, 6, 7}), clue("kropki", {8, 12}, {0, 2}),
                       clue("odd-even", {15}, {1}), clue("quadruple", {9, 10, 13, 14}, {4}),
                       clue("skyscraper", {3, 2, 1, 0}, {2}), clue("anti-king", {})}});
        QCOMPARE(*puzzle().shape, **wanted);
    }

    void theKeyboardDrawsAndAScreenReaderHears()
    {
        beginDraft();
        Player::press(Qt::Key_O, Qt::AltModifier);
        type("therm\r");
        type(" ");
        Player::press(Qt::Key_Right);
        Player::press(Qt::Key_Down);
        type(" ");
        Player::press(Qt::Key_Right, Qt::ShiftModifier);
        type("\r");
        QCOMPARE(puzzle().shape->layout().clues, std::vector{clue("thermo", {0, 5, 6})});
        QVERIFY2(spokenCell(1, 1).contains("cell 2 of 3"), qPrintable(spokenCell(1, 1)));
        type("\r");
        QVERIFY(said("tool").contains("needs more cells"));
        Player::press(Qt::Key_Escape);
        QVERIFY(!said("tool").contains("needs more cells"));
        Player::press(Qt::Key_Delete);
        QVERIFY(puzzle().shape->hasOnlyHouses());
        push(dialog(), "Undo");
        QCOMPARE(puzzle().shape->clues().size(), 1);
        push(dialog(), "Redo");
        QVERIFY(puzzle().shape->hasOnlyHouses());
    }

    void aFingerDrawsAndTheZoomStays()
    {
        editCopyOf(std::string(256, '.'));
        take("Renban line");
        board().setZoom(2);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto at = [&](Spot spot) {
            return board().mapTo(&dialog(), board().boardGeometry().pointAt(spot).toPoint());
        };
        QTest::touchEvent(dialog().windowHandle(), screen.get()).press(0, at({1.5, 1.5}));
        QTest::touchEvent(dialog().windowHandle(), screen.get()).move(0, at({3.5, 1.5}));
        QTest::touchEvent(dialog().windowHandle(), screen.get()).release(0, at({3.5, 1.5}));
        QCOMPARE(puzzle().shape->layout().clues, std::vector{clue("renban", {17, 18, 19})});
        QCOMPARE(board().zoom(), 2);
    }

    void solutionsAreCountedAndTrueCandidatesShown()
    {
        beginDraft();
        drawThermometer();
        // A sixth of the 288 grids.
        QTRY_VERIFY2(said("check").startsWith("48 solution"), qPrintable(said("check")));
        QCOMPARE(board().scene().board[toCell(1)].centre, Digits::only(2) | Digits::only(3));
        QVERIFY(board().scene().board[toCell(3)].centre.empty());
        QTest::keyClick(dialog().findChild<QCheckBox*>("candidates"), Qt::Key_Space);
        QVERIFY(board().scene().board[toCell(1)].centre.empty());
    }

    void aClashIsMarked()
    {
        beginDraft();
        drawThermometer();
        take("Givens");
        drag({{0.5, 2.5}});
        type("1   2  4");
        QTRY_VERIFY(said("check").startsWith("No solution") && !said("check").contains("Looking"));
        const Scene& scene = board().scene();
        QCOMPARE(scene.marks.frames.size(), 2);
        QCOMPARE(scene.marks.frames[1].cell, toCell(12));
        QCOMPARE(scene.brokenClues.back(), 0);
    }

    void whatIsNotNeededIsMarkedAndCanGo()
    {
        editCopyOf("1234341221434321");
        QTRY_COMPARE(board().scene().marks.frames.size(), 16);
        QTRY_VERIFY(!dialog().findChild<CardView*>("check")->card().links.empty());
        push(dialog(), dialog().findChild<CardView*>("check")->card().links[0].label);
        QVERIFY(filledCount(puzzle().givens) <= 6);
        QCOMPARE(solve(puzzle()).count, 1);
        QCOMPARE(givensOnTable(*player_), "1234341221434321");
    }

    void thePathIsChartedAndWalked()
    {
        editCopyOf(mediumLine);
        push(dialog(), "Pat&h");
        QTRY_VERIFY(findButton(dialog(), "Hardest step"));
        QVERIFY(said("path").startsWith("Medium"));
        push(dialog(), "Hardest step");
        QTRY_VERIFY(findButton(dialog(), "Overview"));
        QVERIFY(board().scene().isExplaining());
        auto* chart = dialog().findChild<EffortChart*>();
        QTest::keyClick(chart, Qt::Key_End);
        QTRY_COMPARE(filledCount(valuesOf(board().scene().board)), 80);
        drag({{0.5, 0.5}});
        QCOMPARE(chart->value(), 0);
        QVERIFY(!board().scene().isExplaining());
    }

    void aFinishIsUniqueAndCanBeUndone()
    {
        beginDraft();
        drawThermometer();
        const Puzzle before = puzzle();
        push(dialog(), "&Finish");
        push(dialog(), "Finish it for me");
        QTRY_VERIFY(findButton(dialog(), "Try another"));
        QCOMPARE(solve(puzzle()).count, 1);
        QCOMPARE(*puzzle().shape, *before.shape);
        QCOMPARE(std::ssize(board().scene().marks.frames), filledCount(puzzle().givens));
        push(dialog(), "Undo");
        QCOMPARE(puzzle(), before);
    }

    void theRulesTextWritesItselfUntilItIsChanged()
    {
        beginDraft();
        push(dialog(), "Te&xt");
        auto* text = dialog().findChild<QPlainTextEdit*>();
        drawThermometer();
        QVERIFY(text->toPlainText().contains("thermometer"));
        QVERIFY(dialog().record().details.description.empty());
        QTest::keyClicks(text, "Look: ");
        take("Anti-knight");
        push(dialog(), "Add this rule");
        QVERIFY(!text->toPlainText().contains("knight"));
        QVERIFY(dialog().record().details.description.starts_with("Look: "));
        push(dialog(), "Write it from the clues again");
        QVERIFY(text->toPlainText().contains("knight") && !text->toPlainText().contains("Look"));
        push(dialog(), "Undo");
        QVERIFY(text->toPlainText().startsWith("Look: "));
    }

    void theRulesTextTakesNoMoreThanCanBeShown()
    {
        beginDraft();
        push(dialog(), "Te&xt");
        auto* text = dialog().findChild<QPlainTextEdit*>();
        text->setPlainText("The end.");
        text->moveCursor(QTextCursor::Start);
        text->insertPlainText(QString("word ").repeated(longestLabel));
        QCOMPARE(text->toPlainText().size(), longestLabel);
        QVERIFY(text->toPlainText().endsWith("The end."));
        QTest::keyClicks(text, "z");
        QCOMPARE(dialog().record().details.description, text->toPlainText().toStdString());
        QVERIFY(!text->toPlainText().contains(u'z'));
    }

    void aSharedLinkHoldsThePuzzleAndPastesBack()
    {
        beginDraft();
        drawThermometer();
        take("Givens");
        drag({{0.5, 3.5}});
        type("4321");
        QTest::keyClicks(dialog().findChild<QLineEdit*>("title"), "Sunrise");
        const Puzzle shared = puzzle();
        QTRY_VERIFY(said("check").contains("solution"));
        push(dialog(), "Sha&re");
        QTRY_VERIFY(said("notice").startsWith("Link copied"));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("https://sudokupad.app/"));
        push(dialog(), "&New");
        awaitDialog<EntryDialog>(*player_);
        QVERIFY(dialog().document().sketch().isBlank());
        Player::press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(puzzle(), shared);
        QCOMPARE(dialog().findChild<QLineEdit*>("title")->text(), "Sunrise");
        QGuiApplication::clipboard()->setText("no puzzle");
        push(dialog(), "Paste");
        QTRY_VERIFY(said("notice").startsWith("Nothing was pasted"));
        QCOMPARE(puzzle(), shared);
    }

    void aTestGameLeadsBackAndLeavesNoTrace()
    {
        beginDraft();
        drawThermometer();
        const Puzzle draft = puzzle();
        const QString game = player_->document().id();
        push(dialog(), "T&est");
        returnToWindow(*player_);
        QCOMPARE(player_->document().game().puzzle(), draft);
        const QString testGame = player_->document().id();
        player_->enter(Cell{}, 1);
        player_->push("Back to the editor");
        awaitDialog<EntryDialog>(*player_);
        QCOMPARE(puzzle(), draft);
        QVERIFY(dialog().document().transcript().canUndo());
        QTRY_COMPARE(player_->document().id(), game);
        QVERIFY(!player_->desktop().store.list({}).result().ids.contains(testGame));
    }

    void anotherLanguageKeepsTheWayBackAndTheSettersDraft()
    {
        beginDraft();
        drawThermometer();
        const QString game = player_->document().id();
        push(dialog(), "T&est");
        player_->prefer(&Preferences::language, QString("en"));
        player_->push("Back to the editor");
        QTRY_COMPARE(player_->document().id(), game);

        push(awaitDialog<EntryDialog>(*player_), "Put the &setter’s tools away");
        dialog().close();
        player_->prefer(&Preferences::language, QString());
        openBy(Qt::ControlModifier);
        QVERIFY(!dialog().isSetting());
        dialog().accept();
        QCOMPARE(player_->desktop().store.list({.onlyDrafts = true}).result().ids.size(), 1);
    }

    void anUnfinishedDraftIsFoundAgain()
    {
        beginDraft();
        type("11");
        take("Jigsaw regions");
        drag({{0.5, 1.5}, {0.5, 0.5}, {2.5, 0.5}});
        type("\r");
        const LayoutDraft left = dialog().document().sketch();
        QVERIFY(left.lacksRegions());

        player_->relaunch();
        QCOMPARE(givensOnTable(*player_), QString::fromUtf8(easyLine));
        Player::press(Qt::Key_G, Qt::ControlModifier);
        auto& games = awaitDialog<GamesDialog>(*player_);
        push(games, "Drafts");
        QTRY_VERIFY(findButton(games, "&Open"));
        push(games, "&Open");
        QCOMPARE(awaitDialog<EntryDialog>(*player_).document().sketch(), left);

        player_->relaunch();
        openBy(Qt::ControlModifier);
        QTRY_VERIFY(findButton(dialog(), "Go on with your last draft"));
        push(dialog(), "Go on with your last draft");
        QTRY_COMPARE(dialog().document().sketch(), left);
    }

    void aPuzzleCopiedInAndPlayedLeavesNoDraft()
    {
        player_.emplace(easyLine);
        openBy(Qt::ControlModifier);
        type(newspaper);
        const auto drafts = [&] {
            return player_->desktop().store.list({.onlyDrafts = true}).result().ids.size();
        };
        QCOMPARE(drafts(), 1);
        type("\r");
        QTRY_COMPARE(givensOnTable(*player_), newspaper);
        QCOMPARE(drafts(), 0);
    }

    void aCopyOfAPuzzleAsDrawnSaysWhatItLacks()
    {
        player_.emplace(easyLine);
        player_->open({purpleLinePuzzle(Answer::Given)});
        openBy(Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(said("notice").contains("drawings"));
        QVERIFY(!puzzle().shape->asDrawn());
    }
};

NONET_TEST(TestSetter, QApplication)
#include "setter_test.moc"
