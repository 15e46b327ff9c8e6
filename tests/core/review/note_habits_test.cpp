// Whole games by players who keep notes in different ways.

#include "core/explain/hints/hint_script.h"
#include "core/explain/review/moment_words.h"
#include "core/generate/generate.h"
#include "tests/support/games.h"
#include "tests/support/note_keeper.h"
#include "tests/support/test.h"

#include <map>

using namespace nonet;

class TestNoteHabits : public QObject {
    Q_OBJECT

    using NoteKeeper = test::NoteKeeper;
    using Way = NoteKeeper::Way;

    static Puzzle puzzleFor(int seed)
    {
        return generate({.shape = Shape::classic(9),
                         .level = seed % 2 == 0 ? Level::Advanced : Level::Medium,
                         .seed = static_cast<std::uint64_t>(seed)})
            ->puzzle;
    }

    static int gameCount()
    {
        return 2 * std::max(1, qEnvironmentVariableIntValue("NONET_TEST_SCALE"));
    }

    static QString wordsOf(std::span<const Slide> slides)
    {
        QString words;
        for (const Slide& slide : slides) {
            for (const Paragraph& paragraph : slide.page.paragraphs)
                words += textOf(paragraph) + u'\n';
        }
        return words;
    }

    static QString hintFor(const Game& game)
    {
        QString words;
        for (const HintStep& step : HintScript(*scriptHint(game)).steps)
            words += wordsOf(std::span(step.slides).subspan(1));
        return words;
    }

    static Game withoutNotes(const Game& game)
    {
        Game bare(game.puzzle());
        for (const TimedMove& timed : game.record().moves) {
            const auto* write = std::get_if<moves::Write>(&timed.move);
            if (write ? write->layer == Layer::Value
                      : std::holds_alternative<moves::Hint>(timed.move))
                bare.play(timed.move);
        }
        return bare;
    }

    /// As another program's save would bring it: the board, without the moves.
    static Game imported(const Game& game)
    {
        moves::Import progress;
        for (const Cell cell : Position(game.puzzle()).emptyCells().toVector()) {
            const CellState& state = game.board()[cell];
            if (state.value != noDigit)
                progress.values.push_back({cell, state.value});
            for (const Digit digit : state.centre)
                progress.centre.push_back({cell, digit});
        }
        Game copy(game.puzzle());
        copy.play(std::move(progress));
        return copy;
    }

    static QString wrongGuessIn(const Game& game, const NoteKeeper& player)
    {
        const NoteReading notes = readNotes(game, NoteHabit::Judged);
        if (!mistakesOn(notes.board, player.solution()).empty())
            return "a mistake that is none";
        const Position taken = correctedPosition(game, {Solvability::One, player.solution()});
        const Position bare = withoutNotes(player.game()).position();
        for (const Cell cell : bare.emptyCells()) {
            for (const Digit digit : bare.candidates(cell) - taken.candidates(cell)) {
                if (!player.hasRuledOut({cell, digit}))
                    return "an elimination that nobody made";
            }
        }
        return {};
    }

    static QString faultOf(const NoteKeeper& player, Way way)
    {
        const Game& game = player.game();
        if (QString fault = wrongGuessIn(game, player); !fault.isEmpty())
            return fault;
        // Without the moves, notes in every cell look like a grid of candidates. The card then
        // asks.
        const Game copy = imported(game);
        const auto isBlank = [](const CellState& state) {
            return state.value == noDigit && state.centre.empty();
        };
        if (const QString fault = wrongGuessIn(copy, player); !fault.isEmpty()) {
            const Diagnosis diagnosis = *diagnose(copy);
            const bool isSilent = !diagnosis.mistakes.empty()
                && noteDoubtOf(copy, diagnosis) != NoteDoubt::TakenAsComplete;
            if (isSilent || std::ranges::any_of(game.board(), isBlank))
                return fault + ", once imported";
        }
        const std::optional<Candidate> struck = player.justStruck();
        if (!struck || !game.position().has(*struck))
            return {};
        // A cell's only two candidates cannot be told from box notes around them, nor from a note
        // and a slip that is taken straight back.
        const bool wasPair = game.board()[struck->cell].centre.isSingle();
        const Move writing = moves::Write{Layer::Centre, {struck->cell}, struck->digit};
        const bool isUnclear = way == Way::BoxesAndSomeFull
            || game.record().moves.at(game.movesPlayed() - 2).move == writing;
        return wasPair && isUnclear ? "" : "a strike is overlooked";
    }

private slots:
    void nothingIsRuledOutThatNobodyRuledOut_data() { NoteKeeper::addRows(); }

    void nothingIsRuledOutThatNobodyRuledOut()
    {
        QFETCH(Way, way);
        QStringList faults;
        for (int seed = 0; seed < gameCount(); ++seed) {
            NoteKeeper player(puzzleFor(seed), way, seed);
            player.play([&] {
                if (const QString fault = faultOf(player, way); !fault.isEmpty()) {
                    faults << QString("seed %1, move %2: %3")
                                  .arg(seed)
                                  .arg(player.game().movesPlayed())
                                  .arg(fault);
                }
            });
        }
        QVERIFY(test::isFaultless(faults));
    }

    void sparseNotesGetTheHintThatNoNotesGet_data()
    {
        QTest::addColumn<Way>("way");
        QTest::newRow("two places in a box") << Way::Boxes;
        QTest::newRow("lone reminders") << Way::LoneReminders;
    }

    void sparseNotesGetTheHintThatNoNotesGet()
    {
        QFETCH(Way, way);
        for (int seed = 0; seed < gameCount(); ++seed) {
            NoteKeeper player(puzzleFor(seed), way, seed);
            player.play([&] {
                if (player.game().movesPlayed() % 3 == 0)
                    QCOMPARE(hintFor(player.game()), hintFor(withoutNotes(player.game())));
            });
        }
    }

    void theReviewAgreesWithTheHints_data() { NoteKeeper::addRows(); }

    void theReviewAgreesWithTheHints()
    {
        QFETCH(Way, way);
        NoteKeeper player(puzzleFor(0), way, 1);
        std::map<int, QString> hints;
        player.play([&] {
            if (player.game().movesPlayed() % 9 == 0 && !player.game().isFinished())
                hints[player.game().movesPlayed()] = hintFor(player.game());
        });
        const Review review = *reviewOf(player.game().record());
        QVERIFY(std::ranges::all_of(review.standings, &Standing::isFlawless));
        QVERIFY(hints.size() >= 5);
        for (const auto& [turn, hint] : hints) {
            const Moment moment{.kind = Moment::Kind::Stall, .turn = turn + 1, .faced = turn};
            QCOMPARE(wordsOf(slidesOfWayOn(review, moment, Notation::Words)), hint);
        }
    }

    void theReviewFollowsTheHabitThroughAnUndo()
    {
        Game game(test::puzzleOf(test::mediumLine));
        const Grid solution = test::solutionOf(game.puzzle());
        const Cell cell = game.position().emptyCells().first();
        game.play(moves::FillNotes{});
        game.undo();
        game.play(moves::Write{Layer::Centre, {cell}, solution[cell]});
        game.play(moves::Write{Layer::Centre, {cell}, static_cast<Digit>(solution[cell] % 9 + 1)});
        game.play(moves::Erase{Layer::Centre, {cell}, solution[cell]});
        QVERIFY(reviewOf(game.record())->standings.back().isFlawless());
        QVERIFY(reviewOf(game.record(), {}, {}, NoteHabit::Complete)
                    ->standings.back()
                    .wrongNotes.has(cell));
    }
};

NONET_TEST(TestNoteHabits)
#include "note_habits_test.moc"
