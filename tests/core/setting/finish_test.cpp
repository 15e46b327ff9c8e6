#include "core/logic/path.h"
#include "core/setting/finish.h"
#include "core/setting/setting_words.h"
#include "tests/core/setting/drafts.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;

class TestFinish : public QObject {
    Q_OBJECT

    static bool isSymmetric(const Shape& shape, const CellSet& cells, Symmetry symmetry)
    {
        return std::all_of(cells.begin(), cells.end(),
                           [&](Cell cell) { return cells.has(*imageOf(shape, cell, symmetry)); });
    }

    static bool isFinishOf(const Puzzle& draft, const Completion& finish)
    {
        Puzzle expected = draft;
        for (const Candidate given : finish.givens)
            expected.givens[given.cell] = given.digit;
        Layout layout = draft.shape->layout();
        layout.clues.insert(layout.clues.end(), finish.clues.begin(), finish.clues.end());
        expected.shape = *Shape::make(layout);
        return expected == finish.puzzle && countSolutions(expected).isUnique()
            && levelOf(expected) == finish.level
            && partsOf(expected).count()
            == partsOf(draft).count() + std::ssize(finish.givens) + std::ssize(finish.clues);
    }

    /// By trying every set of cells on every solution of a 4x4 puzzle.
    static int fewestGivensFor(const Puzzle& draft, Symmetry symmetry)
    {
        const std::vector<Grid> solutions = allSolutionsOf(draft);
        const CellSet given(partsOf(draft).givens);
        int fewest = 16;
        for (unsigned mask = 0; mask < 1U << 16; ++mask) {
            if (std::popcount(mask) >= fewest)
                continue;
            CellSet cells;
            for (unsigned rest = mask; rest != 0; rest &= rest - 1)
                cells.add(toCell(std::countr_zero(rest)));
            if (cells.intersects(given) || !isSymmetric(*draft.shape, cells | given, symmetry))
                continue;
            std::map<std::uint64_t, int> alike;
            for (const Grid& solution : solutions) {
                std::uint64_t digits = 0;
                for (const Cell cell : cells)
                    digits = 5 * digits + solution[cell];
                ++alike[digits];
            }
            if (std::ranges::any_of(alike, [](const auto& each) { return each.second == 1; }))
                fewest = cells.count();
        }
        return fewest;
    }

private slots:
    void provesTheFewestGivens()
    {
        Random random(5);
        int turn = 0;
        for (const char* rule : {"thermo", "killer", "kropki", "odd-even", "palindrome"}) {
            for (const int givens : {0, 1}) {
                const Puzzle draft = randomDraft(*findRule(rule), 4, givens, random).value();
                const Symmetry symmetry = allSymmetries[++turn / 2 % allSymmetries.size()];
                const Completion finish = *finishPuzzle(draft, {.symmetry = symmetry});
                QVERIFY2(isFinishOf(draft, finish) && finish.isFewest, nameOfDraft(draft));
                QCOMPARE(std::ssize(finish.givens), fewestGivensFor(draft, symmetry));
                QVERIFY(
                    isSymmetric(*draft.shape, CellSet(partsOf(finish.puzzle).givens), symmetry));
            }
        }
        QCOMPARE(finishPuzzle(draftOf(4, ""), {})->givens.size(), 4U);
    }

    void reachesTheLevel()
    {
        const Puzzle draft = draftOf(
            9, "....7....6..1.5....98....6.8.......34..8.3..17...2.....6....28....4.9..5....8..7.");
        for (const Level level : {Level::Beginner, Level::Medium, Level::Master}) {
            const Completion finish = *finishPuzzle(draft, {.level = level});
            QVERIFY(isFinishOf(draft, finish) && finish.givens.size() <= 5);
            QCOMPARE(finish.level, level);
        }
    }

    void addsCluesOfEveryAnchor()
    {
        const Puzzle draft = draftOf(6, "1..4...5..2.2..5...6..3.3.....");
        QVERIFY(countSolutions(draft).count > 1);
        for (const char* id : {"odd-even", "kropki", "quadruple", "thermo", "killer", "x-sum"}) {
            const ClueKind* rule = &findRule(id)->kind;
            const auto finish = finishPuzzle(draft, {.rule = rule});
            QVERIFY2(finish && isFinishOf(draft, *finish) && finish->givens.empty(),
                     rule->id.data());
            QCOMPARE(std::ranges::count(finish->clues, rule, &Clue::kind),
                     std::ssize(finish->clues));
        }
        QVERIFY(finishingRules(*draft.shape).size() > 15);
        QVERIFY(finishingRules(*Shape::classic(16)).empty());
    }

    void cluesKeepTheSymmetry()
    {
        const Puzzle draft = draftOf(6, "1..4...5..2.2..5...6..3.3.....");
        const Completion finish =
            *finishPuzzle(draft, {.symmetry = Symmetry::Rotate, .rule = &findRule("killer")->kind});
        CellSet caged;
        for (const Clue& clue : finish.clues)
            caged |= CellSet(clue.cells);
        QVERIFY(isFinishOf(draft, finish) && isSymmetric(*draft.shape, caged, Symmetry::Rotate));
    }

    void linesFinishASparseDraft_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<QByteArray>("clauses");
        QTest::addColumn<bool>("isTurned");
        const QByteArray two = "+thermo=0.1.2.3/40.41.42";
        QTest::newRow("arrows") << QByteArray("arrow") << two << false;
        QTest::newRow("symmetric thermometers") << QByteArray("thermo") << QByteArray() << true;
    }

    void linesFinishASparseDraft()
    {
        QFETCH(QByteArray, id);
        QFETCH(QByteArray, clauses);
        QFETCH(bool, isTurned);
        const Puzzle draft = draftOf(9, "", clauses.constData());
        const Symmetry symmetry = isTurned ? Symmetry::Rotate : Symmetry::None;
        const auto finish =
            finishPuzzle(draft, {.symmetry = symmetry, .rule = &findRule(id.constData())->kind});
        QVERIFY(finish && isFinishOf(draft, *finish) && finish->givens.empty());
        CellSet covered;
        for (const Clue& clue : finish->clues)
            covered |= CellSet(clue.cells);
        QVERIFY(isSymmetric(*draft.shape, covered, symmetry));
    }

    void aSeedGivesOneFinish()
    {
        const auto finished = [](std::uint64_t seed) {
            return finishPuzzle(draftOf(4, "1"), {.seed = seed})->puzzle;
        };
        QVERIFY(finished(1) == finished(1) && finished(1) != finished(2));
    }

    void words()
    {
        const auto wordsFor = [](const char* givens, const FinishRequest& request) {
            const auto finish = finishPuzzle(draftOf(4, givens), request);
            return finish ? SettingWords::finish(request, *finish)
                          : SettingWords::fault(finish.error());
        };
        QCOMPARE(wordsFor("1.....2", {.level = Level::Beginner}),
                 "With 2 givens more it has one solution, and its level is Beginner. Fewer will "
                 "not do.");
        QCOMPARE(wordsFor("1.....2..3.....4", {.level = Level::Master}),
                 "It already has one solution, and its level is Beginner. To make it harder, take "
                 "something away.");
        QCOMPARE(wordsFor("1.....2..3", {.level = Level::Master}),
                 "With one given more it has one solution, and its level is Beginner. No way was "
                 "found to make it Master.");
        QCOMPARE(wordsFor("11", {}), SettingWords::fault(FinishFault::NoSolution));
    }

    void stops()
    {
        QCOMPARE(finishPuzzle(draftOf(9, ""), {}, stoppedToken()).error(), FinishFault::Stopped);
    }
};

NONET_TEST(TestFinish)
#include "finish_test.moc"
