#include "core/generate/rule_set.h"
#include "core/generate/seams.h"
#include "core/logic/path.h"
#include "tests/core/generate/audit.h"
#include "tests/support/test.h"

using namespace nonet;

class TestVariants : public QObject {
    Q_OBJECT

    static bool isConnected(const Shape& shape, std::span<const Cell> cells)
    {
        CellSet rest(cells.subspan(1));
        for (std::vector<Cell> waiting{cells.front()}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            forEachNeighbour(shape, cell, [&](Cell next) {
                if (rest.has(next))
                    waiting.push_back(next);
                rest.remove(next);
            });
        }
        return rest.empty();
    }

    static void verifyBoard(const Shape& shape, Variant variant)
    {
        QCOMPARE(variantOf(shape), variant);
        const Layout& layout = shape.layout();
        QCOMPARE(layout.fallingDiagonal && layout.risingDiagonal, variant.diagonal);
        QCOMPARE(!layout.regions.empty(), variant.jigsaw);
        QCOMPARE(layout.extraHouses.size(), variant.windoku ? 4U : 0U);
        QCOMPARE(layout.grids.size(), variant.samurai ? 5U : 1U);
        for (const Cell cell : shape.cells()) {
            QCOMPARE(shape.cageOf(cell).has_value(), variant.killer);
            QVERIFY(isConnected(shape, shape.house(shape.regionOf(cell)).cells));
        }
        for (const Cage& cage : shape.cages())
            QVERIFY(cage.cells.size() <= 5 && isConnected(shape, cage.cells));
    }

private slots:
    void puzzlesHaveTheRulesAndTheLevel_data()
    {
        QTest::addColumn<Request>("request");
        const auto add = [](const char* id, int size, std::optional<Level> level) {
            if (test::isDebugBuild && variantFromId(id)->killer && size == 9
                && level.value_or(Level::Master) >= Level::Master)
                return;
            QTest::addRow("%s %d %s", id, size, level ? idOf(*level).data() : "any")
                << Request{.shape = Shape::classic(size),
                           .level = level,
                           .seed = 1,
                           .variant = *variantFromId(id)};
        };
        for (const RuleSet* set : allRuleSets()) {
            const std::string name(set->id);
            const char* id = name.c_str();
            const Variant variant = *variantFromId(id);
            if (hasClueRules(variant))
                continue;
            for (const int size : sizesFor(variant)) {
                for (const Level level : levelsFor(variant, size)) {
                    if (size == 9 || size == 4 || level == Level::Easy)
                        add(id, size, level);
                }
            }
            add(id, 9, std::nullopt);
        }
        for (const char* id : {"killer+diagonal", "jigsaw+diagonal", "killer+jigsaw",
                               "killer+windoku", "windoku+diagonal"})
            add(id, 9, Level::Medium);
    }

    void puzzlesHaveTheRulesAndTheLevel()
    {
        QFETCH(Request, request);
        const auto made = generate(request);
        QVERIFY(made);
        const Puzzle& puzzle = made->puzzle;
        verifyBoard(*puzzle.shape, request.variant);
        QVERIFY(test::isSound(*made));
        if (request.variant.killer && request.level != Level::Beginner)
            QCOMPARE(filledCount(puzzle.givens), 0);
        if (request.level) {
            QCOMPARE(levelOf(puzzle), *request.level);
            QCOMPARE(std::max(levelOf(test::hardestOf(puzzle)), Level::Easy),
                     std::max(*request.level, Level::Easy));
        }
    }

    void combinationsHaveTheirSizes_data()
    {
        QTest::addColumn<QString>("sizes");
        QTest::addColumn<QString>("nearest");
        const auto row = [](const char* id, const char* sizes, const char* nearest = nullptr) {
            QTest::newRow(id) << sizes << (nearest ? nearest : id);
        };
        row("classic", "4 6 8 9 10 12 16 25");
        row("diagonal", "4 6 8 9 10 12 16");
        row("jigsaw", "4 6 8 9 10 12");
        row("diagonal+jigsaw", "6 8 9 10 12");
        row("diagonal+jigsaw+killer", "4 6 8 9");
        row("windoku+killer", "9");
        row("samurai", "9");
        row("jigsaw+windoku+killer", "", "jigsaw+killer");
        row("diagonal+samurai", "", "samurai");
        row("thermo", "6 8 9");
        row("windoku+arrow", "9");
        row("jigsaw+disjoint", "", "jigsaw");
        row("samurai+kropki", "", "samurai");
    }

    void combinationsHaveTheirSizes()
    {
        const Variant variant = variantFromId(QTest::currentDataTag()).value();
        QStringList sizes;
        for (const int size : sizesFor(variant))
            sizes << QString::number(size);
        QTEST(sizes.join(u' '), "sizes");
        QTEST(QString::fromStdString(idOf(withoutClashes(variant))), "nearest");
    }

    void namesReadBack()
    {
        const Variant both{.diagonal = true, .killer = true};
        QCOMPARE(idOf(both), "diagonal+killer");
        QCOMPARE(variantFromId("killer,diagonal"), both);
        QCOMPARE(variantFromId(idOf(Variant{})), Variant{});
        QVERIFY(!variantFromId("") && !variantFromId("killer+x"));
    }
};

NONET_TEST(TestVariants)
#include "variant_test.moc"
