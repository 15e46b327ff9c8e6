#include "core/explain/board_words.h"
#include "core/explain/hints/long_hint.h"
#include "core/explain/hints/walk.h"
#include "core/model/named_layouts.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestHintScript : public QObject {
    Q_OBJECT

    static QString wordsOf(const Slide& slide)
    {
        QStringList sentences;
        for (const Paragraph& paragraph : slide.page.paragraphs) {
            for (const Sentence& sentence : paragraph)
                sentences.append(sentence.text());
        }
        return sentences.join(u' ');
    }

    /// The medium puzzle, played by hints up to the first that takes more than one step.
    static Game gameNeedingAnElimination()
    {
        Game game(test::puzzleOf(test::mediumLine));
        for (HintScript script = *scriptHint(game); script.steps.size() == 1;
             script = *scriptHint(game))
            game.play(script.steps[0].move.value());
        return game;
    }

private slots:
    void hintsAloneFinishAPuzzle_data()
    {
        QTest::addColumn<std::string_view>("line");
        QTest::addColumn<bool>("keepsNotes");
        QTest::addColumn<int>("digitsFromSolver");
        QTest::newRow("without notes") << test::mediumLine << false << 0;
        QTest::newRow("with notes") << test::mediumLine << true << 0;
        QTest::newRow("loose") << test::looseLine << false << 1;
    }

    void hintsAloneFinishAPuzzle()
    {
        QFETCH(std::string_view, line);
        QFETCH(bool, keepsNotes);
        Game game(test::puzzleOf(line));
        if (keepsNotes)
            game.play(moves::FillNotes{});
        int unexplained = 0;
        while (!game.isFinished()) {
            for (const HintStep& step : HintScript(*scriptHint(game)).steps) {
                QVERIFY(step.slides.size() >= 2);
                unexplained += step.slides.back().technique ? 0 : 1;
                // A move without effect would be an elimination said twice.
                QVERIFY(game.play(step.move.value()));
            }
        }
        QTEST(unexplained, "digitsFromSolver");
    }

    void doesNotRepeatWhatWasShown()
    {
        const Game game = gameNeedingAnElimination();
        const HintScript first = *scriptHint(game);
        const std::vector<Candidate> shown = std::get<moves::Hint>(*first.steps[0].move).removed;
        QVERIFY(!shown.empty());
        for (const HintStep& step : HintScript(*scriptHint(game, {.shown = shown})).steps) {
            for (const Candidate removed : std::get<moves::Hint>(*step.move).removed)
                QCOMPARE(std::ranges::count(shown, removed), 0);
        }
    }

    void aPlayerWhoWillNotWaitGetsATrueDigitAndIsToldSo()
    {
        const Game game = gameNeedingAnElimination();
        const HintScript script = *scriptHint(game, {.digitOnly = true});
        QCOMPARE(script.steps.size(), 1U);
        QVERIFY(wordsOf(script.steps[0].slides[0]).contains("from the solver, without a reason"));
        const Candidate placed = std::get<moves::Hint>(*script.steps[0].move).placed.at(0);
        QCOMPARE(game.values()[placed.cell], noDigit);
        QCOMPARE(placed.digit, test::solutionOf(game.puzzle())[placed.cell]);
    }

    void aWrongEntryComesFirst()
    {
        Game game(test::puzzleOf("1..4.4.22.4..3.1"));
        game.play(moves::Write{Layer::Value, {toCell(4)}, 3});
        game.play(moves::Write{Layer::Value, {toCell(1)}, 4});
        game.play(moves::FillNotes{});
        const HintScript script = *scriptHint(game);
        const std::vector<Slide>& slides = script.steps.at(0).slides;
        QCOMPARE(slides.size(), 3U);
        QCOMPARE(wordsOf(slides[0]), "One of your entries is wrong.");
        QVERIFY(slides[0].page.marks.frames.empty());
        QCOMPARE(wordsOf(slides[1]), "The 4 in row 1, column 2 is wrong.");
        QCOMPARE(wordsOf(slides[2]),
                 "Row 1 has its 4 in row 1, column 4, and cannot have another.");
        QCOMPARE(script.movesSinceCorrect, 2);
    }

    void aLongReasonForAMistakeIsOnlyOffered()
    {
        const Puzzle puzzle = test::puzzleOf(test::mediumLine);
        const Grid solution = test::solutionOf(puzzle);
        const Position start(puzzle);
        std::array<int, 2> countByLength{};
        for (const Cell cell : start.emptyCells()) {
            const Digits wrong = start.candidates(cell).without(solution[cell]);
            if (wrong.empty() || indexOf(cell) % 2 != 0)
                continue;
            Game game(puzzle);
            game.play(moves::Write{Layer::Value, {cell}, wrong.first()});
            const HintStep step = scriptHint(game)->steps.at(0);
            const std::size_t pages = step.slides.size() - 2;
            QCOMPARE(step.isReasonTooLong, pages > 4);
            QCOMPARE(wordsOf(step.slides[1]).contains(QString("takes %1 pages").arg(pages)),
                     pages > 4);
            ++countByLength[pages > 4 ? 1 : 0];
        }
        QVERIFY(countByLength[0] > 0 && countByLength[1] > 0);
    }

    void everyHiddenMistakeIsExplainedByLogicAndMended()
    {
        const Puzzle puzzle = test::puzzleOf(test::mediumLine);
        const Grid solution = test::solutionOf(puzzle);
        const Position start(puzzle);
        for (const Cell cell : start.emptyCells()) {
            const Digits wrong = start.candidates(cell).without(solution[cell]);
            if (wrong.empty() || indexOf(cell) % 4 != 0)
                continue;
            for (const Layer layer : {Layer::Value, Layer::Centre}) {
                Game game(puzzle);
                game.play(moves::Write{layer, {cell}, wrong.first()});
                const HintStep step =
                    scriptHint(game, {.noteHabit = NoteHabit::Complete})->steps.at(0);
                QCOMPARE(step.slides.at(step.namingSlide.value()).page.marks.frames.at(0).cell,
                         cell);
                // The reason comes at once, and is drawn on the board without the mistake.
                QVERIFY(step.slides.at(*step.namingSlide + 1).position);
                QVERIFY(std::ranges::count(step.slides, Technique::ForcingNet, &Slide::technique)
                        == 0);
                game.play(step.move.value());
                QVERIFY(mistakesOn(game.board(), solution).empty());
            }
        }
    }

    void saysWhenThereIsNoSolutionOrSeveral()
    {
        const HintStep none = scriptHint(Game(test::puzzleOf(test::impossibleLine)))->steps.at(0);
        QVERIFY(wordsOf(none.slides.at(0)).contains("no solution") && !none.move);
        for (const char* line : {"1...............", "123............."})
            QVERIFY(wordsOf(scriptHint(Game(test::puzzleOf(line)))->steps.at(0).slides.at(0))
                        .contains("several solutions"));
    }

    void offersADigitWhereTheTechniquesStallAndSaysSo()
    {
        const Game game = gameNeedingAnElimination();
        const HintStep step =
            scriptHint(game, {.search = {.hardest = Technique::NakedSingle}})->steps.at(0);
        QVERIFY(wordsOf(step.slides.at(0)).contains("from the solver"));
        const Candidate placed = std::get<moves::Hint>(*step.move).placed.at(0);
        QCOMPARE(placed.digit, test::solutionOf(game.puzzle())[placed.cell]);
    }

    void twoPlacesInABoxChangeNothing()
    {
        Game game(test::puzzleOf(
            ".6.3.9..55.9....6.....7..89.9.4....8...9.2...2....1.3.14..5.....2....4.69..7.3.1."));
        const HintScript bare = *scriptHint(game);
        game.play(moves::Write{Layer::Centre, {toCell(7), toCell(17)}, 4});
        const HintScript noted = *scriptHint(game);
        QCOMPARE(noted.steps.size(), bare.steps.size());
        QCOMPARE(wordsOf(noted.steps.back().slides.back()),
                 wordsOf(bare.steps.back().slides.back()));
        QCOMPARE(noted.noteDoubt, NoteDoubt::TakenAsReminders);
        QVERIFY(!noted.shortcut);
    }

    void aHintTooLongForAPersonHasAShortcut()
    {
        const Game game(test::puzzleOf(test::longHintLine));
        const HintScript script = *scriptHint(game);
        QVERIFY(longWayThrough(script.steps));
        QCOMPARE(script.shortcut.value().move, script.steps.back().move);
    }

    void countsTheStepsThatCanBeRead_data()
    {
        QTest::addColumn<QList<int>>("sentences");
        QTest::addColumn<int>("readable");
        QTest::newRow("short") << QList{5, 20, 3} << -1;
        QTest::newRow("a net first") << QList{900, 3} << 0;
        QTest::newRow("patterns before a net") << QList{8, 4, 900, 3} << 2;
        QTest::newRow("many small steps") << QList<int>(9, 15) << 3;
    }

    void countsTheStepsThatCanBeRead()
    {
        QFETCH(QList<int>, sentences);
        std::vector<HintStep> steps;
        for (const int count : sentences)
            steps.push_back({{Slide(), {"Pattern", {{Paragraph(count)}}}}});
        const std::optional<LongWay> way = longWayThrough(steps);
        QTEST(way ? way->readableSteps : -1, "readable");
    }

    void aLongWalkFoldsItsBranches()
    {
        std::vector<Slide> slides(20);
        for (int index = 2; index < 19; ++index)
            slides[index].page.depth = 1;
        Walk walk(slides);
        walk.next();
        QCOMPARE(walk.foldedCount(), 17);
        QCOMPARE(walk.pageCount(), 3);
        walk.next();
        QVERIFY(walk.atEnd());
        QCOMPARE(walk.pageNumber(), 3);
        walk.back();
        QCOMPARE(walk.index(), 1);
        walk.unfold();
        walk.next();
        QCOMPARE(walk.index(), 3);
        QCOMPARE(walk.pageCount(), 20);
        walk.leaveBranch();
        QCOMPARE(walk.index(), 19);
    }

    void aCellsNameIncludesItsCage()
    {
        const Puzzle killer =
            emptyPuzzle(*Shape::make({.clues = cluesOf({{17, {toCell(0), toCell(1)}}})}));
        QCOMPARE(BoardWords::cell(killer, toCell(1), {}, {}),
                 "Row 1, column 2: empty, 17 cage of 2 cells");
    }

    void onlyTheFourWindowsMakeAWindoku()
    {
        Layout layout{.extraHouses = windokuWindows()};
        std::ranges::reverse(layout.extraHouses);
        std::ranges::reverse(layout.extraHouses.front());
        QCOMPARE(BoardWords::rules(**Shape::make(layout)), "Windoku 9×9");
        layout.extraHouses.pop_back();
        QCOMPARE(BoardWords::rules(**Shape::make(layout)), "Extra houses 9×9");
        QCOMPARE(BoardWords::rulesInBrief(**Shape::make(layout)), "Extra houses 9×9");
    }

    void namesCellsForAScreenReader_data()
    {
        QTest::addColumn<int>("cell");
        QTest::addColumn<CellState>("state");
        QTest::addColumn<bool>("inConflict");
        QTest::addColumn<QString>("name");
        QTest::newRow("given") << 0 << CellState{.value = 5} << false
                               << "Row 1, column 1: 5, given";
        QTest::newRow("conflict") << 2 << CellState{.value = 5} << true
                                  << "Row 1, column 3: 5, conflict";
        QTest::newRow("empty") << 10 << CellState{} << false << "Row 2, column 2: empty";
        QTest::newRow("notes") << 11 << CellState{.centre = {2, 4, 7}} << false
                               << "Row 2, column 3: empty, notes 2 4 7";
        QTest::newRow("corner and colour")
            << 11 << CellState{.corner = {1}, .colours = {3}} << false
            << "Row 2, column 3: empty, corner notes 1, colour 3";
    }

    void namesCellsForAScreenReader()
    {
        QFETCH(int, cell);
        QFETCH(CellState, state);
        QFETCH(bool, inConflict);
        QTEST(BoardWords::cell(test::puzzleOf("5" + std::string(80, '.')), toCell(cell), state,
                               {inConflict}),
              "name");
    }
};

NONET_TEST(TestHintScript)
#include "hint_script_test.moc"
