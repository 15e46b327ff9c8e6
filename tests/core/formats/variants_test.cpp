#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/write.h"
#include "core/model/named_layouts.h"
#include "core/model/random.h"
#include "core/model/symbols.h"
#include "core/play/game.h"
#include "core/solve/solve.h"
#include "tests/core/formats/reading.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

using namespace nonet;
using namespace nonet::test;

/// Jigsaws, killers and samurais as people write them, and grids with a key to their symbols.
class TestVariants : public QObject {
    Q_OBJECT

    static inline const QString givens =
        "..2...9...73.........25..............2..7...6....2..3....8.3....5....7......65.4.";
    static inline const QString map =
        "111122222111333322411353322443355666444556666744555566774888889777889999777889999";
    static inline const QString jigsaw = givens + "+regions=" + map;
    static inline const QString killer = QString(36, '.')
        + "+cages=12:0.1.6/7:2.3.4/11:5.11/8:7.8/4:9.10/8:12.18.19/13:13.14.20/9:15.16.17/9:21.27/"
          "7:22.23/7:24.25/14:26.32.33/11:28.29.34.35/6:30.31";
    static inline const QString cageMap = "aabbbcaddeecfgghhhffgijjkklimmnnllmm";
    static inline const QString cageSums = "12,7,11,8,4,8,13,9,9,7,7,14,11,6";
    static inline const QString samurai =
        ".....6......6..53..7......2.....9..4.96.57........8........4.974....2....2.3.1...287...3.."
        "..5...1...3.....81...8..5.......6....2...4.....3.9.5....7.......6......5....2.8.5.....34.."
        "2...7.....1.......91...4...1.............2.3......6...7.........5.............25.569.....3"
        "...4.9..3.3....7..4..81..2....8.......1.....547.2...........379...1..3......4.6.......8..6"
        "9...2..1.+samurai";
    static inline const QString diagonal =
        "4...3....57....6.....2...3.61......7.....5.......81.....4......8..5...9..........";

    static Puzzle parsed(const QString& line) { return *fromOneLine(line.toStdString()); }
    static QString solutionOf(const QString& line)
    {
        return QString::fromStdString(toLine(solve(parsed(line)).grids.front()));
    }
    static QString relabelled(QString text, char first)
    {
        for (QChar& label : text)
            label = QChar(first + label.digitValue() - 1);
        return text;
    }
    static QString grid(const QString& cells, const QString& between = {})
    {
        return linesOf(rowsOf(cells, between));
    }
    static void row(const char* name, const QString& text, const QStringList& expected)
    {
        QTest::newRow(name) << text << expected;
    }

    /// `signs` has the thick and the thin upright, the thick and the thin level, and the corner.
    static QString withWalls(const QString& cells, const QString& signs)
    {
        const auto isWall = [](int one, int other) {
            return std::min(one, other) < 0 || std::max(one, other) > 80 || map[one] != map[other];
        };
        QString text;
        for (int first = 0; first <= 81; first += 9) {
            for (int i = first; i < first + 9; ++i)
                text += signs[4] + QString(3, signs[isWall(i - 9, i) ? 2 : 3]);
            text += signs[4] + QString('\n');
            for (int i = first; i < std::min(first + 9, 81); ++i)
                text +=
                    signs[i == first || isWall(i - 1, i) ? 0 : 1] + (' ' + cells.mid(i, 1) + ' ');
            text += first < 81 ? signs[0] + QString('\n') : "";
        }
        return text;
    }

    /// The rows of the samurai, with `gap` for each place that is no cell.
    static QString samuraiRows(const QString& between, const QString& empty, const QString& gap)
    {
        const Puzzle puzzle = parsed(samurai);
        QString text;
        for (int row = 0; row < 21; ++row) {
            QStringList cells;
            for (int column = 0; column < 21; ++column) {
                if (const std::optional<Cell> cell = puzzle.shape->cellAt({row, column}))
                    cells << samurai.mid(indexOf(*cell), 1).replace('.', empty);
                else if (!gap.isEmpty())
                    cells << gap;
            }
            text += cells.join(between) + '\n';
        }
        return text;
    }

    static QStringList samuraiGridLines()
    {
        const Puzzle puzzle = parsed(samurai);
        QStringList lines;
        for (const auto [row, column] : puzzle.shape->layout().grids) {
            lines << QString();
            for (int i = 0; i < 81; ++i)
                lines.last() +=
                    samurai[indexOf(*puzzle.shape->cellAt({row + i / 9, column + i % 9}))];
        }
        return lines;
    }

    static void addJigsawRows()
    {
        const QString zeros = QString(givens).replace('.', '0');
        for (const char first : {'0', '1', 'A', 'a'}) {
            const QString labels = relabelled(map, first);
            const QString name = QString(QChar(first)) + ", ";
            const auto both = [&](const char* style, const QString& one, const QString& between,
                                  const QString& other) {
                row(qPrintable(name + style), one + between + other, {jigsaw});
                row(qPrintable(name + style + ", map first"), other + between + one, {jigsaw});
            };
            both("grids", grid(givens), "", grid(labels));
            both("spaced", grid(zeros, " "), "\n", grid(labels, " "));
            both("captioned", grid(givens, ","), "\nAnd then:\n", grid(labels, ","));
            both("lines", zeros + '\n', "", labels + '\n');
            both("one line", givens, ";", labels);
            both("grid and line", grid(givens), "", labels + '\n');
        }
        QStringList beside;
        for (int i = 0; i < 9; ++i)
            beside << rowsOf(givens)[i] + "  " + rowsOf(relabelled(map, 'a'))[i];
        row("side by side", linesOf(beside), {jigsaw});
        row("blank fields", linesOf(rowsOf(givens, ",", "")) + grid(map, ","), {jigsaw});
        row("one run", givens + map, {jigsaw});
        row("rows in a line", rowsOf(givens).join('/') + ' ' + rowsOf(map).join('/'), {jigsaw});
        row("arrays",
            "[[" + rowsOf(givens, ",", "0").join("],[") + "]]\n[[" + rowsOf(map, ",").join("],[")
                + "]]",
            {jigsaw});
        QString mixed;
        for (int i = 0; i < 81; ++i)
            mixed += zeros.mid(i, 1) + ':' + relabelled(map, 'a')[i] + (i % 9 == 8 ? '\n' : ' ');
        row("cell by cell", mixed, {jigsaw});
        row("cell by cell, packed", mixed.remove(':'), {jigsaw});
        const QString pair = givens + '\n' + map + '\n';
        row("list", nine + '\n' + pair + pair + nine, {nine, jigsaw, jigsaw, nine});
        row("after a classic", nine + '\n' + map + '\n' + givens, {nine, jigsaw});
        row("one map for all", map + '\n' + givens + '\n' + givens + '\n', {jigsaw, jigsaw});
        row("solved last", pair + solutionOf(jigsaw), {jigsaw});
        row("solved between", givens + '\n' + solutionOf(jigsaw) + '\n' + map, {jigsaw});
        row("table", "puzzle,regions\n" + givens + ',' + map + '\n', {jigsaw});
        const QString five = "1.......2...........3...4";
        const QString fiveMap = "1112211322433324435544555";
        row("5x5", grid(five) + '\n' + grid(fiveMap), {five + "+regions=" + fiveMap});
        row("5x5 lines", fiveMap + '\n' + five, {five + "+regions=" + fiveMap});
        row("5x5 alone", grid(five), {"1: A grid of side 5 cannot be divided into boxes."});
        row("map alone", grid(map),
            {"1: This is a map of regions, with no givens beside it that fit."});
        row("slip in the map", grid(givens) + '\n' + grid(QString(map).replace(3, 1, '2')),
            {"11: Region 1 does not have as many cells as a row. It starts at row 1, column 1."});
        row("walls", withWalls(givens, "| - +"), {jigsaw});
        row("walls, blank cells", withWalls(QString(givens).replace('.', ' '), "| -  "), {jigsaw});
        row("a wall is missing",
            withWalls(QString(givens).replace('.', ' '), "| -  ").replace("2     |", "2      "),
            {"1: The bars mark irregular regions or cages, which Nonet cannot read from this "
             "drawing."});
        row("thick walls", withWalls(givens, "┃│━─┼"), {jigsaw});
        QString sumo = "SumoCueV1";
        for (int i = 0; i < 81; ++i)
            sumo += '=' + zeros.mid(i, 1) + 'J' + relabelled(map, '0')[i];
        row("SumoCue", sumo, {jigsaw});
    }

    static void addKillerRows()
    {
        const QString sums =
            "12 - 7 - - 11\n- 8 - 4 - -\n8 13 - 9 - -\n- - - 9 7 -\n7 - 14 - 11 -\n"
            "6 - - - - -\n";
        row("sums, then map", "6 6\n" + sums + grid(cageMap, " "), {killer});
        row("map, then sums", grid(cageMap) + "\nSums:\n" + QString(sums).replace('-', '0'),
            {killer});
        row("sheet of sums", QString(sums).remove('-').replace(' ', ',') + grid(cageMap, ","),
            {killer});
        row("empty givens too", grid(QString(36, '.')) + '\n' + grid(cageMap) + '\n' + sums,
            {killer});
        row("with a given",
            grid(cageMap) + sums + '\n' + grid(solutionOf(killer).left(1) + QString(35, '.')),
            {solutionOf(killer).left(1) + killer.mid(1)});
        row("list of sums", grid(cageMap) + cageSums, {killer});
        row("one line", "7," + cageMap + ",\"" + cageSums + "\"," + solutionOf(killer), {killer});
        row("colours", grid("112221133441211222221344334311114411") + sums, {killer});
        QString pairs;
        QString cages;
        QString repeated;
        const Puzzle puzzle = parsed(killer);
        for (const Cage& cage : puzzle.shape->cages()) {
            pairs.prepend(cageMap[indexOf(cage.cells[0])] + QString("=%1\n").arg(cage.sum));
            cages += QString::number(cage.sum) + ':';
            for (const Cell cell : cage.cells)
                cages += QString(" r%1c%2").arg(indexOf(cell) / 6 + 1).arg(indexOf(cell) % 6 + 1);
            cages += '\n';
        }
        for (const Cell cell : puzzle.shape->cells()) {
            repeated += QString::number(puzzle.shape->cages()[*puzzle.shape->cageOf(cell)].sum);
            repeated += indexOf(cell) % 6 == 5 ? '\n' : ' ';
        }
        row("labelled sums", grid(cageMap) + pairs, {killer});
        row("list of cages", cages, {killer});
        row("a sum in every cell", repeated + '\n' + grid(cageMap), {killer});
        row("arrows",
            "12 < 7 < < 11\n^ 8 < 4 < ^\n8 13 < 9 < <\n^ < ^ 9 7 <\n> 7 14 ^ 11 v\n6 < ^ < ^ <\n",
            {killer});
        row("sums alone", sums,
            {"1: These are the sums of a killer, but Nonet found no cages for them."});
        row("a sum is missing", QString(sums).replace("13", "-") + grid(cageMap),
            {"1: The map of this killer’s cages does not have one sum in each cage."});
    }

    static void addSamuraiRows()
    {
        row("packed", samuraiRows("", "*", ""), {samurai});
        row("packed words", samuraiRows(" ", "0", ""), {samurai});
        row("packed fields", samuraiRows(",", "", ""), {samurai});
        row("packed dashes", samuraiRows("", "-", ""), {samurai});
        row("padded", samuraiRows("", ".", " "), {samurai});
        row("filled", samuraiRows("", ".", "#"), {samurai});
        row("filled numbers", samuraiRows(" ", "0", "-1"), {samurai});
        row("one run", samuraiRows("", "*", "").remove('\n'), {samurai});
        row("short row", samuraiRows("", ".", "").remove(20, 1),
            {"2: Row 2 has 17 cells, not 18."});
        QStringList lines = samuraiGridLines();
        row("five lines", linesOf(lines), {samurai});
        lines.move(2, 0);
        QString grids;
        for (const QString& line : std::as_const(lines))
            grids += grid(line) + '\n';
        row("five grids, twice", grids + grids, {samurai, samurai});
        row("five classics", (nine + '\n').repeated(5), QStringList(5, nine));
    }

    static void addKeyedRows()
    {
        const QString six = "...2.......55...6..2.....1...324....";
        const QString tall =
            "1.......2.......3..4.......5.......6+regions=112233112233112233445566445566445566";
        row("alphabet", "6 3 2\n123456\n\n" + linesOf(rowsOf(six, "", "-")), {six});
        row("alphabet, no gap", "1 2 3 4 5 6 7 8 9\n" + linesOf(rowsOf(hollow, " ", "-")),
            {hollow});
        QString word = six;
        for (QChar& cell : word)
            cell = cell.isDigit() ? QChar("PLANET"[cell.digitValue() - 1]) : cell;
        row("alphabet of a word", "PLANET\n" + grid(word), {six});
        row("letter for empty", linesOf(rowsOf(nine, " ", "e")), {nine});
        row("letter for empty, packed", linesOf(rowsOf(nine, "", "o")), {nine});
        row("letter for empty, one line", QString(nine).replace('.', 'b'), {nine});
        row("star before", grid(nine, " ").replace("5 3 .", "5 3*4"), {nine});
        row("star after", grid(nine).replace("53.", "534*"), {nine});
        const QString eight = "4.2....56......4.8..1..6..5.8..2...46....6...31...3..2.....7....";
        QString turned;
        for (int i = 0; i < 64; ++i)
            turned += eight[i % 8 * 8 + i / 8];
        row("tall boxes", grid(turned, " "),
            {turned + "+regions=" + QString("11223344").repeated(4)
             + QString("55667788").repeated(4)});
        turned.clear();
        for (int i = 0; i < 36; ++i)
            turned += six[i % 6 * 6 + i / 6];
        row("stated boxes", "6 2 3\n" + grid(turned), {turned + tall.mid(36)});
        row("named", "Sudoku X\n" + grid(diagonal), {diagonal + "+diagonals"});
        row("named above a list", "# diagonal\n" + diagonal + '\n' + diagonal + '\n' + nine + '\n',
            {diagonal + "+diagonals", diagonal + "+diagonals", nine});
        row("named in a link", "https://example.org/diagonal/" + diagonal,
            {diagonal + "+diagonals"});
        for (const int count : {50, 100, 196, 256, 700}) {
            const QString dots = "# trying\n" + QString(count, '.') + '\n';
            row(qPrintable(QString("%1 dots").arg(count)), dots + nine + '\n' + dots, {nine});
        }
        row("only dots", "# empty\n" + QString(196, '.'), {QString(196, '.')});
    }

    /// Cages of one to four cells on a full grid, some of them in pieces.
    static Puzzle randomKiller(Random& random)
    {
        const Grid solution = parsed(nineSolved).givens;
        std::vector<Cage> cages;
        std::vector<int> cageOf;
        for (int i = 0; i < 81; ++i) {
            const int before = i - random.pick(std::vector{1, 1, 9, 9, 2});
            const auto isTwin = [&](Cell cell) { return solution[cell] == solution[toCell(i)]; };
            const bool joins = before >= 0 && random.below(4) > 0
                && cages[cageOf[before]].cells.size() < 4
                && std::ranges::none_of(cages[cageOf[before]].cells, isTwin);
            cageOf.push_back(joins ? cageOf[before] : static_cast<int>(cages.size()));
            Cage& cage = joins ? cages[cageOf.back()] : cages.emplace_back();
            cage.cells.push_back(toCell(i));
            cage.sum += solution[toCell(i)];
        }
        return {blankPuzzle({.clues = cluesOf(cages)})->shape, parsed(nine).givens};
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        addJigsawRows();
        addKillerRows();
        addSamuraiRows();
        addKeyedRows();
    }

    void reads()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, expected);
        QCOMPARE(outline(text.toUtf8()).join('\n'), expected.join('\n'));
        QCOMPARE(outline(text.replace('\n', "\r\n").toUtf8()), expected);
    }

    void starsAndSectionsAreProgress()
    {
        QCOMPARE(progressOf(*readFirst(grid(nine, " ").replace("5 3 .", "5 3*4").toUtf8())),
                 "r1c3=4");
        const QString saved = "[Puzzle]\n" + grid(nine) + "[State]\n" + grid("534" + nine.mid(3))
            + "[PencilMarks]\n,,,26,,,,,\n" + QString(",,,,,,,,\n").repeated(8) + "[Colours]\n0\n";
        QCOMPARE(outline(saved.toUtf8()), {nine});
        QCOMPARE(progressOf(*readFirst(saved.toUtf8())), "r1c3=4 r1c4:26");
    }

    void compactLinksHaveRulesAndATitle()
    {
        const Entry entry =
            readFirst("https://example.org/?puzzleid=scfL4*xwtTwo%20**%20stars*aAnn");
        QCOMPARE(toOneLine(entry->puzzle), "1..4" + std::string(77, '.') + "+diagonals+windoku");
        QCOMPARE(entry->details, (Details{"Two * stars", "Ann"}));
    }

    void struckCandidatesCanBeThePuzzle()
    {
        QString open = nineSolved;
        // Its 1 and 3 can change places.
        for (const int cell : {32, 35, 41, 44})
            open[cell] = '.';
        QCOMPARE(solve(parsed(open)).count, 2U);
        const Entry entry = readFirst((":0000:x:" + open + ":346::").toUtf8());
        QCOMPARE(solve(entry->puzzle).grids, std::vector{parsed(nineSolved).givens});

        const Entry emptied = readFirst((":0000:x:" + nine + ":113 213 413::").toUtf8());
        QCOMPARE(emptied->puzzle, parsed(nine));
        QVERIFY(Game::replay(*emptied)->position().candidates(toCell(2)).empty());
    }

    void soloOpensEveryKiller()
    {
        QByteArray ids;
        Random random(3);
        for (int i = 0; i < 30; ++i) {
            const Record record{randomKiller(random)};
            const auto written = writePuzzles(*findFormat("solo"), {&record, 1});
            QCOMPARE(written->losses.size(), 1);
            QVERIFY2(written->losses[0].startsWith("Some cages are redrawn"), written->bytes);
            const Puzzle copy = readFirst(written->bytes)->puzzle;
            QCOMPARE(solve(copy).grids, solve(record.puzzle).grids);
            for (const Cage& cage : copy.shape->cages())
                QVERIFY(cage.cells.size() > 1);
            ids += written->bytes;
        }
        // Whole rows as regions make the longest runs of open edges.
        const Record rows{*blankPuzzle({.regions = regionsOfBoxes({1, 9})})};
        ids += writePuzzles(*findFormat("solo"), {&rows, 1})->bytes;

        const QString solo = QStandardPaths::findExecutable(
            "sgt-solo", qEnvironmentVariable("PATH").split(QDir::listSeparator()) << "/usr/games");
        if (solo.isEmpty())
            QSKIP("sgt-solo, of Debian's sgt-puzzles, is not installed.");
        QProcess printer;
        printer.start(solo, {"--print", "1x1"});
        printer.write(ids);
        printer.closeWriteChannel();
        QVERIFY(printer.waitForFinished());
        QCOMPARE(printer.readAllStandardError(), "");
        QCOMPARE(printer.readAllStandardOutput().count("showpage"), 31);
    }
};

NONET_TEST(TestVariants)
#include "variants_test.moc"
