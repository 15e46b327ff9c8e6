#include "core/explain/review/moment_words.h"
#include "core/explain/review/summary_words.h"
#include "core/explain/review/turn_words.h"
#include "tests/core/review/simulated_player.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;
using namespace std::chrono_literals;

namespace {

QString spoken(const std::vector<Paragraph>& paragraphs)
{
    QStringList texts;
    for (const Paragraph& paragraph : paragraphs)
        texts.append(textOf(paragraph));
    return texts.join(u'\n').replace(QChar::Nbsp, u' ');
}

QString summaryFor(const SimulatedPlayer& player)
{
    return spoken(summaryOf(*reviewOf(player.record())));
}

} // namespace

class ReviewWordsTest : public QObject {
    Q_OBJECT

private slots:
    void wordsTimes_data()
    {
        QTest::addColumn<int>("milliseconds");
        QTest::addColumn<QString>("words");
        QTest::newRow("a blink") << 200 << "1 s";
        QTest::newRow("a minute") << 60'700 << "1 min";
        QTest::newRow("minutes") << 200'000 << "3 min 20 s";
        QTest::newRow("hours") << 3'900'000 << "1 h 5 min";
    }

    void wordsTimes()
    {
        QFETCH(int, milliseconds);
        QFETCH(QString, words);
        QCOMPARE(timeSpan(Milliseconds(milliseconds)).replace(QChar::Nbsp, u' '), words);
    }

    void describesMoves_data()
    {
        QTest::addColumn<Move>("move");
        QTest::addColumn<QString>("words");
        const std::vector first{toCell(0)};
        const auto row = [](const char* words, const Move& move) {
            QTest::newRow(words) << move << words;
        };
        row("You put an 8 in r1c1.", moves::Write{Layer::Value, first, 8});
        row("You noted a 3 in r1c1 and r1c2.",
            moves::Write{Layer::Corner, {toCell(0), toCell(1)}, 3});
        row("You coloured r1c1.", moves::Write{Layer::Colour, first, 1});
        row("You cleared r1c1.", moves::Erase{Layer::Value, first});
        row("You cleared the notes in r1c1.", moves::Erase{Layer::Centre, first});
        row("You took the 3 out of the notes in r1c1.", moves::Erase{Layer::Centre, first, 3});
        row("A hint put a 3 in r1c1.", moves::Hint{.placed = {{toCell(0), 3}}});
        row("You drew a weak link.",
            moves::Link{{toCell(0), 3}, {toCell(1), 3}, LinkStrength::Weak});
        row("You drew a line.", moves::Line{{toCell(0), toCell(1)}, 2});
        row("You struck out a combination.", moves::Strike{{first, {3}}});
        row("You started again.", moves::Restart{});
    }

    void describesMoves()
    {
        QFETCH(Move, move);
        QFETCH(QString, words);
        Record record{.puzzle = puzzleOf(easyLine), .moves = {{move}}};
        QCOMPARE(describeTurn(*History::of(record), 1, Notation::Expert), words);
        record.moves[0].at = 4s;
        QCOMPARE(describeTurn(*History::of(record), 1, Notation::Expert),
                 words + " That took 4\u00a0s.");
    }

    void showsTheWayToTheNextDigit()
    {
        SimulatedPlayer player(puzzleOf(mediumLine));
        const Review review =
            *reviewOf(player.advanceBySingles().advance(1, 125).finish().record());
        const Moment& stall = review.moments.at(0);
        QVERIFY(
            spoken(storyOf(review, stall, Notation::Words))
                .startsWith(
                    "You went 2 min 5 s without placing a digit. You usually needed about 5 s."));
        const std::vector<Slide> slides = slidesOfWayOn(review, stall, Notation::Words);
        QCOMPARE(slides.front().technique, Technique::Pointing);
        QVERIFY(slides.back().technique <= Technique::NakedSingle);
        QVERIFY(slides.front().position->values()
                == valuesOf(review.history.boardAfter(stall.faced)));
    }

    void saysWhyAMoveIsWrongWithoutPreamble()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        const Review review =
            *reviewOf(player.enter({toCell(0), 1}).think(9).undo().finish().record());
        const auto slides = slidesOfRefutation(review, review.moments.at(0), Notation::Expert);
        QCOMPARE(slides.size(), 1U);
        QCOMPARE(spoken(slides[0].page.paragraphs),
                 "Row 1 has its 1 in r1c3, and cannot have another.");
    }

    void summaryIsHonest()
    {
        const SimulatedPlayer fresh(puzzleOf(mediumLine));
        const auto player = [&] { return SimulatedPlayer(fresh); };
        QVERIFY(summaryFor(player().finish()).endsWith("nothing held you up. Well played!"));
        QVERIFY(summaryFor(player().finish(0)).contains("Without times"));
        QVERIFY(summaryFor(player().think(2).play(moves::Solve{fresh.solution()}))
                    .contains("little of your own"));
        QVERIFY(summaryFor(player().advanceBySingles().advance(1, 127).finish())
                    .endsWith("would have saved you about 2 min."));
        QVERIFY(summaryFor(player().advanceBySingles().play(moves::Solve{fresh.solution()}))
                    .contains("would have helped most: Pointing"));
    }

    void aLookAtTheSolutionIsNoSlip()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        player.play(moves::FillNotes{}).play(moves::Solve{player.solution()}).undo().finish();
        const QString summary = summaryFor(player);
        QVERIFY2(summary.contains("You looked at some help") && !summary.contains("slip"),
                 qPrintable(summary));
    }

    void hasWordsForAnyGame()
    {
        int moments = 0;
        for (const std::string_view line :
             {easyLine, looseLine, impossibleLine, {"1..............."}}) {
            for (int seed = 0; seed < 6; ++seed) {
                Random random(seed);
                const Review review = *reviewOf(randomGame(puzzleOf(line), 60, random).record());
                QStringList texts{spoken(overviewOf(review)), spoken(summaryOf(review))};
                for (int turn = 0; turn <= review.history.size(); ++turn) {
                    texts.append(describeTurn(review.history, turn, Notation::Words));
                    if (turn > 0 && review.history.turn(turn).isEntry())
                        QVERIFY(!markTurn(review, turn).frames.empty());
                }
                for (const Moment& moment : review.moments) {
                    ++moments;
                    texts.append(spoken(storyOf(review, moment, Notation::Words)));
                    texts.append(spoken(
                        slidesOfWayOn(review, moment, Notation::Words).at(0).page.paragraphs));
                    if (moment.isWrong())
                        texts.append(spoken(slidesOfRefutation(review, moment, Notation::Words)
                                                .at(0)
                                                .page.paragraphs));
                }
                for (const QString& text : texts)
                    QVERIFY2(!text.isEmpty() && !text.contains(u'%') && !text.contains(u'<'),
                             qPrintable(text));
            }
        }
        QVERIFY(moments > 50);
    }
};

NONET_TEST(ReviewWordsTest)
#include "words_test.moc"
