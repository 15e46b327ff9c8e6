#include "core/logic/hint.h"
#include "core/skill/match.h"
#include "core/skill/witness.h"
#include "tests/core/review/simulated_player.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

/// Each game is played up to the point where only an X-wing gives a digit.
class TestWitness : public QObject {
    Q_OBJECT

    std::optional<test::SimulatedPlayer> player_;
    std::optional<test::SimulatedPlayer> beforeFish_;
    std::vector<Step> way_;
    Candidate digit_;
    Candidate wrong_;

    static Showings once(Showing showing)
    {
        Showings seen;
        ++seen[showing];
        return seen;
    }
    Showings fish(const Glimpses& glimpses = {}, int assists = 0) const
    {
        Record record = player_->record();
        record.assists += assists;
        return witness(record, glimpses).showings[Technique::XWing];
    }
    int made() const { return movesMadeIn(player_->record()); }

private slots:
    void initTestCase()
    {
        beforeFish_.emplace(matchFor(Technique::XWing, 1).value().puzzle);
        Position position = beforeFish_->game().position();
        for (;;) {
            const std::vector<Step> steps = stepsToNextDigit(position, {Technique::HiddenQuad});
            if (steps.empty())
                break;
            beforeFish_->think(5).enter(steps.back().placed.front());
            position.place(steps.back().placed.front());
        }
        way_ = stepsToNextDigit(position, {Technique::XWing});
        QVERIFY(!way_.empty());
        digit_ = way_.back().placed.front();
        wrong_ = {digit_.cell, position.candidates(digit_.cell).without(digit_.digit).first()};
    }

    void init() { player_ = beforeFish_; }

    void aDigitThatNeedsItIsEvidence()
    {
        QCOMPARE(fish(), Showings());
        player_->think(60).enter(digit_);
        QCOMPARE(fish(), once(Showing::Unaided));
    }

    void aLongSearchIsSlow()
    {
        player_->think(1200).enter(digit_);
        QCOMPARE(fish(), once(Showing::Slow));
    }

    void writingNotesIsNotSearching()
    {
        for (int notes = 0; notes < 100; ++notes) {
            player_->think(2).play(moves::Write{Layer::Corner, {digit_.cell}, 1});
            player_->think(2).play(moves::Erase{Layer::Corner, {digit_.cell}, 1});
        }
        player_->think(60).enter(digit_);
        QCOMPARE(fish(), once(Showing::Unaided));
    }

    void aDigitCountsOnce()
    {
        player_->think(60).enter(digit_).undo().play(moves::FillNotes{}).think(5).enter(digit_);
        QCOMPARE(fish(), once(Showing::Unaided));
    }

    void aHintIsHelp()
    {
        for (const Step& step : way_)
            player_->think(8).play(moves::Hint{step.placed, step.removed});
        QCOMPARE(fish({}, 1), once(Showing::Helped));
    }

    void aHintThatIsTypedInIsHelpToo()
    {
        const Glimpses glimpses{.hints = {made()}};
        QCOMPARE(fish(glimpses, 1), once(Showing::Helped));
        player_->think(20).enter(digit_);
        QCOMPARE(fish(glimpses, 1), once(Showing::Helped));
    }

    void aHintThatLeftNoTraceCastsDoubt()
    {
        player_->think(20).enter(digit_);
        QCOMPARE(fish({}, 1), once(Showing::Guessed));
    }

    void aTrialIsWeak()
    {
        player_->checkpoint().think(20).enter(digit_);
        QCOMPARE(fish(), once(Showing::Guessed));
    }

    void theSecondGuessIsWeak()
    {
        player_->think(20).enter(wrong_).think(1).enter(digit_);
        Showings expected = once(Showing::Missed);
        ++expected[Showing::Guessed];
        QCOMPARE(fish(), expected);
    }

    void mostLuckyDigitsAreWeak()
    {
        const CellSet empty = player_->game().position().emptyCells();
        int finds = 0;
        for (const Cell cell : empty) {
            init();
            player_->think(20).enter({cell, player_->solution()[cell]});
            const Sitting sitting = witness(player_->record());
            finds += std::ranges::any_of(sitting.showings, [](const auto& each) {
                return each.first >= Technique::XWing && each.second.found() > 0;
            });
        }
        QVERIFY(finds > 0);
        QCOMPARE_LT(finds * 4, empty.count());
    }

    void givenAwayDigitsAreNothing()
    {
        const Sitting before = witness(player_->record());
        const Glimpses glimpses{.steps = made()};
        player_->finish();
        QCOMPARE(witness(player_->record(), glimpses), before);
        init();
        player_->think(5).play(moves::Solve{player_->solution()}).undo().finish();
        QCOMPARE(witness(player_->record()), before);
    }

    void helpAfterTheStepsCastsNoDoubtOnEarlierFinds()
    {
        player_->think(20).enter(digit_);
        const Glimpses glimpses{.hints = {made(), made() + 1}, .steps = made()};
        player_->finish();
        QCOMPARE(fish(glimpses, 2), once(Showing::Unaided));
    }

    void importedWorkIsNothing()
    {
        Position position = player_->game().position();
        for (const Step& step : std::span(way_).first(way_.size() - 1))
            apply(step, position);
        player_.emplace(position.puzzle());
        player_->think(1).play(importOf(position));
        QCOMPARE(witness(player_->record()), Sitting());
        player_->think(5).enter(digit_);
        QCOMPARE(fish(), Showings());
    }

    void aSlipIsNoMiss()
    {
        for (const int seconds : {2, 30}) {
            test::SimulatedPlayer player(test::puzzleOf(test::easyLine));
            player.think(5).enter(player.temptation()).think(seconds);
            player.play(moves::Erase{Layer::Value, {Cell{}}}).finish();
            int missed = 0;
            for (const auto& [technique, seen] : witness(player.record()).showings)
                missed += seen[Showing::Missed];
            QCOMPARE(missed, seconds == 2 ? 0 : 1);
        }
    }

    void aWinIsWholeAndUnaided()
    {
        const auto won = [this](int assists) {
            Record record = player_->record();
            record.details.level = Level::Master;
            record.assists = assists;
            return witness(record).levelWon;
        };
        QCOMPARE(won(0), std::nullopt);
        player_->finish();
        QCOMPARE(won(0), Level::Master);
        QCOMPARE(won(1), std::nullopt);
        init();
        player_->think(9).enter(wrong_).undo().finish();
        QCOMPARE(won(0), std::nullopt);
    }

    void needsAClockAndOneSolution()
    {
        QCOMPARE(witness(test::SimulatedPlayer(test::puzzleOf(test::easyLine)).finish(0).record()),
                 Sitting());
        Record loose = test::SimulatedPlayer(test::puzzleOf(test::easyLine)).finish().record();
        QVERIFY(witness(loose) != Sitting());
        loose.puzzle = emptyPuzzle(loose.puzzle.shape);
        QCOMPARE(witness(loose), Sitting());
    }

    void noGameCountsMoreDigitsThanItHas()
    {
        const Puzzle puzzle = test::puzzleOf(test::mediumLine);
        Random random(5);
        for (int round = 0; round < 20; ++round) {
            const Record record = round % 2 ? test::humanGame(puzzle, random)
                                            : test::randomGame(puzzle, 80, random).record();
            int singles = 0;
            for (const auto& [technique, seen] : witness(record).showings)
                singles += technique <= Technique::NakedSingle ? seen.found() : 0;
            QCOMPARE_LE(singles, Position(puzzle).emptyCells().count());
        }
    }
};

NONET_TEST(TestWitness)
#include "witness_test.moc"
