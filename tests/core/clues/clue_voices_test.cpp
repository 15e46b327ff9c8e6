#include "core/logic/clues/reasoners.h"
#include "core/logic/finders.h"
#include "core/rules/rule.h"
#include "tests/core/clues/told_reasons.h"

using namespace nonet;

class TestClueVoices : public QObject {
    Q_OBJECT

private slots:
    void eachRuleSpeaksItsOwnWords_data()
    {
        using enum Technique;
        QTest::addColumn<QByteArray>("clues");
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<Technique>("technique");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* clues, const char* cells, Technique technique,
                            const char* words) {
            QTest::addRow("%s %s", clues, cells)
                << QByteArray(clues) << QByteArray(cells) << technique << words;
        };
        row("killer=10:0.1/4:1.2", "", ClueBounds,
            "The cage must come to 4. r1c2 and r1c3 must be 1, 2 or 3, since the rest of the cage "
            "comes to at least 1.");
        row("thermo=0.1.2.3.4.5.6", "r1c1=123 r1c2=234 r1c4=456 r1c5=567 r1c6=678 r1c7=789",
            ClueBounds,
            "r1c3 is cell 3 of the 7 on this thermometer, and must leave room for the others. So "
            "r1c3 must be 3, 4 or 5.");
        row("thermo=0.1.2", "r1c3=4", ClueBounds,
            "r1c2 is cell 2 of the 3 on this thermometer, and must leave room for the others. So "
            "r1c2 must be from 2 to 8. r1c3 is a 4. Each step back towards the bulb takes off at "
            "least 1. So r1c2 must be 2 or 3. r1c1 must be 1 or 2.");
        row("slow-thermo=2.12.21", "r2c4=7", ClueBounds,
            "r2c4 is a 7. Towards the tip the digits never fall. Nor can they stay the same "
            "between cells that share a row, column or box. So r3c4 must be 8 or 9. r2c4 is a 7. "
            "Back towards the bulb the digits never rise. So r1c3 must be at most 7.");
        row("arrow=1:0.1.2.11", "", ClueBounds,
            "The cells in box 1 cannot repeat a digit. The shaft comes to at least 6 (1+2+3). So "
            "r1c1 must be at least 6. The circle at r1c1 is at most 9. r1c2, r1c3 and r2c3 must be "
            "at most 6, since the rest of the shaft comes to at least 3 (1+2).");
        row("arrow=1:0.1.2", "r1c1=7 r1c2=3", ClueBounds,
            "The circle at r1c1 is a 7. r1c3 must be a 4, since r1c2 is a 3.");
        row("arrow=1:0.1.2", "r1c1=6 r1c2=12345 r1c3=12345", ClueFit,
            "The circle at r1c1 is a 6. The cells in row 1 cannot repeat a digit. That leaves only "
            "1+5 or 2+4 for the shaft. So r1c2 and r1c3 must be 1, 2, 4 or 5.");
        row("double-arrow=0.1.2.3", "r1c1=1 r1c4=4", ClueBounds,
            "The pair of circles comes to 5 (1+4). r1c2 and r1c3 must be at most 4, since the rest "
            "of the line between the circles comes to at least 1.");
        row("whispers=0.1", "", ClueLimit,
            "A whisper can never hold a 5: no digit is 5 away from that. So r1c1 and r1c2 cannot "
            "be a 5.");
        row("whispers=2.12.22", "r1c3=1234", HighLow,
            "Only a low digit and a high one are that far apart, so low and high take turns along "
            "the line. r1c3 can only be a low digit (1, 2, 3 or 4). Along the line from there, "
            "r2c4 is 1 step away and r3c5 is 2 steps away. So r2c4 must be a high digit "
            "(6, 7, 8 or 9). r3c5 must be a low digit (1, 2, 3 or 4).");
        row("whispers=0.1.2", "r1c1=12346789 r1c2=12346789 r1c3=12346789", HighLow,
            "r1c2 cannot be a 4: the neighbours on either side would both have to be a 9, but they "
            "share row 1. r1c2 cannot be a 6: the neighbours on either side would both have to be "
            "a 1, but they share row 1.");
        row("renban=0.1.2", "r1c1=12", ClueBounds,
            "The highest digit left for r1c1 is 2. A run of 3 digits reaches no more than 2 away "
            "from that. So r1c2 and r1c3 must be at most 4.");
        row("renban=0.1.2", "r1c1=1234689 r1c2=1234689 r1c3=1234689", ClueFit,
            "No cell of the line can still be 5 or 7. The run can only be 1–3 or 2–4. So r1c1, "
            "r1c2 and r1c3 must be 1, 2, 3 or 4.");
        row("nabner=0.1.2", "r1c1=5", ClueLimit,
            "r1c1 is a 5. No other cell of the line can be one higher or one lower. So r1c2 and "
            "r1c3 cannot be 4 or 6.");
        row("palindrome=2.12.22", "r1c3=1357 r3c5=2347", EqualCells,
            "r1c3 and r3c5 mirror each other on the line. r1c3 can only be 1, 3, 5 or 7. r3c5 can "
            "only be 2, 3, 4 or 7. Only 3 or 7 would fit both. So r1c3 and r3c5 must be 3 or 7.");
        row("between=0.1.2.3", "r1c1=5 r1c2=7", ClueBounds,
            "Nothing is lower than 1 or higher than 9, so those are never between the circles. So "
            "r1c3 must be from 2 to 8. r1c2 is a 7. The line holds a digit of 7 or more, so one "
            "circle must be above 7. r1c1 is a 5. That is too small, so the other circle must be "
            "that one. So "
            "r1c4 must be 8 or 9. Neither circle can be below 5 or above 9, and the "
            "line stays between them. So r1c3 must be 6, 7 or 8.");
        row("lockout=0.1.2", "r1c1=2 r1c3=7", ClueBounds,
            "r1c1 is a 2. r1c3 is a 7. The range of the diamonds is sure to take in 2, 3, 4, 5, 6 "
            "and 7. So r1c2 must be 1, 8 or 9.");
        row("region-sum=0.1.2.3", "", ClueBounds,
            "The one-cell piece at r1c4 is at most 9. The cells in row 1 cannot repeat a digit. "
            "r1c1, r1c2 and r1c3 must be at most 6, since the rest of the piece in box 1 comes to "
            "at least 3 (1+2). The piece in box 1 comes to at least 6 (1+2+3). So r1c4 must be at "
            "least 6.");
        row("zipper=0.1.2", "r1c2=7 r1c1=3", ClueBounds,
            "The middle cell at r1c2 is a 7. r1c3 must be a 4, since its partner at r1c1 is a 3.");
        row("entropic=0.1.2.3", "r1c1=123", Bands,
            "Low, middle and high each come round at every third cell, and nowhere between. r1c1 "
            "can "
            "only be a low digit (1, 2 or 3). Along the line from there, r1c2 is 1 step away, r1c3 "
            "is 2 steps away and r1c4 is 3 steps away. So r1c2 and r1c3 cannot be a low digit (1, "
            "2 or 3). "
            "r1c4 must be a low digit (1, 2 or 3).");
        row("modular=0.1.2.3", "r1c1=147", Bands,
            "Each remainder comes round at every third cell, and nowhere between. r1c1 can only be "
            "a digit with remainder 1 (1, 4 or 7). Along the line from there, r1c2 is 1 step away, "
            "r1c3 is 2 steps away and r1c4 is 3 steps away. So r1c2 and r1c3 cannot be a digit "
            "with "
            "remainder 1 (1, 4 or 7). r1c4 must be a digit with remainder 1 (1, 4 or 7).");
        row("parity-line=0.1.2", "r1c1=135", Parity,
            "r1c1 can only be an odd digit. Along the line from there, r1c2 is 1 step away and "
            "r1c3 is 2 steps away. So r1c2 must be an even digit. r1c3 must be an odd "
            "digit.");
        row("kropki=0.2:0.1", "", ClueLimit,
            "This dot can never touch 5, 7 or 9: multiplying or dividing that by 2 gives no digit. "
            "So r1c1 and r1c2 cannot be 5, 7 or 9.");
        row("kropki=1.1:0.1", "r1c1=4", ClueLimit,
            "r1c1 is a 4. The digit across the dot is 1 higher or 1 lower. So r1c2 must be 3 or "
            "5.");
        row("kropki=1.1:0.1", "r1c1=2468", Parity,
            "r1c1 can only be 2, 4, 6 or 8. That is an even digit, which can only be paired with "
            "an odd digit here. So r1c2 must be an odd digit.");
        row("kropki=1.1:0.1", "r1c1=1234579 r1c2=1237", ClueFit,
            "With a 7 at r1c2, r1c1 would have to be 6 or 8, which it can no longer be. So r1c2 "
            "cannot be a 7. r1c2 can only be 1, 2 or 3. The digit across the dot is 1 higher or 1 "
            "lower. So r1c1 must be 1, 2, 3 or 4.");
        row("negative-ratio", "r1c1=4", ClueLimit,
            "r1c1 is a 4. With 2 or 8 beside it, there would have to be a black dot. So r1c2 and "
            "r2c1 cannot be 2 or 8.");
        row("non-consecutive", "r1c1=45", ClueFit,
            "r1c1 can only be 4 or 5. Whichever it is, 4 or 5 beside it would repeat it or be "
            "consecutive with it. So r1c2 and r2c1 cannot be 4 or 5.");
        row("xv=10:0.1", "r1c1=3", ClueLimit,
            "r1c1 is a 3. The digit on the other side makes up the rest of the 10. So r1c2 must be "
            "a 7.");
        row("negative-xv", "r1c1=3", ClueLimit,
            "r1c1 is a 3. With 2 or 7 beside it, there would have to be an X or a V. So r1c2 and "
            "r2c1 cannot be 2 or 7.");
        row("greater-than=0.1", "r1c1=345", ClueBounds,
            "The highest digit left for r1c1 is 5. The cell at the point of the sign is lower than "
            "that. So r1c2 must be at most 4.");
        row("quadruple=1.2.3:0.1.9.10", "r1c1=7", ClueLimit,
            "This quadruple still needs a 1, a 2 and a 3, and has only just enough places for "
            "them: r1c2, r2c1 and r2c2. So r1c2, r2c1 and r2c2 must be 1, 2 or 3.");
        row("odd-even=0:0", "", ClueLimit,
            "There is such a square at r1c1. So r1c1 must be an even digit.");
        row("pencil-marks=2.5.7:0", "", ClueLimit, "So r1c1 must be 2, 5 or 7.");
        row("maximum=0", "r1c2=6", ClueBounds,
            "r1c1 is at most 9. The cells that its arrows point at are lower than that. So r2c1 "
            "must be at most 8. r1c2 is a 6. The maximum cell beside it is higher than that. So "
            "r1c1 must be 7, 8 or 9.");
        row("minimum=0", "r1c1=6", ClueBounds,
            "r1c1 is a 6. The cells that its arrows come from are higher than that. So r1c2 and "
            "r2c1 must be 7, 8 or 9.");
        row("clone=0.40", "r1c1=4", ClueLimit,
            "r1c1 is a 4. r5c5 is its copy in the other clone. So r5c5 must be a 4.");
        row("extra-region=0.10.20.30.40.50.60.70.80",
            "r1c1=1 r2c2=2 r3c3=3 r4c4=4 r5c5=5 r6c6=6 r7c7=78 r8c8=78", ClueFit,
            "This region has a cell for every digit, so one of them holds a 9. Only one of those "
            "cells can still be a 9. So r9c9 must be a 9.");
        row("column-indexer=0", "r1c1=5", ClueLimit,
            "r1c1 says where the 1 of row 1 goes. r1c1 is a 5. So r1c5 must be a 1.");
        row("row-indexer=0", "r5c1=1", ClueLimit,
            "r1c1 says where the 1 of column 1 goes. r5c1 is a 1. So r1c1 must be a 5.");
        row("box-indexer=0", "r1c2=23 r1c3=45", ClueFit,
            "r1c1 says where the 1 of box 1 goes. r1c2 and r1c3 can no longer be a 1. So r1c1 "
            "cannot be 2 or 3.");
        row("little-killer=7:2.10.18", "", ClueBounds,
            "The diagonal must come to 7. The cells in box 1 cannot repeat a digit. r1c3, r2c2 and "
            "r3c1 must be at most 4, since the rest of the diagonal comes to at least 3 (1+2).");
        row("sandwich=35:0.1.2.3.4.5.6.7.8", "", SandwichEnds,
            "To make 35, the number of cells between them must be 7. Fewer would make at most 33. "
            "The 1 and the 9 can then only stand in r1c1 and r1c9, in one order or the other. So "
            "r1c1 and r1c9 must be 1 or "
            "9. r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8 cannot be 1 or 9.");
        row("sandwich=7:0.1.2.3.4.5.6.7.8", "r1c1=1 r1c4=9", ClueFit,
            "r1c1 is a 1. r1c4 is a 9. To make 7, the filling can only be 2+5 or 3+4. So r1c2 and "
            "r1c3 must be 2, 3, 4 or 5.");
        row("x-sum=20:0.1.2.3.4.5.6.7.8", "", ClueBounds,
            "With 1 or 2 first, the sum would be at most 11. With 6, 7, 8 or 9 first, the sum "
            "would be at least 21. So r1c1 must be 3, 4 or 5.");
        row("x-sum=8:0.1.2.3.4.5.6.7.8", "r1c1=3", ClueFit,
            "r1c1 is a 3. The first digit and the others that it counts must make 8, which leaves "
            "only 3+1+4. So r1c2 and r1c3 must be 1 or 4. r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9 "
            "cannot be 1 or 4, which the sum uses up.");
        row("skyscraper=4:0.1.2.3.4.5.6.7.8", "", ClueBounds,
            "For 4 to be seen, the first can be at most 6: a taller one would leave too few that "
            "are taller still. That limit rises by one with each cell further in, as one more can "
            "be seen in front of it. So r1c1 must be at most 6. r1c2 must be at most 7. r1c3 must "
            "be at most 8.");
        row("skyscraper=2:0.1.2.3.4.5.6.7.8", "r1c9=9", ClueFit,
            "r1c9 is a 9. With 1, 2, 3, 4, 5, 6 or 7 at r1c1, at least 3 would be seen: the one in "
            "r1c1 (from 1 to 7), the 8 and the 9. That is too many, so r1c1 cannot be 1, 2, 3, 4, "
            "5, 6 or 7.");
        row("skyscraper=3:0.1.2.3.4.5.6.7.8", "r1c1=17 r1c2=1234 r1c3=1234 r1c4=9", ClueFit,
            "r1c4 is a 9. r1c2 and r1c3 can only be 1, 2, 3 or 4. With a 7 at r1c1, at most 2 "
            "could be seen: the 7 and the 9. That is too few, so r1c1 cannot be a 7.");
        row("skyscraper=2:0.1.2.3.4.5.6.7.8", "r1c1=4 r1c2=27 r1c5=9", ClueFit,
            "r1c5 is a 9. With a 7 at r1c2, at least 3 would be seen: the 4, the 7 and the 9. That "
            "is too many, so r1c2 cannot be a 7.");

        row("sandwich=22:0.1.2.3.4.5.6.7.8", "", SandwichEnds,
            "To make 22, the number of cells between them must be 4 or 5. Fewer would make at most "
            "21, and more at least 27. r1c5 cannot be 1 or 9: the other end of the sandwich would "
            "lie outside the grid.");
        row("sandwich=22:0.1.2.3.4.5.6.7.8", "r1c5=2345678 r1c9=2345678", SandwichEnds,
            "To make 22, the number of cells between them must be 4 or 5. Fewer would make at most "
            "21, and more at least 27. In row 1, the 1 and 9 can only be in r1c1, r1c2, r1c3, "
            "r1c4, r1c6, r1c7 and r1c8. r1c4 cannot be 1 or 9: at the right distance, in r1c9, "
            "there is no room for the other end.");
        row("slow-thermo=2.12", "r1c3=7", ClueBounds,
            "r1c3 is a 7. Towards the tip the digits never fall. So r2c4 must be 7, 8 or 9.");
        row("non-consecutive", "r1c1=4", ClueLimit,
            "r1c1 is a 4. A cell beside it can be neither one higher nor one lower. So r1c2 and "
            "r2c1 cannot be 3 or 5.");
        row("non-consecutive+kropki=1.1:79.80", "r1c1=4", ClueLimit,
            "r1c1 is a 4. Where no dot joins them, a cell beside it can be neither one higher nor "
            "one lower. So r1c2 and r2c1 cannot be 3 or 5.");
        row("entropic=0.1.2.3", "r1c1=5", ClueLimit,
            "r1c1 is a 5. That is a middle digit (4, 5 or 6), and any three successive cells have "
            "only one of that kind. So r1c2 and r1c3 cannot be 4 or 6. r1c1 is a 5. That is a "
            "middle digit (4, 5 or 6), and its kind comes round again at every third cell. So r1c4 "
            "must be 4 or 6.");
        row("disjoint", "r1c1=1 r1c4=2 r1c7=3 r4c1=4 r4c4=5 r4c7=6 r7c1=78 r7c4=78", ClueFit,
            "Each box has one cell at this place, so between them they hold every digit, and one "
            "of them is a 9. Only one of those cells can still be a 9. So r7c7 must be a 9.");
    }

    void eachRuleSpeaksItsOwnWords()
    {
        QFETCH(QByteArray, clues);
        QFETCH(QByteArray, cells);
        QFETCH(Technique, technique);
        const Position position = test::positionWith(clues, cells);
        const std::optional<Step> step = firstStep(position, technique);
        QVERIFY(step);

        QTEST(test::reasonsFor(*step, position), "words");
    }

    void everyRuleHasItsRowAndTheWordsThatItsIdeasCallFor()
    {
        using namespace reasons;
        for (const Rule* rule : allRules()) {
            const RuleIdeas& row = ideasFor(rule->kind);
            QCOMPARE(row.rule, rule->kind.id);
            const Voice& voice = voiceOf({&rule->kind});
            const std::vector<std::pair<Reasoner, bool>> hasWords{
                {digitsWithoutPartner, voice.lonely != nullptr},
                {partnersOfFilled, voice.partner != nullptr},
                {partners, voice.partner != nullptr},
                {equalCells, voice.equal != nullptr},
                {higherAndLower, voice.above && voice.below},
                {rising, voice.above && voice.below && voice.places},
                {sumBounds, voice.side != nullptr},
                {sumWays, voice.side != nullptr},
                {dotParity, voice.kind != nullptr},
                {highAndLow, voice.kind && voice.turns},
                {oddAndEven, voice.kind != nullptr},
                {thirds, voice.kind && voice.turns},
                {onlyPlaces, voice.needs != nullptr}};
            for (const auto& [reason, isVoiced] : hasWords)
                QVERIFY2(isVoiced || std::ranges::count(row.ideas, reason, &Idea::reason) == 0,
                         row.rule.data());
        }
    }
};

NONET_TEST(TestClueVoices)
#include "clue_voices_test.moc"
