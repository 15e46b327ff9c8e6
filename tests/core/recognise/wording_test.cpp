#include "core/recognise/text/passages.h"
#include "core/rules/rule.h"
#include "tests/support/test.h"

namespace nonet::test {

class SettersWordsTest : public QObject {
    Q_OBJECT

    /// "whispers 4" for a passage that is understood, with "?" for one in doubt and "!" for an
    /// alien.
    static QString digestOf(const QString& text)
    {
        QStringList parts;
        for (const recognition::Passage& passage : recognition::readRulesText(text, 9).passages) {
            for (const auto& [meaning, number] : passage.said) {
                if (passage.grasp <= recognition::Grasp::Loose)
                    parts << meaning->rule
                            + (number ? QStringLiteral(" %1").arg(*number) : QString());
            }
            if (passage.grasp > recognition::Grasp::Loose)
                parts << (passage.grasp == recognition::Grasp::Alien ? "!" : "?");
        }
        return parts.join(", ");
    }

private slots:
    void readsSentences_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("digest");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"Classic sudoku rules. Have fun!", ""},
            {"Put 1 to 9 once in every row, every column and every box.", ""},
            {"Not every dot is shown. There is no negative constraint.", ""},
            {"Numbers can repeat on a line if the other rules allow.", ""},
            {"Right digits lift the fog from the cells round them.", ""},
            {"The numbers of a dashed area add up to its total, and can't repeat.", "killer"},
            {"Each cage adds up to 12.", "killer 12"},
            {"Values grow along thermometers, e.g. 2-5-7.", "thermo"},
            {"From the bulb on, digits rise or stay the same.", "slow-thermo"},
            {"An arrow's digits total the number in its circle.", "arrow"},
            {"Neighbours on a lime line differ by four or more.", "whispers 4"},
            {"The orange line is a Dutch whisper.", "whispers"},
            {"A violet line holds a run of consecutive numbers.", "renban"},
            {"Gray lines read the same both ways.", "palindrome"},
            {"A line's digits lie between those in its two circles.", "between"},
            {"In every box that a line visits, it has the same sum.", "region-sum"},
            {"White dots mean consecutive, and black dots mean double.", "kropki, kropki"},
            {"Across a black dot the ratio is 1:3.", "kropki 3"},
            {"An X or a V joins digits that sum to 10 or 5.", "xv"},
            {"All possible dots are shown.", "non-consecutive, negative-ratio"},
            {"All black dots are given.", "negative-ratio"},
            {"All X's and V's are marked.", "negative-xv"},
            {"Equal digits are never a knight’s move apart.", "anti-knight"},
            {"Cells that touch diagonally hold different digits.", "anti-king"},
            {"Cells next to each other mustn't be consecutive.", "non-consecutive"},
            {"No digit repeats on the marked diagonal.", "extra-region"},
            {"An outside clue is the total of its diagonal, where digits may repeat.",
             "little-killer"},
            {"An outside clue adds up the digits between the 1 and the 9.", "sandwich"},
            {"1) X-sums apply.", "x-sum"},
            {"An outside clue adds up the digits between the 2 and the 8.", "?"},
            {"Digits rise along a thermometer, and are all odd.", "?"},
            {"Cells a knight's move apart never sum to 7.", "?"},
            {"8 and 9 must not meet.", "?"},
            {"A dot joins digits that are not consecutive.", "!"},
            {"The circle is the average of its arrow.", "!"},
            {"Digits may repeat in a cage.", "!"},
            {"One of the clues is wrong.", "!"},
            {"Fill each row with 0-8.", "!"},
        };
        for (const auto& [text, digest] : rows)
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(digest);
    }

    void readsSentences()
    {
        QFETCH(QString, text);
        QTEST(digestOf(text), "digest");
    }

    void takesAnotherLanguageForAnUnknownRule()
    {
        for (const char* text :
             {"Ziffern im Käfig wiederholen sich nie.", "ケージの数字は重複しない。"}) {
            const recognition::RulesText read =
                recognition::readRulesText(QString::fromUtf8(text), 9);
            QVERIFY(read.worstGrasp() != recognition::Grasp::Whole);
        }
    }

    void givesUpOnAnEndlessText()
    {
        QVERIFY(
            recognition::readRulesText(QString("all not may ").repeated(5000), 9).unsettlesClues);
        QVERIFY(recognition::readRulesText(QString("Hello. ").repeated(5000), 9).unsettlesClues);
    }

    void everyRuleHasAMeaning()
    {
        for (const Rule* rule : allRules()) {
            QVERIFY2(std::ranges::count(recognition::allMeanings(), rule->kind.id,
                                        &recognition::Meaning::rule)
                         > 0,
                     rule->name);
        }
    }
};

} // namespace nonet::test

NONET_TEST(nonet::test::SettersWordsTest)
#include "wording_test.moc"
