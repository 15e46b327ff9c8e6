#include "core/setting/census.h"
#include "core/setting/setting_words.h"
#include "core/setting/sweep.h"
#include "core/solve/bounded.h"
#include "tests/core/setting/drafts.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;

class TestCensus : public QObject {
    Q_OBJECT

    static CellMap<Digits> digitsOfAllSolutions(const Puzzle& puzzle)
    {
        CellMap<Digits> digits(puzzle.givens.size());
        for (const Grid& solution : allSolutionsOf(puzzle)) {
            for (const Cell cell : puzzle.shape->cells())
                digits[cell].add(solution[cell]);
        }
        return digits;
    }

private slots:
    void counts_data()
    {
        QTest::addColumn<QByteArray>("givens");
        QTest::addColumn<int>("limit");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* givens, int limit, const char* words) {
            QTest::newRow(words) << QByteArray(givens) << limit << words;
        };
        row("12.....3.......4", 1000, "It has no solution.");
        row("1.....2..3.....4", 1000, "It has one solution.");
        row("", 288, "It has 288 solutions.");
        row("", 287, "It has at least 287 solutions.");
    }

    void counts()
    {
        QFETCH(QByteArray, givens);
        QFETCH(int, limit);
        QTEST(SettingWords::count(countSolutions(draftOf(4, givens.data()), {}, limit)), "words");
    }

    void candidatesAreThoseOfAllSolutions()
    {
        Random random(1);
        for (const Rule* rule : allRules()) {
            for (const auto& [size, givens] : {std::pair{4, 0}, {4, 2}, {6, 7}, {6, 10}}) {
                std::optional<Puzzle> puzzle = randomDraft(*rule, size, givens, random);
                if (!puzzle)
                    continue;
                // Now and then that breaks it.
                if (givens % 2 == 0 && givens > 0)
                    puzzle->givens[toCell(0)] = 1;
                const TrueCandidates found = trueCandidates(*puzzle);
                QVERIFY2(found.isComplete() && found.candidates == digitsOfAllSolutions(*puzzle),
                         nameOfDraft(*puzzle));
            }
        }
    }

    void aSweepCutShortClaimsNothingFalse()
    {
        for (const Puzzle& puzzle :
             {draftOf(6, "12....3.4.....5"), draftOf(4, "1", "+palindrome=2.5.8"),
              draftOf(6, "..3..5.4", "+thermo=0.6.12.18+thermo=35.34.33")}) {
            const CellMap<Digits> truth = digitsOfAllSolutions(puzzle);
            int cutShort = 0;
            for (int most = 0; most < 200; most += 1 + most / 2) {
                Toil toil(Toil::endless, {});
                const TrueCandidates found = sweepForCandidates(puzzle, toil, most);
                cutShort += found.isComplete() ? 0 : 1;
                for (const Cell cell : puzzle.shape->cells())
                    QVERIFY(found.candidates[cell] == truth[cell] - found.undecided[cell]);

                TrueCandidates settled = found;
                settleOneByOne(puzzle, settled, toil);
                QVERIFY(settled.isComplete() && settled.candidates == truth);
            }
            QVERIFY(cutShort > 1);
        }
    }

    void anEmptyBoardAllowsEverything()
    {
        for (const int size : {9, 16}) {
            const TrueCandidates found = trueCandidates(draftOf(size, ""));
            QVERIFY(found.candidates == CellMap<Digits>(size * size, Digits::upTo(size)));
        }
    }

    void workBoundsEveryMethod()
    {
        for (const SolveMethod method : {SolveMethod::Auto, SolveMethod::Clauses}) {
            std::int64_t work = 500;
            const Solutions found =
                solveWithin(work, draftOf(6, ""), {.maxSolutions = 0, .method = method});
            QVERIFY(found.stopped && found.count > 0 && found.count < 500 && work < 0);
        }
    }

    void stoppedSearchesKnowNothing()
    {
        const Puzzle puzzle = draftOf(9, "");
        const SolutionCount count = countSolutions(puzzle, stoppedToken());
        QVERIFY(!count.isExact && !count.isBroken());
        QVERIFY(!trueCandidates(puzzle, stoppedToken(), Perseverance::Endless).isComplete());
    }
};

NONET_TEST(TestCensus)
#include "census_test.moc"
