#include "core/explain/clue_words.h"
#include "core/explain/rule_set_words.h"
#include "core/formats/one_line.h"
#include "core/model/fingerprint.h"
#include "tests/core/rules/random_clues.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

using namespace nonet;

namespace {

/// A 9x9 board that begins with these cells.
Result<Puzzle, ReadError> boardOf(const QString& start, const QString& clauses)
{
    return fromOneLine((start.leftJustified(81, u'.') + clauses).toStdString());
}

const QString topRow = QStringLiteral("0.1.2.3.4.5.6.7.8");

} // namespace

class TestWording : public QObject {
    Q_OBJECT

private slots:
    void eachFileIsARow()
    {
        QStringList files;
        for (const Rule* rule : allRules())
            files << QString::fromUtf8(rule->kind.id).replace(u'-', u'_') + ".cpp";
        files.sort();
        QCOMPARE(files,
                 QDir(test::fixturePath("../../core/rules/kinds"))
                     .entryList({"*.cpp"}, QDir::Files, QDir::Name));
    }

    void eachRuleHasItsOwnWordsAndFingerprint()
    {
        std::set<QString> summaries;
        std::set<std::uint64_t> fingerprints;
        for (const Rule* rule : allRules()) {
            const auto shape = Shape::make({.clues = rule->examples()});
            QVERIFY2(shape, rule->name);
            QVERIFY2(summaryOf(*rule).endsWith(u'.') && !summaryOf(*rule).contains(u'%'),
                     rule->name);
            QCOMPARE(statementsOf(**shape).front().rule, rule);
            summaries.insert(summaryOf(*rule));
            fingerprints.insert(fingerprintOf(emptyPuzzle(*shape)));
        }
        QCOMPARE(summaries.size(), allRules().size());
        QCOMPARE(fingerprints.size(), allRules().size());
    }

    void aBrokenClueSaysWhy_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("clauses");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const QString& start, const QString& clauses, const char* sentence) {
            QTest::newRow(qPrintable(start + clauses)) << start << clauses << QString(sentence);
        };
        row(".64", "+thermo=0.1.2",
            "This thermometer must rise from its bulb, but the 6 comes before a 4.");
        row("6.4", "+thermo=0.1.2", "the 6 comes before a 4.");
        row("4.5", "+thermo=0.1.2", "too few digits between 4 and 5");
        row("..2", "+thermo=0.1.2", "the 2 is too low");
        row("8", "+thermo=0.1.2", "the 8 is too high");
        row("7", "+thermo=0.1.2", "");
        row("5.4", "+slow-thermo=0.1.2", "the 5 comes before a 4.");
        row("512", "+arrow=0.1.2", "must add up to 5, but it adds up to 3.");
        row("56", "+arrow=0.1.2", "already has 6 and is not yet full.");
        row(".56", "+arrow=0.1.2", "adds up to 11, which does not fit");
        row("1276", "+arrow=2:0.1.2.3", "must add up to 12, but it adds up to 13.");
        row("1275", "+arrow=2:0.1.2.3", "");
        row("152", "+double-arrow=0.1.2", "add up to 3, but the line between them to 5.");
        row("5", "+whispers=0.1.2", "no digit is that far from 5.");
        row("5", "+whispers=4:0.1.2", "");
        row("36", "+whispers=0.1.2", "at least 5, but 3 and 6 are closer.");
        row("2.8", "+whispers=0.1.2", "nothing fits between the 2 and the 8.");
        row("2.5", "+renban=0.1.2", "a run of 3 digits, but 2 and 5 are too far apart");
        row("2.3", "+nabner=0.1.2", "consecutive digits, but it has 2 and 3.");
        row("2.3", "+palindrome=0.1.2", "it has 2 where the other end has 3.");
        row("275", "+between=0.1.2", "between 2 and 5, but 7 does not.");
        row(".9", "+between=0.1.2", "which 9 never can.");
        row("2.4", "+lockout=0.1.2", "at least 4, but 2 and 4 are closer.");
        row("247", "+lockout=0.1.2", "no digit from 2 to 7, but it has a 4.");
        row(".346", "+region-sum=1.2.3", "one makes 6 and another already has 7.");
        row("152", "+zipper=0.1.2", "add up to the 5 in its middle");
        row("1.2", "+entropic=0.1.2", "1 and 2 are out of step.");
        row("14", "+modular=0.1.2", "1 and 4 are out of step.");
        row("1.2", "+parity-line=0.1.2", "1 and 2 are out of step.");
        row("13", "+kropki=1.1:0.1", "differ by 1, but they are 1 and 3.");
        row("7", "+kropki=0.2:0.1", "7 has no such partner.");
        row("26", "+kropki=0.3:0.1", "");
        row("24", "+negative-ratio", "2 and 4 cannot stand side by side");
        row("45", "+non-consecutive", "but 4 and 5 are.");
        row("12", "+non-consecutive+kropki=0.2:0.1", "");
        row("13", "+xv=5:0.1", "this V must add up to 5, but they add up to 4.");
        row("37", "+negative-xv", "3 and 7, which add up to 10");
        row("37", "+greater-than=0.1", "3 is not larger than 7.");
        row("12", "+quadruple=3.4.5:0.1.9.10", "must hold 3, 4 and 5");
        row("4", "+odd-even=1:0", "must be odd, but 4 is even.");
        row("4", "+pencil-marks=2.5:0", "printed digits (2, 5), and 4 is not among them.");
        row("45", "+maximum=0", "4 is not larger than 5.");
        row("45", "+maximum=0/1", "");
        row("9", "+minimum=0", "nothing is larger than 9.");
        row("4....5", "+clone=0.5", "one has 4 where the other has 5.");
        row("4...........4", "+extra-region=0.12", "already has a 4.");
        row("3.2", "+column-indexer=0", "which column of its row the 1 stands");
        row(".3.......5", "+little-killer=7:1.9", "add up to 7, but it adds up to 8.");
        row("1359", "+sandwich=7:" + topRow, "add up to 7, but it adds up to 8.");
        row("19", "+sandwich=0:" + topRow, "");
        row("312", "+x-sum=8:" + topRow, "the first 3 digits add up to 6.");
        row("129", "+skyscraper=2:" + topRow, "must be 2, but it is 3.");
        row("..4..........4", "+anti-knight",
            "knight’s move apart must differ, but both of these hold a 4.");
        row("..8.........8", "+anti-king", "both of these hold an 8.");
        row("4.......................................4", "+disjoint", "");
        row("4.............................4", "+disjoint", "same place in their boxes");
        row("44", "+cages=0:0.1", "The cage already has a 4.");
        row(".45", "+cages=5:0.1/8:1.2", "The 8 cage is full, but adds up to 9.");
    }

    void aBrokenClueSaysWhy()
    {
        QFETCH(QString, start);
        QFETCH(QString, clauses);
        QFETCH(QString, sentence);
        const auto puzzle = boardOf(start, clauses);
        QVERIFY(puzzle);
        const std::vector<Breach> breaches = findBreaches(*puzzle->shape, puzzle->givens);
        QCOMPARE(breaches.empty(), sentence.isEmpty());
        if (!breaches.empty()) {
            const QString said =
                ClueWords::breach(*puzzle->shape, puzzle->givens, breaches.front());
            QVERIFY2(said.contains(sentence), qPrintable(said));
        }
    }

    void everyBreachAndEveryCellHasWholeWords()
    {
        static const QRegularExpression whole("^[A-Z][^%]+\\.$");
        Random random(1);
        for (const Rule* rule : allRules()) {
            int breaches = 0;
            for (int round = 0; round < 40; ++round) {
                const auto shape = Shape::make(
                    {.size = 6, .clues = {test::randomClue(*rule, *Shape::classic(6), random)}});
                if (!shape)
                    continue;
                Grid grid(36);
                for (Digit& digit : grid)
                    digit = static_cast<Digit>(
                        random.below(2 + round % 4) == 0 ? 0 : 1 + random.below(6));
                for (const Breach& breach : findBreaches(**shape, grid)) {
                    const QString said = ClueWords::breach(**shape, grid, breach);
                    QVERIFY2(whole.match(said).hasMatch(), qPrintable(said));
                    ++breaches;
                }
                for (const Cell cell : (*shape)->clues().front().cells)
                    QVERIFY(!ClueWords::onCell(**shape, cell).front().contains(u'%'));
            }
            QVERIFY2(breaches > 0, rule->name);
        }
    }

    void aBadClueIsNamed_data()
    {
        QTest::addColumn<QString>("clauses");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& clauses, const char* message) {
            QTest::newRow(qPrintable(clauses.left(40))) << clauses << QString(message);
        };
        row("+arrow=0.1+thermo=0.1/10.11.10",
            "Thermometer, clue 2: it names a cell twice. It starts at row 2, column 2.");
        row("+thermo=" + topRow + ".17", "too many cells");
        row("+thermo=0.81", "outside the grid");
        row("+thermo", "it has no cells");
        row("+thermo=3:0.1", "its numbers");
        row("+kropki=1.1:0.2", "do not lie");
        row("+kropki=2.2:0.1", "its numbers");
        row("+quadruple=1:0.1.2.3", "do not lie");
        row("+quadruple=10:0.1.9.10", "its numbers");
        row("+sandwich=5:0.1.2", "do not lie");
        row("+sandwich=1:" + topRow, "no digits could ever");
        row("+little-killer=5:" + topRow, "do not lie");
        row("+arrow=0.1.2.3.4", "no digits could ever");
        row("+cages=18:0.1", "Killer, clue 1: no digits could ever");
        row("+anti-knight=0", "do not lie");
        row("+palindrome=" + QString("0.1.").repeated(maxClueCells / 2) + '0', "too many cells");
        row("+maximum=" + QString("0/").repeated(maxClues) + '0', "at most 2000 clues");
    }

    void aBadClueIsNamed()
    {
        QFETCH(QString, clauses);
        QFETCH(QString, message);
        const auto puzzle = boardOf({}, clauses);
        QVERIFY(!puzzle);
        QVERIFY2(puzzle.error().cause.contains(message), qPrintable(puzzle.error().cause));
    }
};

NONET_TEST(TestWording)
#include "wording_test.moc"
