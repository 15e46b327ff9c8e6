#include "core/setting/setting_words.h"
#include "core/setting/spares.h"
#include "tests/core/setting/drafts.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;

class TestSpares : public QObject {
    Q_OBJECT

    static QString wordsFor(const Puzzle& puzzle)
    {
        return SettingWords::spares(puzzle, findSpares(puzzle));
    }

private slots:
    void areThoseThatCanGo()
    {
        Random random(3);
        int unique = 0;
        for (const Rule* rule : allRules()) {
            const std::optional<Puzzle> puzzle = randomDraft(*rule, 6, 14, random);
            if (!puzzle || !countSolutions(*puzzle, {}, 2).isUnique())
                continue;
            ++unique;
            const std::vector<Grid> solution = allSolutionsOf(*puzzle);
            const Parts all = partsOf(*puzzle);
            std::vector<int> spare;
            for (int place = 0; place < all.count(); ++place) {
                if (allSolutionsOf(without(*puzzle, someOf(all, {&place, 1}))) == solution)
                    spare.push_back(place);
            }
            const Spares spares = findSpares(*puzzle);
            QVERIFY2(spares.each == someOf(all, spare) && spares.undecided.empty(),
                     nameOfDraft(*puzzle));
            const Puzzle lean = without(*puzzle, spares.together);
            QVERIFY2(allSolutionsOf(lean) == solution, nameOfDraft(*puzzle));
            // Once a rule that yields has gone, its exceptions may be spare.
            QVERIFY2(rule->kind.yieldsToOthers || findSpares(lean).each.empty(), nameOfDraft(lean));
        }
        QVERIFY(unique > 10);
    }

    void aDotThatIsAnExceptionIsNeeded()
    {
        const Puzzle puzzle = draftOf(4, "1243342143122134", "+maximum=2+maximum=3");
        QVERIFY(countSolutions(puzzle).isUnique());
        QCOMPARE(findSpares(puzzle).each.clues, std::vector{1});
    }

    void words()
    {
        QCOMPARE(wordsFor(draftOf(4, "1.....2..3.....4")), "Every given and clue is needed.");
        QCOMPARE(wordsFor(draftOf(4, "1.....2..3.....4", "+odd-even=0:15")),
                 "The odd or even cell is not needed.");
        QCOMPARE(wordsFor(draftOf(4, "1243342143122134")),
                 "Any one of these can go: 16 givens. 11 of them can go together.");
    }

    void aStoppedSearchDecidesNothing()
    {
        const Puzzle puzzle = draftOf(4, "1243342143122134");
        QVERIFY(findSpares(puzzle, stoppedToken()).undecided == partsOf(puzzle));
    }
};

NONET_TEST(TestSpares)
#include "spares_test.moc"
