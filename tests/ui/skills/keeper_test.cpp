#include "core/logic/hint.h"
#include "core/skill/match.h"
#include "tests/core/review/simulated_player.h"
#include "tests/ui/support/player.h"
#include "ui/skills/skill_keeper.h"
#include "ui/skills/skill_map.h"

#include <QListWidget>
#include <QSignalSpy>

using namespace nonet;

class TestKeeper : public QObject {
    Q_OBJECT

    std::optional<test::Player> player_;
    std::optional<SkillKeeper> keeper_;

    GameStore& store() { return player_->desktop().store; }
    /// Beside the window's own, with which it shares the store.
    void makeKeeper()
    {
        Desktop& desktop = player_->desktop();
        keeper_.emplace(WindowContext{player_->window(), desktop.document, desktop.cards,
                                      desktop.session, desktop.store, desktop.settings});
    }
    void relaunch()
    {
        keeper_.reset();
        player_->relaunch();
        makeKeeper();
    }
    const Skills& skills()
    {
        bool isReady = false;
        keeper_->whenReady(*this, [&] { isReady = true; });
        if (!QTest::qWaitFor([&] { return isReady; }, 60'000))
            qFatal("The skills never came.");
        return keeper_->skills();
    }
    static Record gameFor(Technique technique, int seed, int digits = maxCells)
    {
        const Match match = matchFor(technique, seed).value();
        Record record = test::SimulatedPlayer(match.puzzle).advance(digits).record();
        record.details.level = match.level;
        return record;
    }
    /// Of a game that is played on the table.
    Debrief win(Technique technique, int seed)
    {
        player_->desktop().session.put(
            {.id = QString::number(seed), .record = gameFor(technique, seed)});
        return debrief();
    }
    Debrief debrief()
    {
        std::optional<Debrief> told;
        keeper_->debrief(*this, [&](const Debrief& debrief) { told = debrief; });
        skills();
        return told.value();
    }

private slots:
    void init()
    {
        player_.emplace(test::easyLine);
        makeKeeper();
    }
    void cleanup()
    {
        keeper_.reset();
        player_.reset();
    }

    void storedGamesAreReplayedOnceAndNotAtLaunch()
    {
        store().save({"old", gameFor(Technique::Pointing, 1)});
        player_->enter(Cell{}, 3);
        relaunch();
        QTest::qWait(100);
        QVERIFY(store().progress("evidence").result().empty());
        QVERIFY(skills().of(Technique::Pointing).isKnown());

        relaunch();
        QSignalSpy written(&store(), &GameStore::progressChanged);
        QVERIFY(skills().of(Technique::Pointing).isKnown());
        QCOMPARE(written.size(), 0);

        store().remove({"old"});
        QTRY_VERIFY(!keeper_->skills().of(Technique::Pointing).isKnown());
    }

    void looksBackOnlySoFar()
    {
        const Record record = gameFor(Technique::HiddenSingle, 1, 1);
        for (int number = 0; number < gamesLookedBackOn + 5; ++number)
            store().save({QString::number(number), record});
        // They are all one puzzle, so only one counts.
        const Skills& seen = skills();
        QCOMPARE(seen.of(Technique::HiddenSingle).inGames.found()
                     + seen.of(Technique::FullHouse).inGames.found(),
                 1);
        QCOMPARE(std::ssize(store().progress("evidence").result()), gamesLookedBackOn);
    }

    void anotherPersonsMovesAreNoEvidence()
    {
        player_->open(gameFor(Technique::Pointing, 1, 20));
        player_->open(gameFor(Technique::Pointing, 2));
        QCOMPARE(skills().of(Technique::HiddenSingle).mastery, Mastery::Unseen);
    }

    void aHintThatIsOnlyReadIsHelp()
    {
        player_->desktop().session.put(
            {.id = "game", .record = gameFor(Technique::NakedSingle, 1, 1)});
        const auto total = [this](Showing showing) {
            const Skills& seen = skills();
            int count = 0;
            for (const Technique technique : allTechniques())
                count += seen.of(technique).inGames[showing];
            return count;
        };
        test::Player::press(Qt::Key_H, Qt::ControlModifier);
        QTRY_COMPARE(player_->document().game().record().assists, 1);
        const Candidate digit =
            stepsToNextDigit(player_->document().game().position()).back().placed.front();
        player_->enter(digit.cell, digit.digit);
        QCOMPARE(total(Showing::Helped), 1);
        QCOMPARE(total(Showing::Unaided), 1);
    }

    void triesAndStatementsLast()
    {
        keeper_->stateLevel(Level::Medium);
        keeper_->recordTry(Technique::NakedPair, Showing::Helped);
        keeper_->recordTry(Technique::NakedPair, Showing::Unaided);
        keeper_->recordTry(Technique::NakedPair, Showing::Missed);
        relaunch();
        QVERIFY(skills().of(Technique::Claiming).isAssumed);
        QCOMPARE(keeper_->skills().of(Technique::NakedPair).mastery, Mastery::NeedsHint);
        QCOMPARE(keeper_->triesAt(Technique::NakedPair),
                 (std::vector{Showing::Helped, Showing::Unaided, Showing::Missed}));
    }

    void passesOverEntriesThatMakeNoSense()
    {
        const auto never = std::numeric_limits<qint64>::min();
        store().noteAll({{"try", "1", "{"},
                         {"try", "2", R"({"seen":{"no-such":[1],"x-wing":[-5,"a",{}]}})"},
                         {"try", "3", R"({"seen":{"pointing":[0,0,2000000000]}})", {}, never},
                         {"stated", {}, "wizard"}});
        QCOMPARE(skills().of(Technique::XWing).mastery, Mastery::Unseen);
        QCOMPARE(keeper_->skills().of(Technique::Pointing).mastery, Mastery::NeedsHint);
    }

    void aFirstFindAndTheNextLevelAreToldOnce()
    {
        const auto isFirst = [](const Debrief& debrief) {
            return std::ranges::count(debrief.firsts, Technique::Pointing) == 1;
        };
        QVERIFY(isFirst(win(Technique::Pointing, 1)));
        const Debrief second = win(Technique::Pointing, 2);
        QVERIFY(!isFirst(second));
        QCOMPARE(second.nextLevel, std::nullopt);
        QCOMPARE(win(Technique::Pointing, 3).nextLevel, Level::Advanced);
        QCOMPARE(debrief().nextLevel, Level::Advanced);
        relaunch();
        QCOMPARE(win(Technique::Pointing, 4).nextLevel, std::nullopt);
    }

    void dealsAPuzzleAtTheEdge()
    {
        keeper_->stateLevel(Level::Advanced);
        test::Player::press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(player_->document().record().details.level, Level::Master,
                                  60'000);
        QVERIFY2(player_->said().contains("X-wing", Qt::CaseInsensitive),
                 qPrintable(player_->said()));
    }

    void aLaterGameWinsOverTheWish()
    {
        test::Player::press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        player_->open({test::puzzleOf(test::mediumLine)});
        skills();
        QTest::qWait(200);
        QCOMPARE(player_->document().game().puzzle(), test::puzzleOf(test::mediumLine));
    }

    void theMapSpeaksAndTakesKeysAndClicks()
    {
        keeper_->recordTry(Technique::Pointing, Showing::Helped);
        SkillMap map(*keeper_);
        map.resize(700, 500);
        map.show();
        QVERIFY(QTest::qWaitForWindowActive(&map));
        skills();
        std::vector<Technique> chosen;
        connect(&map, &SkillMap::chosen, [&](Technique technique) { chosen.push_back(technique); });
        auto& tiles = *map.findChild<QListWidget*>();
        for (const int key :
             {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(&tiles, Qt::Key(key));
        QCOMPARE(chosen, (std::vector{Technique::NakedSingle, Technique::Pointing}));
        QCOMPARE(tiles.currentItem()->data(Qt::AccessibleTextRole), "Pointing: Needs a hint");
        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {},
                          tiles.visualItemRect(tiles.item(1)).center());
        QCOMPARE(chosen.back(), Technique::FullHouse);
    }
};

NONET_TEST(TestKeeper, QApplication)
#include "keeper_test.moc"
