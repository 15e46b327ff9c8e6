#include "core/formats/codes/lz_string.h"
#include "core/formats/write.h"
#include "core/model/symbols.h"
#include "core/play/game.h"
#include "core/solve/solve.h"
#include "tests/core/formats/reading.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace nonet;
using namespace nonet::test;

/// The formats of other programs, and the progress that comes with them.
class TestPrograms : public QObject {
    Q_OBJECT

    static QString packed(const QString& json) { return QString::fromStdString(lzPack(json)); }
    static QString marksOfNine()
    {
        const Record record{puzzleOf(nine.toStdString())};
        return QString::fromUtf8(writePuzzles(*findFormat("candidates"), {&record, 1})->bytes)
            .remove(QRegularExpression("[<>]"));
    }
    static void row(const char* name, const QString& text, const QString& expected,
                    const QString& progress = {})
    {
        QTest::newRow(name) << text << expected << progress;
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("progress");
        const QString zeros = QString(nine).replace('.', '0');
        const QString wiki = "https://www.sudokuwiki.org/";
        const QString grid =
            R"({"size":4,"grid":[[{"value":1,"given":true},{"value":2},{"cornerPencilMarks":[3]},{}],)"
            R"([{},{},{},{}],[{},{},{},{}],[{},{},{},{}]])";
        const QString one = "1" + QString(15, '.');
        const QString pad = "{ce:[[{v:1},,,],[,,,],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,"
                            "2],[0,3],[1,2],[1,3]],"
                            "[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
        const QString refusal = "1: This puzzle has a rule that Nonet does not support: ";

        row("KSudoku", formatFixture("ksudoku.xml"), four + "+falling+cages=5:1.2",
            "r1c2=2 r2c1:3");
        row("GNOME", formatFixture("gnome.json"), "...4" + QString(77, '.'), "r2c1=7 r3c3:19");
        row("ipuz", formatFixture("killer.ipuz"), four + "+cages=5:1.2", "r1c2=2");
        row("Solo save", formatFixture("solo.sav"), four, "r1c2=2 r2c1:13");
        row("web page", formatFixture("table.html"), four);
        row("rich text", formatFixture("grid.rtf"), four);
        row("SudokuPad JSON", formatFixture("pad.json"), "1..4.4.24.2..1.3+rising+cages=5:1.2");
        row("no clues", QString("{'clues': [], 'puzzle': '%1'}").arg(nine).replace('\'', '"'),
            nine);
        row("switches as numbers", grid + R"(,"antiking":1,"antiknight":0,"diagonal+":1})",
            one + "+rising+anti-king", "r1c2=2 r1c3^3");
        row("a flag as a number", pad + ",metadata:{antiking:1,version:1}}", one + "+anti-king");
        const QString six = "1" + QString(35, '.');
        const QString tall = six + "+regions=112233112233112233445566445566445566";
        row("a box's height", "{'boxHeight':3,'puzzle':'" + six + "'}", tall);
        row("a box's sides", "{'box':{'width':2,'height':3},'puzzle':'" + six + "'}", tall);
        row("boxes that do not fit", "{'boxWidth':4,'puzzle':'" + six + "'}",
            "1: As read, this puzzle has several solutions. Nonet read no rule from the key "
            "“boxwidth: 4”.");
        row("Solo", "2x2xr2db:1b4a4a2_2a4b3a1", four + "+diagonals");
        row("entries", "53+4" + nine.mid(3), nine, "r1c3=4");
        row("Simple Sudoku", linesOf(rowsOf(nine)) + "\nI024\n", nine, "r1c3=4");
        row("sections",
            "[Puzzle]\n" + linesOf(rowsOf(nine)) + "[State]\n"
                + linesOf(rowsOf("534" + nine.mid(3))) + "[Colours]\n" + linesOf(rowsOf(hollow)),
            nine, "r1c3=4");
        row("OpenSudoku 1",
            "<opensudoku version='2'><folder name='x'><game data='version: 1\n1|-|0|0|2,3,|1|4|-|1|"
                + QString("0|-|1|").repeated(78) + "'/></folder></opensudoku>",
            "1" + QString(80, '.'), "r1c2:23 r1c3=4");
        row("SudokuWiki in Markdown", "See [this](" + wiki + "Sudoku.htm?x=1&BD=" + zeros + ").",
            nine);
        row("SudokuWiki X", wiki + "SudokuX.aspx?bd=" + nine, nine + "+diagonals");
        row("SudokuWiki packed", "S9B050e0l" + QString(156, '0'), "5" + QString(80, '.'),
            "r1c2=5 r1c3:12");
        row("redirected",
            "https://example.com/?url=https%3A%2F%2Fwww.sudokuwiki.org%2FSudokuX.aspx%3Fbd%3D"
                + zeros + "&x=1",
            nine + "+diagonals");
        row("Exchange packed", "sudokuexchange.com/play/?s=L4" + QString(12, 'o') + "e&d=2",
            "1..4" + QString(77, '.'));
        row("coach", "https://sudoku.coach/en/play/" + zeros, nine);
        row("f-puzzles",
            "https://f-puzzles.com/?load="
                + packed(grid + R"(,"diagonal+":true,"antiking":false})").replace('+', ' '),
            one + "+rising", "r1c2=2 r1c3^3");
        row("SudokuPad",
            "https://sudokupad.app/x?puzzleid=scl"
                + packed(pad + ",ca:[{ce:[[0,1],[0,2]],v:'5',unique:t}]}"),
            one + "+cages=5:1.2");
        row("killer string", "3x3:d:k:769:769:" + QString("0:").repeated(79),
            QString(81, '.') + "+diagonals+cages=3:0.1");

        row("Mathdoku", formatFixture("ksudoku.xml").replace("operator=\"4\"", "operator=\"3\""),
            "6" + refusal.mid(1) + "Mathdoku.");
        row("killer page", wiki + "killersudoku.htm?bd=" + zeros,
            "1: This link is to a “killersudoku” puzzle, whose rules Nonet cannot read from it.");
        row("crossword", R"({"kind":["http://ipuz.org/crossword#1"]})",
            "1: This ipuz file is not a Sudoku: its kind is “crossword”.");
        row("GNOME cell twice", formatFixture("gnome.json").replace("[1, 0]", "[0, 3]"),
            "1: Row 1, column 4 is stated twice, as 4 and as 7.");
        row("GNOME bad note", formatFixture("gnome.json").replace("[1, 9]", "[1, 10]"),
            "1: Row 3, column 3 holds “10”, which is not a digit of a 9x9 puzzle.");
        row("GNOME notes in no list", formatFixture("gnome.json").replace("[1, 9]", "19"),
            "1: This GNOME Sudoku puzzle is damaged at “earmarks”.");
        row("cut link", "https://f-puzzles.com/?load=" + packed(grid + '}').chopped(9),
            "1: The link is damaged or cut short.");
        row("seed", "3x3#12345",
            "1: This is a random seed, which only Solo can turn into a puzzle. Copy the game ID "
            "from Solo instead.");
        row("impossible sum", four + "+cages=3:0.1/9:6.7",
            "1: Killer, clue 2: no digits could ever satisfy it. It starts at row 2, column 3.");
        row("overlap", four + "+cages=3:0.1/5:1.2", four + "+cages=3:0.1+killer=5:1.2");
        row("region", four + "+regions=1122112233343344",
            "1: Region 3 does not have as many cells as a row. It starts at row 3, column 1.");
        row("short Solo", "2x2:1b4a4a2_2a4b3a", "1: The puzzle has 15 cells, not 16.");
    }

    void reads()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(QString, progress);
        QCOMPARE(outline(text.toUtf8()).join('\n'), expected);
        const Entry entry = readFirst(text.toUtf8());
        QCOMPARE(entry ? progressOf(*entry) : QString(), progress);
    }

    void shortLinksAreExplained()
    {
        for (const char* link : {"https://sudokupad.app/ab12cd", "https://f-puzzles.com/?id=y2x",
                                 "https://sudoku.coach/en/s/1a", "https://example.com/x"})
            QVERIFY2(readFirst(link).error().cause.contains("short link"), link);
    }

    void clocksAndTitlesComeAlong()
    {
        QCOMPARE(readFirst(formatFixture("gnome.json"))->elapsed.count(), 12'500);
        QCOMPARE(readFirst(formatFixture("ksudoku.xml"))->elapsed.count(), 900);
        QCOMPARE(readFirst(formatFixture("killer.ipuz"))->details, (Details{"Tiny", "Ann"}));
        QCOMPARE(readFirst(formatFixture("pad.json"))->details.title, "Tiny");
    }

    void gnomeShareCode()
    {
        QByteArray counts(5, '!');
        QByteArray places;
        for (int digit = 0; digit < 9; ++digit) {
            for (int i = 0; i < 81; ++i) {
                if (nine[i].digitValue() == digit + 1) {
                    counts[digit / 2] =
                        static_cast<char>(counts[digit / 2] + (digit % 2 == 0 ? 1 : 9));
                    places += static_cast<char>('!' + i / 9 + 9 * (i % 9));
                }
            }
        }
        QCOMPARE(outline('#' + counts + places), {nine});
    }

    void lzStringKnownValues()
    {
        QCOMPARE(*lzUnpack("IYI1qA=="), "ababab");
        QCOMPARE(lzPack("ababab"), "IYI1qA==");
        QCOMPARE(lzPack(R"({"size":4})"), "N4IgzglgXgpiBcAWAvkA");
        QCOMPARE(*lzUnpack(lzPack("aaaaaa 数独数独 🙂")), "aaaaaa 数独数独 🙂");
    }

    void struckCandidatesReachThePosition()
    {
        const Entry entry = readFirst((":0100:1:" + nine + ":113 213:413::").toUtf8());
        const Position position = Game::replay(*entry)->position();
        QCOMPARE(position.candidates(toCell(2)), Digits{4});
    }

    void marksFollowTheirGivens()
    {
        const QString marks = marksOfNine();
        for (const QString& text :
             {nine + '\n' + marks, marks + nine, linesOf(rowsOf(nine)) + '\n' + marks}) {
            QCOMPARE(outline(text.toUtf8()), {nine});
            QVERIFY(progressOf(*readFirst(text.toUtf8())).startsWith("r1c3:124 r1c4:26 "));
        }
        const QString three =
            linesOf(rowsOf("5." + nine.mid(2))) + '\n' + linesOf(rowsOf(nine)) + '\n' + marks;
        QCOMPARE(outline(three.toUtf8()), {"5." + nine.mid(2)});
        QVERIFY(progressOf(*readFirst(three.toUtf8())).startsWith("r1c2=3 r1c3:124 "));
    }

    void marksInBlocks()
    {
        const QStringList groups =
            marksOfNine().split(QRegularExpression("[^0-9]+"), Qt::SkipEmptyParts);
        QString text;
        for (int i = 0; i < 729; ++i) {
            const QChar digit('1' + i / 27 % 3 * 3 + i % 3);
            text += groups[i / 81 * 9 + i % 27 / 3].contains(digit) ? digit : QChar('.');
            text += QString(i % 3 == 2 ? " " : "") + (i % 27 == 26 ? "\n" : "");
        }
        QCOMPARE(*readFirst(text.toUtf8()), *readFirst(marksOfNine().toUtf8()));
    }

    void aSukakuKeepsItsMarks()
    {
        QString line;
        for (const QChar solved : nineSolved) {
            for (char digit = '1'; digit <= '9'; ++digit)
                line += digit == solved || digit == '9' || (solved == '9' && digit == '1') ? digit
                                                                                           : '.';
        }
        const Entry entry = readFirst(line.toUtf8());
        QCOMPARE(filledCount(entry->puzzle.givens), 0);
        QCOMPARE(entry->puzzle.allowed[toCell(0)], (Digits{5, 9}));
    }

    void kSudokuSamurai()
    {
        QByteArray values(441, '_');
        values[20 * 21] = 'f';
        QByteArray graph;
        for (const int corner : {0, 12, 132, 252, 264})
            graph += "<sudokugroups at='" + QByteArray::number(corner) + "'/>";
        const QByteArray file =
            "<ksudoku><game><puzzle><graph type='custom' order='9' sizeX='21' sizeY='21' sizeZ='1'>"
            + graph + "</graph><values>" + values + "</values></puzzle></game></ksudoku>";
        QCOMPARE(outline(file), {QString(17, '.') + '5' + QString(351, '.') + "+samurai"});
    }

    void idsFreshFromSolo_data()
    {
        QTest::addColumn<QString>("parameters");
        for (const char* parameters :
             {"2x2", "2x3", "3x2", "3x3", "3x3x", "5j", "6jx", "7j", "9j", "2x3k", "2x3xk", "3x3k"})
            QTest::newRow(parameters) << parameters;
    }

    /// Solo makes only puzzles with one solution, so a wall or a sum misread would show.
    void idsFreshFromSolo()
    {
        QFETCH(QString, parameters);
        const QString solo = QStandardPaths::findExecutable(
            "sgt-solo", qEnvironmentVariable("PATH").split(QDir::listSeparator()) << "/usr/games");
        if (solo.isEmpty())
            QSKIP("sgt-solo, of Debian's sgt-puzzles, is not installed.");
        QProcess generator;
        generator.start(solo, {"--generate", "3", parameters + "#nonet"});
        QVERIFY(generator.waitForFinished());
        const QByteArray ids = generator.readAllStandardOutput();
        const std::vector<Entry> entries = readAll(ids);
        QCOMPARE(entries.size(), 3);
        for (const Entry& entry : entries) {
            QVERIFY2(entry && solve(entry->puzzle).count == 1, ids);
            const Layout& layout = entry->puzzle.shape->layout();
            QCOMPARE(layout.clues.empty(), !parameters.contains('k'));
            const auto written = writePuzzles(*findFormat("solo"), {&*entry, 1});
            QCOMPARE(readFirst(written->bytes)->puzzle, entry->puzzle);
        }
    }

    void corpus()
    {
        NONET_NEEDS_SHARED();
        const auto table = readTable(sharedPath("formats/expected.tsv").toStdString());
        QVERIFY(table.size() > 60);
        for (const std::vector<std::string>& sample : table) {
            QFile file(sharedPath("formats/samples/" + QString::fromStdString(sample[0])));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const std::vector<Entry> entries = readAll(file.readAll());
            const char* name = sample[0].c_str();
            QVERIFY2(std::to_string(entries.size()) == sample[2], name);
            const std::string& rules = sample[4];
            if (rules == "unsupported") {
                QVERIFY2(entries[0] ? entries[0]->puzzle.shape->asDrawn() != nullptr
                                    : entries[0].error().cause.contains("does not support"),
                         name);
                continue;
            }
            QVERIFY2(std::ranges::all_of(entries, [](const Entry& entry) { return bool(entry); }),
                     name);
            const Puzzle& puzzle = entries[0]->puzzle;
            const Layout& layout = puzzle.shape->layout();
            QVERIFY2(toLine(puzzle.givens) == sample[5] && puzzle.allowed.empty(), name);
            QVERIFY2((layout.fallingDiagonal && layout.risingDiagonal) == (rules == "diagonal"),
                     name);
            QVERIFY2(layout.regions.empty() != (rules == "jigsaw")
                         && layout.clues.empty() != (rules == "killer"),
                     name);
            const bool isHardOrOpen =
                sample[0] == "link-fpuzzles-regions.txt" || sample[0] == "killer-colon-string.txt";
            QVERIFY2(rules == "classic" || isHardOrOpen || solve(puzzle).count == 1, name);
        }
    }
};

NONET_TEST(TestPrograms)
#include "programs_test.moc"
