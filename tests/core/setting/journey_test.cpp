#include "core/generate/generate.h"
#include "core/logic/path.h"
#include "core/setting/journey.h"
#include "core/setting/setting_words.h"
#include "tests/core/setting/drafts.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;

class TestJourney : public QObject {
    Q_OBJECT

private slots:
    void leadsToTheSolutionAtThePuzzlesLevel_data()
    {
        QTest::addColumn<QByteArray>("variant");
        QTest::addColumn<int>("level");
        for (const Level level : {Level::Beginner, Level::Medium, Level::Master})
            QTest::newRow(idOf(level).data()) << QByteArray("classic") << static_cast<int>(level);
        for (const char* variant : {"killer", "thermo"})
            QTest::newRow(variant) << QByteArray(variant) << static_cast<int>(Level::Medium);
    }

    void leadsToTheSolutionAtThePuzzlesLevel()
    {
        QFETCH(QByteArray, variant);
        QFETCH(int, level);
        const auto [puzzle, solution] = *generate(
            {.level = allLevels[level], .seed = 4, .variant = *variantFromId(variant.data())});
        const Journey journey = journeyOf(puzzle);
        const auto count = static_cast<int>(journey.legs.size());
        QVERIFY(journey.finished && journey.level == allLevels[level]);
        QVERIFY(positionBefore(puzzle, journey, count).values() == solution);
        QCOMPARE(levelOf(journey.legs[*journey.hardest].step.technique), journey.level);
        for (int leg = 0; leg < count; ++leg) {
            QCOMPARE(journey.legs[leg].filled,
                     filledCount(positionBefore(puzzle, journey, leg).values()));
            QVERIFY(journey.legs[leg].effort >= usualWordsOf(journey.legs[leg].step.technique) / 2);
        }

        // The legs of the way in are enough for each other.
        Position position(puzzle);
        for (const int leg : legsOfWayIn(journey)) {
            const Step& step = journey.legs[leg].step;
            QCOMPARE(filledCount(position.values()), filledCount(puzzle.givens));
            QVERIFY(std::ranges::none_of(step.premises,
                                         [&](Candidate premise) { return position.has(premise); }));
            apply(step, position);
        }
        QVERIFY(filledCount(position.values()) > filledCount(puzzle.givens));
        const QString wayIn = SettingWords::wayIn(puzzle, journey);
        QCOMPARE(wayIn.startsWith("The first digit takes"), *journey.firstDigit > 0);
        QVERIFY(wayIn.contains(" puts a"));
    }

    void words()
    {
        const Puzzle puzzle = draftOf(4, "1.....2..3.....4");
        const Journey journey = journeyOf(puzzle);
        QCOMPARE(SettingWords::level(journey), "Its level is Beginner, and it takes 12 steps.");
        QCOMPARE(SettingWords::wayIn(puzzle, journey),
                 "The first digit needs no groundwork. Hidden single puts a 2 in row 1, column 2.");
        QCOMPARE(SettingWords::hardestStep(puzzle, journey),
                 "The hardest step is number 1, when 4 of the 16 cells are filled. Hidden single "
                 "puts a 2 in row 1, column 2.");
        QCOMPARE(SettingWords::leg(puzzle, journey, 11),
                 "Step 12 of 12 has an effort of 25. Full house puts a 3 in row 4, column 3.");
    }

    void aFullGridHasNoLegs()
    {
        const Puzzle puzzle = draftOf(4, "1243342143122134");
        const Journey journey = journeyOf(puzzle);
        QCOMPARE(SettingWords::level(journey),
                 "Every cell is given, so there is nothing to solve.");
        QCOMPARE(SettingWords::wayIn(puzzle, journey) + SettingWords::hardestStep(puzzle, journey),
                 "");
    }

    void aStoppedOneIsUnfinished()
    {
        QVERIFY(!journeyOf(draftOf(4, "1.....2..3.....4"), stoppedToken()).finished);
    }
};

NONET_TEST(TestJourney)
#include "journey_test.moc"
