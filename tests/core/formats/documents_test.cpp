#include "core/formats/one_line.h"
#include "core/model/named_layouts.h"
#include "tests/core/formats/reading.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;

/// JSON, XML and web pages keep their rules, or say what they left over.
class TestDocuments : public QObject {
    Q_OBJECT

    /// It has several solutions.
    static inline const QString loose = "1..4.4..........";

    /// In `text`, FOUR, LOOSE, NINE and SOLVED stand for those puzzles in quotes.
    static void row(const char* name, QString text, const QString& expected,
                    const QString& progress = {})
    {
        for (const auto& [word, puzzle] :
             {std::pair("FOUR", four), std::pair("LOOSE", loose), std::pair("NINE", nine),
              std::pair("SOLVED", nineSolved)})
            text.replace(word, '"' + puzzle + '"');
        QTest::newRow(name) << text << expected << progress;
    }

    static QString leftOver(const QString& name, const QString& kind = "key")
    {
        return "1: As read, this puzzle has several solutions. Nonet read no rule from the " + kind
            + " “" + name + "”.";
    }

    static void addNamedRules()
    {
        row("type", "{type: 'Sudoku-X', cells: LOOSE}", loose + "+diagonals");
        row("switch", "{puzzle: NINE, isHyper: true, diagonal: false}", nine + "+windoku");
        row("names", "{variants: ['diagonal', 'windoku'], grid: NINE}",
            nine + "+diagonals+windoku");
        row("settings", "{board: LOOSE, options: {diagonals: true}}", loose + "+diagonals");
        row("a whole list's type", "{variant: 'x', puzzles: [{grid: LOOSE}, FOUR]}",
            loose + "+diagonals\n" + four + "+diagonals");
        row("a large list's type",
            "{puzzles: [{grid: LOOSE, id: '" + QString(300'000, 'a') + "'}], variant: 'x'}",
            loose + "+diagonals");
        row("named by its key", "{xSudoku: [LOOSE], x: [LOOSE]}", loose + "+diagonals\n" + loose);
        row("a list of variants", "{variants: [{type: 'x', grid: LOOSE}, {grid: FOUR}]}",
            loose + "+diagonals\n" + four);
        row("a puzzle among settings", "{config: {grid: LOOSE, diagonal: true}}",
            loose + "+diagonals");
        row("a size is no X", "{type: '4x4', cells: LOOSE}", loose);
        row("unknown type", "{type: 'anti-knight', cells: LOOSE}", leftOver("type: anti-knight"));
        row("no cages", "{type: 'killer', cells: LOOSE}", leftOver("type: killer"));
    }

    static void addGroups()
    {
        const QString jigsaw = loose + "+regions=1112132233243444";
        row("map in a string", "{regions: 'AAABACBBCCBDCDDD', start: LOOSE}", jigsaw);
        row("map in rows", "{puzzle: LOOSE, boxes: [[0,0,0,1],[0,2,1,1],[2,2,1,3],[2,3,3,3]]}",
            jigsaw);
        row("lists of cells",
            "{puzzle: LOOSE, groups: [[0,1,2,4],[3,6,7,10],[5,8,9,12],[11,13,14,15]]}", jigsaw);
        row("side of five",
            "{grid: '1" + QString(24, '.')
                + "', regions: ['11112','13222','33324','35444','55554']}",
            "1" + QString(24, '.') + "+regions=1111213222333243544455554");
        const QString caged = loose + "+cages=3:0.1/7:14.15";
        row("indices", "{puzzle: LOOSE, cages: [{sum: 3, cells: [0,1]}, {sum: 7, cells: [14,15]}]}",
            caged);
        row("pairs from 1", "{puzzle: LOOSE, cages: [[3, [[1,1],[1,2]]], [7, [[4,3],[4,4]]]]}",
            caged);
        row("x and y",
            "{puzzle: {grid: LOOSE}, killerCages: [{total: 3, cells: [{x:0,y:0},{x:1,y:0}]},"
            "{total: 7, cells: [{x:2,y:3},{x:3,y:3}]}]}",
            caged);
        row("columns first", "{puzzle: FOUR, cages: [{sum: 3, cells: [[0,0],[1,0]]}]}",
            four + "+cages=3:0.1");
        row("a list of rules", formatFixture("cages.json"), four + "+cages=5:1.2");
        row("map and sums",
            "{cageMap: ['aabb','ccdd','eeff','gghh'], sums: {a:3,b:7,c:7,d:3,e:3,f:7,g:7,h:3}}",
            QString(16, '.') + "+cages=3:0.1/7:2.3/7:4.5/3:6.7/3:8.9/7:10.11/7:12.13/3:14.15");
        row("givens by place", "{size: 4, givens: [{row: 0, col: 0, value: 1}]}",
            "1" + QString(15, '.'));
        row("products", "{puzzle: LOOSE, cages: [{op: '*', value: 6, cells: [0,1]}]}",
            leftOver("cages"));
        row("off the grid", "{puzzle: LOOSE, cages: [{sum: 3, cells: ['r1c1', 'r5c1']}]}",
            "1: A cage, a region or a given does not fit a 4x4 grid.");
        row("from 0 or 1", "{puzzle: LOOSE, cages: [{sum: 5, cells: [9, 10]}]}",
            "1: The JSON does not show whether its cells count from 0 or from 1, and neither way "
            "gives a single solution.");
    }

    static void addContradictions()
    {
        const auto twice = [](int value, int other) {
            return QString("1: Row 1, column 1 is stated twice, as %1 and as %2.")
                .arg(value)
                .arg(other);
        };
        row("a given against the grid", "{puzzle: FOUR, givens: [{row: 0, col: 0, value: 2}]}",
            twice(1, 2));
        row("a given erased", "{puzzle: FOUR, givens: [[0, 0, 0]]}", twice(1, 0));
        row("a given listed twice", "{size: 4, givens: [[0, 0, 2], [0, 0, 3]]}", twice(2, 3));
        row("givens that repeat and add", "{puzzle: FOUR, givens: [[0, 0, 1], [0, 1, 2]]}",
            "12" + four.mid(2));
        row("givens that agree from 1", "{puzzle: LOOSE, givens: [[1, 1, 1]]}", loose);
        row("a given that fits neither way", "{puzzle: FOUR, givens: [[1, 3, 1]]}",
            "1: Row 2, column 4 is stated twice, as 2 and as 1.");
        row("a grid against the givens", "{grid: FOUR, givens: '2..4.4..........'}", twice(2, 1));
        row("rows against the puzzle",
            "{puzzle: FOUR, givens: [[2,0,0,4],[0,4,0,0],[0,0,0,0],[0,0,0,0]]}", twice(1, 2));
        row("a grid further on", "{givens: FOUR, grid: '12.4.4.22.4..3.1'}", four);
        row("which cells are given", "{puzzle: FOUR, givens: '1001010110100101'}", four);
    }

    static void addLeftovers()
    {
        row("unknown cells", "{puzzle: LOOSE, whispers: [[1, 2]]}", leftOver("whispers"));
        row("unknown rows", "{start: LOOSE, whispers: [[1, 2, 3, 7]]}", leftOver("whispers"));
        row("unknown switch", "{data: {grid: LOOSE}, antiKing: true}", leftOver("antiKing"));
        row("unknown map", "{start: LOOSE, paint: '1112132233243444'}", leftOver("paint"));
        row("not needed", "{puzzle: FOUR, whispers: [[1, 2]]}", four);
        row("our own", "{puzzle: LOOSE, valid: true, solutions: ['1'], steps: [{a: 1}]}", loose);
        row("not a solution", "{console: {unsolved: NINE}}", nine);
        row("a solution by its place", "[[SOLVED, NINE]]", nine);
        row("a call in an object", "{'n': np.int64(3), 'board': array([NINE]), odd}", nine);
        row("a path", R"({"file": "C:\users", "puzzle": NINE})", nine);
    }

    static void addMarkup()
    {
        const QString ipuz =
            "{version: 'http://ipuz.org/v2', puzzle: [[1,0,0,4],[0,4,0,0],[0,0,0,0],"
            "[0,0,0,0]], kind: ['http://ipuz.org/sudoku#1'";
        row("ipuz notes", ipuz + "], saved: [[1,2,[2,3],4],[0,4,0,0],[0,0,0,0],[0,0,0,0]]}", loose,
            "r1c2=2 r1c3:23");
        const auto saved = [&](const char* first) {
            return ipuz + "], saved: [" + first + ",[0,0,0,0],[0,0,0,0],[0,0,0,0]]}";
        };
        const QString damagedAt = "1: This ipuz puzzle is damaged at “%1”.";
        row("ipuz nothing saved", ipuz + "], saved: [], cages: null}", loose);
        row("ipuz empty note", saved("[0,[0,3],0,0]"), loose, "r1c2:3");
        row("ipuz short row", saved("[1,2,0]"), damagedAt.arg("saved"));
        row("ipuz another size", ipuz + "], saved: [[1,2],[0,4]]}", damagedAt.arg("saved"));
        row("ipuz saved as text", ipuz + "], saved: FOUR}", damagedAt.arg("saved"));
        row("ipuz cages in no list", ipuz + "], cages: {cells: [[2,1]], value: 2}}",
            damagedAt.arg("cages"));
        row("ipuz changed given", saved("[2,0,0,0]"),
            "1: Row 1, column 1 is stated twice, as 1 and as 2.");
        row("ipuz bad note", saved("[0,[2,7],0,0]"),
            "1: Row 1, column 2 holds “7”, which is not a digit of a 4x4 puzzle.");
        row("ipuz extension", ipuz + "], 'org.example:dots': [1]}", leftOver("org.example:dots"));
        row("ipuz kind", ipuz + ", 'http://example.org/kings#1']}",
            "1: This puzzle has a rule that Nonet does not support: kings.");

        const QString one = "1" + QString(80, '.');
        const QString game4 = "<game data='version: 4&#10;1|0|0|0|0|4|3|1|"
            + QString("0|0|0|1|").repeated(79) + "'/>";
        row("OpenSudoku 4", "<opensudoku><folder>" + game4 + "</folder></opensudoku>", one,
            "r1c2:12 r1c2^3");
        row("OpenSudoku 5",
            "<opensudoku version='3'><game cells_data='version: 5&#10;1|0|0|0|0|7|0|0|2|1|"
                + QString("0|0|0|0|1|").repeated(79) + "'/></opensudoku>",
            one, "r1c2=7");
        row("games alone", game4 + game4 + '\n' + game4 + '\n' + nine,
            QStringList{one, one, one, nine}.join('\n'), "r1c2:12 r1c2^3");
        row("unknown element", "<opensudoku><game data='" + one + "'><cage/></game></opensudoku>",
            leftOver("cage", "element"));
        row("declared encoding",
            "<?xml version='1.0' encoding='UTF-16'?>\n<opensudoku><game data=NINE/></opensudoku>",
            nine);

        row("entities", "<table>" + linesOf(rowsOf(nine, "<td>", "&centerdot;"), "<tr><td>%r"),
            nine);
        const QStringList fields = rowsOf(nine, "'><td><input value='", "");
        row("fields", "<html><table>" + linesOf(fields, "<tr><td><input value='%r'>"), nine);
        row("preformatted", "<html><p title='a>b'>Today<pre>" + linesOf(rowsOf(nine)), nine);
        row("too many tags", "<html>" + QString("<i>").repeated(200'000),
            "1: The web page has more than the limit of 200,000 tags, or is too tangled to read. "
            "Copy the grid and paste it.");
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("progress");
        addNamedRules();
        addGroups();
        addContradictions();
        addLeftovers();
        addMarkup();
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

    void ipuzTextsAreHtml()
    {
        const QByteArray file =
            formatFixture("killer.ipuz").replace("Tiny", "<i>A</i> &amp; &eacute;");
        QCOMPARE(readFirst(file)->details.title, "A & é");
    }

    void fiveGridsInAnyOrderAreASamurai()
    {
        Random random(2);
        const ShapePtr shape = *Shape::make({.grids = samuraiGrids()});
        const Puzzle puzzle = withGivens(shape, randomSolution(shape, random), 200, random);
        QStringList grids;
        for (const Location corner : samuraiGrids()) {
            QString cells;
            for (int i = 0; i < 81; ++i)
                cells += QString::number(
                    puzzle.givens[*shape->cellAt({corner.row + i / 9, corner.column + i % 9})]);
            grids << "{grid: '" + cells + "'}";
        }
        for (int turn = 0; turn < 5; ++turn) {
            grids << grids.takeFirst();
            QCOMPARE(outline(("{grids: [" + grids.join(',') + "]}").toUtf8()),
                     {QString::fromStdString(toOneLine(puzzle))});
        }
        QCOMPARE(outline(('[' + QString("{grid: '" + nine + "'},").repeated(5) + ']').toUtf8()),
                 QStringList(5, nine));
    }

    void kSudokuListsTheMiddleBoxesOfASamurai()
    {
        QByteArray graph = "<sudokugroups at='132' withblocks='0'/>"
                           "<clique>198 199 200 219 220 221 240 241 242</clique>";
        for (const int corner : {0, 12, 252, 264})
            graph.prepend("<sudokugroups at='" + QByteArray::number(corner) + "'/>");
        QCOMPARE(outline("<ksudoku><graph type='custom' order='9' sizeX='21' sizeY='21'>" + graph
                         + "</graph><values>" + QByteArray(441, '_') + "</values></ksudoku>"),
                 {QString(369, '.') + "+samurai"});
    }
};

NONET_TEST(TestDocuments)
#include "documents_test.moc"
