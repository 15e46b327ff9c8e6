#include "core/skill/skills.h"
#include "tests/support/test.h"

using namespace nonet;

class TestSkills : public QObject {
    Q_OBJECT

    static Instant day(int number) { return Instant(std::chrono::days(number)); }
    static Sitting sitting(int number, Technique technique, Showing showing, int count = 1)
    {
        Sitting made{.at = day(number)};
        made.showings[technique][showing] = count;
        return made;
    }
    static std::vector<Sitting> wins(Level level, int count)
    {
        return std::vector<Sitting>(count, {.levelWon = level});
    }

private slots:
    void judges_data()
    {
        // A letter a day: Unaided, Slow, Helped, Missed or Guessed. A small one is in practice.
        QTest::addColumn<int>("mastery");
        const auto row = [](const char* days, Mastery mastery) {
            QTest::newRow(days) << int(mastery);
        };
        row("U", Mastery::Unaided);
        row("S", Mastery::Slow);
        row("H", Mastery::NeedsHint);
        row("M", Mastery::NeedsHint);
        row("GGGGGGGGGG", Mastery::Unseen);
        row("HGGGGGGGGGGGGGGG", Mastery::NeedsHint);
        row("HU", Mastery::NeedsHint);
        row("HUU", Mastery::Unaided);
        row("Huu", Mastery::NeedsHint);
        row("Huuuu", Mastery::Unaided);
        row("HHHHHHHHHHUUUUU", Mastery::Unaided);
        row("UUUUUH", Mastery::Unaided);
        row("UUUUUHHH", Mastery::NeedsHint);
        row("SSSUUU", Mastery::Unaided);
    }

    void judges()
    {
        QFETCH(int, mastery);
        std::vector<Sitting> sittings;
        for (const QChar letter : QString(QTest::currentDataTag())) {
            const auto showing = Showing(QString("USHMG").indexOf(letter.toUpper()));
            sittings.push_back(sitting(int(sittings.size()), Technique::XWing, showing));
            sittings.back().isPractice = letter.isLower();
        }
        // Their dates count, and not their order.
        std::ranges::reverse(sittings);
        QCOMPARE(int(Skills(sittings).of(Technique::XWing).mastery), mastery);
    }

    void aStatementStandsUntilGamesSayOtherwise()
    {
        const Skills said({}, Level::Advanced);
        QVERIFY(said.of(Technique::NakedPair).isAssumed);
        QVERIFY(!said.of(Technique::InnieOutie).isKnown());
        QCOMPARE(said.edge(), Technique::XWing);
        const Skills seen({sitting(0, Technique::NakedPair, Showing::Helped)}, Level::Advanced);
        QVERIFY(!seen.of(Technique::NakedPair).isAssumed);
        QCOMPARE(seen.edge(), Technique::NakedPair);
    }

    void theEdgePassesOverWhatLiesBelowHome()
    {
        QCOMPARE(Skills().edge(), Technique::HiddenSingle);
        QCOMPARE(Skills({sitting(0, Technique::XWing, Showing::Unaided)}).edge(),
                 Technique::HiddenSingle);
        QCOMPARE(Skills({sitting(0, Technique::XWing, Showing::Unaided, 2)}).edge(),
                 Technique::Skyscraper);
        QCOMPARE(Skills({}, Level::Grandmaster).edge(), Technique::ForcingChain);
    }

    void intervalsGrowAndEnd()
    {
        const Technique weak = Technique::NakedSingle;
        std::vector<Sitting> sittings{sitting(0, weak, Showing::Helped)};
        std::vector<int> days;
        for (int number = 0; number < 200; ++number) {
            if (Skills(sittings).dueAt(day(number)) == std::vector{weak}) {
                days.push_back(number);
                sittings.push_back(sitting(number, weak, Showing::Unaided));
            }
        }
        QCOMPARE(days, (std::vector{1, 4, 11, 25, 55}));
    }

    void crammingDoesNotCountAndFailingStartsAgain()
    {
        const Technique weak = Technique::NakedSingle;
        std::vector<Sitting> sittings{sitting(0, weak, Showing::Helped),
                                      sitting(1, weak, Showing::Unaided),
                                      sitting(2, weak, Showing::Unaided)};
        QCOMPARE(Skills(sittings).dueAt(day(3)).size(), 0U);
        QCOMPARE(Skills(sittings).dueAt(day(4)).size(), 1U);
        sittings.push_back(sitting(4, weak, Showing::Helped));
        QCOMPARE(Skills(sittings).dueAt(day(5)).size(), 1U);
    }

    void whatIsFarAboveThePlayerIsNotDue()
    {
        const Skills skills({sitting(0, Technique::Aic, Showing::Helped),
                             sitting(1, Technique::NakedPair, Showing::Slow),
                             sitting(2, Technique::Pointing, Showing::Helped)},
                            Level::Easy);
        QCOMPARE(skills.dueAt(day(9)), (std::vector{Technique::NakedPair, Technique::Pointing}));
    }

    void aLevelIsEarned()
    {
        QCOMPARE(Skills(wins(Level::Easy, 2)).earnedLevel(), std::nullopt);
        QCOMPARE(Skills(wins(Level::Easy, 3)).earnedLevel(), Level::Medium);
        QCOMPARE(Skills(wins(Level::Easy, 3), Level::Easy).earnedLevel(), Level::Medium);
        QCOMPARE(Skills(wins(Level::Easy, 3), Level::Master).earnedLevel(), std::nullopt);
        QCOMPARE(Skills(wins(Level::Grandmaster, 3)).earnedLevel(), std::nullopt);
        for (const Sitting& more :
             {wins(Level::Medium, 1)[0], sitting(1, Technique::NakedSingle, Showing::Helped)}) {
            std::vector<Sitting> sittings = wins(Level::Easy, 3);
            sittings.push_back(more);
            QCOMPARE(Skills(sittings).earnedLevel(), std::nullopt);
        }
    }

    void aFirstFindIsTheFirst()
    {
        const Sitting game = sitting(5, Technique::XWing, Showing::Slow, 2);
        const Sitting hinted = sitting(1, Technique::XWing, Showing::Helped);
        const Sitting found = sitting(1, Technique::XWing, Showing::Unaided);
        QCOMPARE(firstFindsIn(game, Skills({hinted, game})), std::vector{Technique::XWing});
        QVERIFY(firstFindsIn(game, Skills({found, game})).empty());
        QVERIFY(firstFindsIn(game, Skills({game}, Level::Master)).empty());
        QVERIFY(firstFindsIn(hinted, Skills({hinted})).empty());
    }
};

NONET_TEST(TestSkills)
#include "skills_test.moc"
