#include "core/setting/clash.h"
#include "core/setting/setting_words.h"
#include "tests/core/rules/plain_checker.h"
#include "tests/core/setting/drafts.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;

class TestClash : public QObject {
    Q_OBJECT

    /// For every full 4x4 grid, the parts that it breaks: bit i for the place i among all.
    static std::vector<unsigned> partsBrokenByEachGrid(const Puzzle& puzzle)
    {
        static const std::vector<Grid> grids = allSolutionsOf(draftOf(4, ""));
        const Parts all = partsOf(puzzle);
        std::vector<unsigned> masks;
        for (const Grid& grid : grids) {
            unsigned mask = 0;
            unsigned bit = 1;
            for (const Cell cell : all.givens)
                mask |= std::exchange(bit, 2 * bit) * (grid[cell] != puzzle.givens[cell]);
            for (const Clue& clue : puzzle.shape->clues())
                mask |= std::exchange(bit, 2 * bit) * !test::keeps(*puzzle.shape, grid, clue);
            masks.push_back(mask);
        }
        return masks;
    }

    static Parts partsOfMask(const Parts& all, unsigned mask)
    {
        std::vector<int> places;
        for (; mask != 0; mask &= mask - 1)
            places.push_back(std::countr_zero(mask));
        return someOf(all, places);
    }

    /// By trying every set of parts on every grid.
    static std::vector<Parts> smallestClashesOf(const Puzzle& puzzle)
    {
        const Parts all = partsOf(puzzle);
        const std::vector<unsigned> broken = partsBrokenByEachGrid(puzzle);
        std::vector<Parts> smallest;
        for (int size = 0; size <= all.count() && smallest.empty(); ++size) {
            for (unsigned mask = 0; mask < 1U << all.count(); ++mask) {
                const auto isBroken = [&](unsigned parts) { return (parts & mask) != 0; };
                if (std::popcount(mask) == size && std::ranges::all_of(broken, isBroken))
                    smallest.push_back(partsOfMask(all, mask));
            }
        }
        return smallest;
    }

private slots:
    void isASmallestOne()
    {
        Random random(2);
        int broken = 0;
        for (const Rule* rule : allRules()) {
            for (int turn = 0; turn < 4; ++turn) {
                std::optional<Puzzle> puzzle = randomDraft(*rule, 4, 2 + turn, random);
                if (!puzzle)
                    continue;
                const Cell cell = random.pick(puzzle->shape->cells());
                puzzle->givens[cell] = legalDigits(*puzzle, puzzle->givens, cell).last();
                const std::vector<Parts> smallest = smallestClashesOf(*puzzle);
                const std::optional<ClashingParts> clash = findClash(*puzzle);
                QVERIFY2(clash.has_value() != smallest.empty(), nameOfDraft(*puzzle));
                if (!clash)
                    continue;
                ++broken;
                QVERIFY2(clash->isSmallest && std::ranges::count(smallest, clash->parts) == 1,
                         nameOfDraft(*puzzle));
                const QStringList words = SettingWords::clash(*puzzle, *clash);
                QVERIFY2(words.size() == 2 && words[1].endsWith(u'.') && !words[1].contains(u'%'),
                         nameOfDraft(*puzzle));
            }
        }
        QVERIFY(broken > 20);
    }

    void aDotStaysAnExceptionWhenItIsLeftOut()
    {
        // Without its dot the 1 and the 2 would clash, but the fault is with the 5 and the 6.
        const Puzzle puzzle = draftOf(9, "12.......5.7.56", "+kropki=1.1:0.1+non-consecutive");
        QCOMPARE(findClash(without(puzzle, {.givens = {toCell(9)}}))->parts.givens,
                 std::vector({toCell(13), toCell(14)}));
    }

    void aTypoAmongManyGivensGivesAMinimalClash()
    {
        const Puzzle puzzle = draftOf(
            9, "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
        const ClashingParts clash = findClash(puzzle).value();
        QVERIFY(clash.isMinimal && clash.parts.count() < 15);
        const Puzzle core = withOnly(puzzle, clash.parts);
        QVERIFY(countSolutions(core).isBroken());
        for (const Cell cell : clash.parts.givens)
            QCOMPARE(countSolutions(without(core, {.givens = {cell}}), {}, 1).count, 1U);
    }

    void saysWhy_data()
    {
        QTest::addColumn<QByteArray>("givens");
        QTest::addColumn<QByteArray>("clauses");
        QTest::addColumn<QString>("ending");
        const auto row = [](const char* name, const char* givens, const char* clauses,
                            const char* words) {
            QTest::newRow(name) << QByteArray(givens) << QByteArray(clauses) << words;
        };
        row("twice in a row", "5..1...5.234", "",
            "These cannot all hold: the 5 at row 1, column 1 and the 5 at row 1, column 8.\n"
            "Row 1 has more than one 5.");
        row("a breach", "5.3......6", "+thermo=0.1.2",
            "the 3 at row 1, column 3; and the thermometer. No fewer of the givens and clues "
            "clash.\nThis thermometer must rise from its bulb, but the 5 comes before a 3.");
        row("no place", "123.........4", "+odd-even=1:18+odd-even=1:19+odd-even=1:20",
            "5, 7 or 9 for row 3, column 3. That leaves no place for a 4 in the top left box.");
        row("two clues", "", "+cages=17:0.1+thermo=1.10.19.28",
            "These cannot all hold: the 17 cage and the thermometer.\nThe 17 cage leaves only 8 or "
            "9 for row 1, column 2. The thermometer leaves only 9 for row 2, column 2. No digits "
            "that are left can complete the thermometer.");
        row("a crowd", "", "+cages=3:0.1/4:5.6",
            "The 4 cage leaves only 1 or 3 for row 1, columns 6 and 7. In row 1, that leaves only "
            "1, 2 and 3 for columns 1, 2, 6 and 7, which is one digit too few.");
        row("totals", "", "+cages=15:0.1.2/15:3.4.5/16:6.7.8",
            "\nThe clues fill whole houses, but their sums miss the total of those by 1.");
        row("innies", "", "+cages=20:0.1.2.3/20:4.5.6.7+odd-even=0:8",
            "gives r1c9 = 5. No digits that are left can make that true.");
        row("cases", "", "+whispers=5:0.1.9.0", "The others end in a contradiction too.");
    }

    void saysWhy()
    {
        QFETCH(QByteArray, givens);
        QFETCH(QByteArray, clauses);
        const Puzzle puzzle = draftOf(9, givens.data(), clauses.data());
        const QString words = SettingWords::clash(puzzle, findClash(puzzle).value()).join(u'\n');
        QFETCH(QString, ending);
        QVERIFY2(words.endsWith(ending), qPrintable(words));
    }

    void aStoppedSearchFindsNone() { QVERIFY(!findClash(draftOf(4, "11"), stoppedToken())); }
};

NONET_TEST(TestClash)
#include "clash_test.moc"
