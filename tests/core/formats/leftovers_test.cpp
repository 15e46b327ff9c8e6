#include "core/formats/codes/lz_string.h"
#include "core/formats/collection.h"
#include "core/formats/limits.h"
#include "core/formats/uniqueness.h"
#include "core/model/random.h"
#include "tests/core/formats/reading.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

#include <QFile>
#include <QRegularExpression>

using namespace nonet;
using namespace nonet::test;

/// Nothing is dropped in silence, and what is said is true.
class TestLeftovers : public QObject {
    Q_OBJECT

    static inline const QString open = nine.left(27) + QString(54, '.');
    static inline const QString several = "As read, this puzzle has several solutions. ";

    /// The warning about the first puzzle, or "refused: " and the cause.
    static QString saidAbout(const QString& text)
    {
        const auto read = Collection::ofText(text.toUtf8());
        if (!read)
            return "refused: " + read.error().cause;
        return doubtAbout(read->at(0).puzzle, read->leftoversAt(0)).value_or("");
    }

    /// A square of any side in one of the usual styles, perhaps with a slip.
    static QString randomGrid(Random& random, int side)
    {
        const QString between = random.pick(std::vector<QString>{" ", ",", "\t", " | ", ";"});
        const QString empty = random.pick(std::vector<QString>{".", "0", "-", "_"});
        const int slipRow = random.below(2 * side);
        QString text;
        for (int row = 0; row < side; ++row) {
            QStringList cells;
            for (int column = 0; column < side; ++column) {
                const bool isGiven = random.below(3) == 0;
                cells << (isGiven ? QString::number((row + column) % side + 1) : empty);
            }
            if (row == slipRow && side <= maxSize)
                cells[random.below(side)] =
                    random.pick(std::vector<QString>{"", "@", "99", "?!", "oops", "1 2"});
            text += cells.join(between) + '\n';
        }
        return text;
    }

private slots:
    void isSaid_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const QString& text, const QString& said) {
            QTest::newRow(name) << text << said;
        };
        const QString knight = several + "Nonet read no rule from “Anti-knight”.";
        const QString wiki = "https://www.sudokuwiki.org/sudoku.htm?bd=@";
        row("title", "Anti-knight\n@\n", knight);
        row("comment", "# Anti-knight\n@\n", knight);
        row("beside", "@ Anti-knight", knight);
        row("below", "@\n\nAnti-knight\n", knight);
        row("above a grid", "Anti-knight\n$", knight);
        row("column", "puzzle,type\n@,Anti-knight\n", knight);
        row("clues along a side", "10 0 35 12 7 19\n\n$",
            several + "Nonet read no rule from “10 0 35 12 7 19”.");
        row("signs", "$\n^^%%&&\n", several + "Nonet read no rule from “^^%%&&”.");
        row("parameter", wiki + "&knight=1",
            several + "Nonet read no rule from “knight=1” in the link.");
        row("cells in a parameter", wiki + "&odd=10,11,12,13,14,15,16,17",
            "refused: " + several
                + "Nonet read no rule from “odd=10,11,12,13,14,15,16,17” in the link.");
        row("second grid", "$\n" + linesOf(rowsOf(QString("101").repeated(27))),
            "refused: " + several + "Nonet read no rule from the other grid, which starts “"
                + QString("1.1").repeated(11).left(32) + "…”.");
        row("bare", "@\n", "");
        row("rating", "@ ED=7.2/1.2/1.2", "");
        row("number and grade", "Grid 07 (hard)\n$", "");
        row("solution", "@," + nineSolved, "");
    }

    void isSaid()
    {
        QFETCH(QString, text);
        QFETCH(QString, said);
        const auto with = [&](const QString& puzzle) {
            return QString(text).replace('@', puzzle).replace('$', linesOf(rowsOf(puzzle)));
        };
        QCOMPARE(saidAbout(with(open)), said);
        QCOMPARE(saidAbout(with(nine)), "");
    }

    void starsThatDecideNothingAreNamed()
    {
        QCOMPARE(saidAbout(linesOf(rowsOf(open, " ")).replace("5 3", "5*3")),
                 "refused: " + several + "Nonet read no rule from the marks “*3” in the grid.");
    }

    void aSolutionThatBreaksTheRulesIsNamed()
    {
        QString link =
            R"({"size":4,"grid":[[@1,{},{},@4],[{},@4,{},@2],[@2,{},@4,{}],[{},@3,{},@1]],)"
            R"("ruleset":"Normal sudoku rules apply. Cages show their sums.",)"
            R"("killercage":[{"cells":["R1C1","R1C2"],"value":"3"}],)"
            R"("solution":"1324341221434321"})";
        link.replace(QRegularExpression("@(.)"), R"({"given":true,"value":\1})");
        QCOMPARE(saidAbout(link),
                 "The solution that comes with this puzzle breaks its rules as they were read.");
        QCOMPARE(saidAbout(link.replace("1324", "1234")), "");
    }

    void theSolutionOfARefusedLinkIsNoPuzzle()
    {
        const QString link = "f-puzzles.com/?load=" + QString::fromStdString(lzPack("{}"));
        QCOMPARE(outline((link + '\n' + nineSolved + '\n' + nine).toUtf8()).mid(1), {nine});
    }

    void aRowOfATableMayStartLikeAComment()
    {
        const QString titled = "title,puzzle\n#1," + nine + "\n# easy, hard\n#2," + nine + '\n';
        QCOMPARE(readAll(titled.toUtf8()).size(), 2U);
        QCOMPARE(readAll(titled.toUtf8()).back()->details.title, "#2");
        QCOMPARE(readAll(("puzzle,title\n#" + nine + ",out\n" + nine + ",in").toUtf8()).size(), 1U);
    }

    void aLongFirstLineDoesNotEndTheInput()
    {
        QCOMPARE(outline(QByteArray(3 * limits::textBytes, 'x') + '\n' + nine.toUtf8()),
                 QStringList({"1: The line is longer than the limit of 1 MiB.", nine}));
    }

    void messagesAreTrue()
    {
        static const QRegularExpression sameNumber(R"(\b(\d+) (rows|cells), not \1\b)");
        static const QRegularExpression statedSide(R"((side of|of side) (\d+))");
        static const QRegularExpression statedRows(R"(has (\d+) rows)");
        Random random(11);
        for (int i = 0; i < 400; ++i) {
            const int side = 4 + random.below(i % 8 == 0 ? 46 : 13);
            const QString text = randomGrid(random, side);
            // A first or last line that starts with a word is a caption.
            const bool hasCaption =
                text.startsWith("oops") || text.section('\n', -2).startsWith("oops");
            for (const Entry& entry : readAll(text.toUtf8())) {
                const QString cause = entry ? QString() : entry.error().cause;
                const QByteArray context = (cause + '\n' + text).toUtf8();
                QVERIFY2(!cause.contains(sameNumber), context);
                if (const auto match = statedSide.match(cause); match.hasMatch())
                    QVERIFY2(match.captured(2).toInt() == side, context);
                if (const auto match = statedRows.match(cause); match.hasMatch())
                    QVERIFY2(match.captured(1).toInt() == side - int{hasCaption}, context);
            }
        }
    }

    void cases_data()
    {
        NONET_NEEDS_SHARED();
        QTest::addColumn<QString>("puzzles");
        QTest::addColumn<QString>("first");
        QTest::addColumn<bool>("mayRefuse");
        for (const auto& row : readTable(sharedPath("formats/cases/expected.tsv").toStdString())) {
            QTest::newRow(row[0].c_str()) << QString::fromStdString(row[1])
                                          << QString::fromStdString(row[2]) << (row[3] == "yes");
        }
    }

    void cases()
    {
        QFETCH(QString, puzzles);
        QFETCH(QString, first);
        QFETCH(bool, mayRefuse);
        QFile file(sharedPath("formats/cases/" + QString(QTest::currentDataTag())));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        const QStringList lines = outline(bytes);
        if (!puzzles.isEmpty())
            QCOMPARE(lines.size(), puzzles.toInt());
        if (!first.isEmpty()) {
            QCOMPARE(lines.first(), first);
            return;
        }
        // Where the table gives no puzzle, it is a refusal, or a puzzle whose clues were all read.
        const Entry entry = readAll(bytes).front();
        QVERIFY(mayRefuse);
        QVERIFY(!entry
                || (!entry->puzzle.shape->clues().empty()
                    && quickUniqueness(entry->puzzle) == Uniqueness::One));
    }
};

NONET_TEST(TestLeftovers)
#include "leftovers_test.moc"
