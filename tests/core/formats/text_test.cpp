#include "core/formats/drawing.h"
#include "tests/core/formats/reading.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace nonet;
using namespace nonet::test;

class TestText : public QObject {
    Q_OBJECT

    static QString drawn(const QString& line)
    {
        const Puzzle puzzle = puzzleOf(line.toStdString());
        return QString::fromStdString(drawGrid(*puzzle.shape, puzzle.givens));
    }
    static QString zeros(QString line) { return line.replace('.', '0'); }
    static QString shifted(QString text, char16_t zero)
    {
        for (QChar& c : text)
            c = c.isDigit() ? QChar(zero + c.digitValue()) : c;
        return text;
    }
    static QStringList with(QStringList rows, int index, const QString& row)
    {
        rows[index] = row;
        return rows;
    }
    static QStringList inserting(QStringList rows, int index, const QString& row)
    {
        rows.insert(index, row);
        return rows;
    }
    static void row(const char* name, const QString& text, const QStringList& expected = {nine})
    {
        QTest::newRow(name) << text << expected;
    }

    static void addLineRows()
    {
        row("zeros", zeros(nine));
        row("in a sentence", "Stuck on " + zeros(nine) + ". Help?");
        row("bold", "**" + nine + "**");
        row("ellipses", QString(nine).replace("...", "…"));
        row("escaped", QString(nine).replace(".", "\\_"));
        row("spreadsheet text", "=\"" + zeros(nine) + '"');
        row("hash first", "00015097c6c3 " + zeros(nine) + "  7.2");
        row("solution beside", nine + ',' + nineSolved);
        row("solution before", nineSolved + ';' + nine);
        row("solution under", nine + '\n' + nineSolved + '\n' + hollow + '\n', {nine, hollow});
        row("twice in a list", nine + '\n' + nine + '\n' + nine + '\n', {nine, nine, nine});
        row("two in a line", nine + ' ' + hollow, {nine, hollow});
        row("full grids", nineSolved + '\n' + nineSolved + '\n', {nineSolved, nineSolved});
        row("empty board, then full", QString(81, '.') + '\n' + nineSolved + '\n',
            {QString(81, '.'), nineSolved});
        row("commas", rowsOf(nine, ",", "0").join(','));
        row("blank fields", rowsOf(hollow, ",", "").join(','), {hollow});
        row("rows in a line", rowsOf(nine).join(' '));
        row("slashes", rowsOf(nine).join('/'));
        row("spaces for empty", QString(nine).replace('.', ' '));
        row("flattened by chat", drawn(nine).replace('\n', ' '));
        row("wrapped by mail", nine.left(72) + '\n' + nine.mid(72) + '\n');
        row("quoted-printable",
            "Content-Transfer-Encoding: quoted-printable\n\n" + nine.left(75) + "=\n" + nine.mid(75)
                + "=20\n");
        row("comment quotes a puzzle", "# " + hollow + '\n' + nine);
        row("titled", "Easy one\n" + nine + "\nHard one\n" + hollow + "\nRating: 3\n",
            {nine, hollow});
        row("4x4 list", (four + '\n').repeated(16), QStringList(16, four));
        row("table", "id,solution,Puzzle\n1," + nineSolved + ',' + nine + '\n');
    }

    static void addDrawingRows()
    {
        const QStringList spaced = rowsOf(nine, " ");
        row("framed", drawn(nine));
        row("bare", linesOf(rowsOf(nine)));
        row("x for empty", linesOf(rowsOf(nine, "", "X")));
        row("dashes", linesOf(rowsOf(hollow, "", "-")), {hollow});
        row("dashes and rules", drawn(hollow).replace('.', '-'), {hollow});
        row("rules like empty rows",
            linesOf(inserting(inserting(rowsOf(hollow, "", "-"), 6, "---------"), 3, "---------")),
            {hollow});
        row("blank cells", drawn(nine).replace('.', ' '));
        row("blank rows", drawn(hollow).replace('.', ' '), {hollow});
        row("blank cells, no bars", linesOf(rowsOf(nine, " ", " ")));
        row("box drawing",
            drawn(nine).replace('|', u'│').replace('-', u'─').replace('+', u'┼').replace('.',
                                                                                         u'·'));
        row("no-break spaces", drawn(nine).replace(' ', u'\u00A0'));
        row("full width", shifted(drawn(nine), u'０').replace('.', u'．').replace(' ', u'\u3000'));
        row("Arabic-Indic", shifted(drawn(nine), u'\u0660'));
        row("keycaps", linesOf(rowsOf(nine, "\uFE0F\u20E3", "⬜")));
        row("terminal colours", linesOf(rowsOf(nine, "\x1B[0m \x1B[1;32m")));
        row("quoted mail",
            "On 5 May 2024, Ann wrote:\n" + linesOf(spaced, "> > %r") + ">\n\n-- \nBob\n");
        row("fenced", "Try this:\n```text\n" + drawn(nine) + "```\nThanks!\n");
        row("forum", "[code]" + drawn(nine).trimmed() + "[/code]\n" + nine + "\nSER = 1.2\n");
        row("blank after every row", linesOf(spaced, "%r\n"));
        row("blank after every line", drawn(nine).replace("\n", "\n\n"));
        row("a stray blank line", linesOf(inserting(spaced, 4, "")));
        row("remarks", linesOf(spaced, "%r  <- row %n"));
        row("dated", "2024-01-05\n" + linesOf(rowsOf(nine)));
        row("numbered", "1.\n" + linesOf(rowsOf(nine)) + "2.\n" + linesOf(rowsOf(hollow)),
            {nine, hollow});
        row("bullets", linesOf(spaced, "• %r"));
        row("chat", "[25/12/2026, 09:15] Ann: " + linesOf(rowsOf(nine)));
        row("numbers above and below",
            "20261225\n" + linesOf(rowsOf(nine)) + "12:30 - 25.12.2026\n");
        row("row labels", linesOf(spaced, "Row %n: %r"));
        row("numbered list", linesOf(rowsOf(nine), "%n. %r"));
        row("coordinates", "    1 2 3 4 5 6 7 8 9\n" + linesOf(spaced, "%n | %r"));
        row("column numbers", "1 2 3 4 5 6 7 8 9\n" + linesOf(spaced));
        row("stacked", linesOf(rowsOf(nine) + rowsOf(hollow)), {nine, hollow});
        row("two sizes", drawn(four) + '\n' + drawn(nine), {four, nine});
        row("two styles", linesOf(rowsOf(nine)) + '\n' + drawn(hollow), {nine, hollow});
        row("solution after", drawn(nine) + "Solution:\n" + drawn(nineSolved));
        QStringList beside;
        for (int i = 0; i < 9; ++i)
            beside << spaced[i] + "    " + rowsOf(nineSolved, " ")[i];
        row("solution beside it", linesOf(beside));
        row("tall boxes", "1.|..|..\n..|2.|..\n..|..|3.\n--+--+--\n.4|..|..\n..|.5|..\n..|..|.6\n",
            {"1.......2.......3..4.......5.......6+regions=112233112233112233445566445566445566"});
    }

    static void addDataRows()
    {
        const QStringList csv = rowsOf(nine, ",", "");
        row("csv", linesOf(csv));
        row("csv with empty edges", linesOf(rowsOf(hollow, ",", "")), {hollow});
        row("tsv with empty edges", linesOf(rowsOf(hollow, "\t", "")), {hollow});
        row("tsv, trimmed",
            linesOf(rowsOf(nine, "\t", "")).replace(QRegularExpression("\t+\n"), "\n"));
        row("semicolons", "sep=;\n" + linesOf(rowsOf(nine, ";", "")));
        row("all quoted", linesOf(rowsOf(nine, "\",\"", ""), "\"%r\""));
        row("trailing comma", linesOf(csv, "%r,"));
        row("sheet with a margin", ",,,,,,,,,\n" + linesOf(csv, ",%r"));
        row("sheet with a title", "Monday,,,,,,,,\n,,,,,,,,\n" + linesOf(csv));
        row("sheet with a note",
            linesOf(with(rowsOf(nine, ",", "").replaceInStrings(QRegularExpression("$"), ","), 0,
                         csv[0] + ",by Ann")));
        row("two in a sheet", linesOf(csv) + ",,,,,,,,\n" + linesOf(csv), {nine, nine});
        row("data frame",
            ",0,1,2,3,4,5,6,7,8\n"
                + linesOf(csv, "%n,%r").replace(QRegularExpression(",(\\d)"), ",\\1.0"));
        row("missing values",
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n"
                + linesOf(rowsOf(nine, ",", "NA"), "\"%n\",%r"));
        row("exponents",
            linesOf(rowsOf(nine, ".000000000000000000e+00 ", "0"), "%r.000000000000000000e+00"));
        row("markdown",
            "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n"
                + linesOf(rowsOf(nine, " | ", ""), "| %r |"));
        row("json", "board = [[\"" + rowsOf(nine, "\",\"").join("\"],[\"") + "\"]]");
        row("json as inline code", "`[[" + rowsOf(nine, ",", "0").join("],[") + "]]`");
        row("links within links", QString("a.b/?").repeated(50'000), {"0: No puzzle was found."});
        row("curly quotes", "[[“" + rowsOf(nine, "”,“").join("”],[“") + "”]]");
        row("python",
            "grid = [  # today\n" + linesOf(rowsOf(nine, ", ", "None"), "  [%r],") + "]\n");
        row("numpy", "[[" + rowsOf(nine, ". ", "0").join(".]\n [") + ".]]");
        row("c", "int grid[9][9] = {\n" + linesOf(rowsOf(nine, ", ", "0"), "  {%r},") + "};\n");
        row("rows in brackets", linesOf(rowsOf(nine, ", ", "0"), "[%r]"));
        row("json rows", "{\"rows\": [\"" + rowsOf(nine).join("\", \"") + "\"]}");
        row("json flat", "{\"cells\": [" + rowsOf(nine, ",", "0").join(',') + "]}");
        row("json solution first",
            "{\"solution\": \"" + nineSolved + "\", \"easy\": \"" + nine + "\"}");
        row("json, deep down", QString(60, '[') + '"' + nine + '"' + QString(60, ']'));
        row("json lines", "{\"puzzle\":\"" + nine + "\"}\n{\"puzzle\":\"" + hollow + "\"}\n",
            {nine, hollow});
    }

    static void addFaultRows()
    {
        const QStringList spaced = rowsOf(nine, " ");
        const QStringList csv = rowsOf(nine, ",", "");
        row("empty", "", {"0: The input is empty."});
        row("prose", "Dear Ann,\nno puzzle today.\n", {"0: No puzzle was found."});
        row("short line", nine + '\n' + nine.left(80) + '\n' + hollow,
            {nine, "2: The puzzle has 80 cells, not 81.", hollow});
        row("short line with a rating", nine.left(80) + " 5",
            {"1: The puzzle has 80 cells, not 81."});
        row("short line with its solution", zeros(hollow).mid(11) + ',' + nineSolved,
            {"1: The puzzle has 70 cells, not 81."});
        row("words in a list", nine + "\nnot a puzzle\n" + hollow,
            {nine, "2: This is not a puzzle: “not a puzzle”.", hollow});
        row("odd character", QString(nine).replace(40, 1, '%'),
            {"1: Row 5, column 5 holds “%”, which is not a digit of a 9x9 puzzle."});
        row("rounded", "5.3007E+80," + nineSolved,
            {"1: A spreadsheet has rounded the puzzle to the number 5.3007E+80. Its column must be "
             "formatted as text."});
        row("short row", linesOf(with(spaced, 4, "4 . . 8 . 3 . 1")),
            {"5: Row 5 has 8 cells, not 9."});
        row("short first row", linesOf(with(rowsOf(nine), 0, "53..7...")),
            {"1: Row 1 has 8 cells, not 9."});
        row("very short row", linesOf(with(rowsOf(nine), 4, "4..")),
            {"5: Row 5 has 3 cells, not 9."});
        row("a gap is no empty cell", drawn(nine).replace("| 4 . .", "| 4   ."),
            {"7: Row 5 has 8 cells, not 9."});
        row("lost comma", linesOf(with(csv, 4, "4,,8,,3,,,1")), {"5: Row 5 has 8 cells, not 9."});
        row("lost value", linesOf(with(csv, 4, "4,,,NaN,,3,,,1")),
            {"5: Row 5, column 4 holds “NaN”, which is not a digit of a 9x9 puzzle."});
        row("garbled first row", linesOf(with(csv, 0, "#DIV/0!,3,,,7,,,,")),
            {"2: The grid has 8 rows, not 9."});
        row("two digits", linesOf(with(spaced, 4, "4 . . 85 . 3 . . 1")),
            {"5: Row 5, column 4 holds “85”, which is not a digit of a 9x9 puzzle."});
        row("garbled row", linesOf(with(spaced, 4, "see above")),
            {"5: Row 5 is not a row of cells: “see above”."});
        row("missing row", linesOf(spaced.first(8)) + '\n' + drawn(hollow),
            {"1: The grid has 8 rows, not 9.", hollow});
        row("fault before another style", linesOf(rowsOf(nine).first(8)) + '\n' + drawn(hollow),
            {"1: The grid has 8 rows, not 9.", hollow});
        row("extra row", linesOf(spaced + spaced.first(1)), {"1: The grid has 10 rows, not 9."});
        row("short json row", "[[1,0,0,4],[0,4,0,2],\n[2,0,4],[0,3,0,1]]",
            {"1: Row 3 has 3 cells, not 4."});
        row("cut json line", "{\"puzzle\":\"53..\n{\"puzzle\":\"" + nine + "\"}\n",
            {"1: The JSON ends before all its brackets are closed.", nine});
        row("cut file", "{\n \"format\": \"nonet\",\n \"givens\": [\"53",
            {"3: The JSON ends before all its brackets are closed."});
        row("json with more than it needs", "{\"puzzle\":\"" + nine + "\",\"cages\":[[1]]}",
            {nine});
        row("unknown clause", nine + "+cage=3:1.2", {"1: Nonet knows no clause “+cage”."});
        row("clauses add up", four + "+cages=5:1.2+cages=7:14.15+cages=5:1.2",
            {four + "+cages=5:1.2/7:14.15"});
        row("clauses disagree", four + "+regions=1112122233343444+regions=1122112233443344",
            {"1: The part after “+regions” is damaged."});
        row("36x36", linesOf(rowsOf(QString(1296, '.'), " ", "30")),
            {"1: The grid has a side of 36; the limit is 25."});
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        addLineRows();
        addDrawingRows();
        addDataRows();
        addFaultRows();
    }

    void reads()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, expected);
        QCOMPARE(outline(text.toUtf8()).join('\n'), expected.join('\n'));
        for (const char* ending : {"\r\n", "\r"})
            QCOMPARE(outline(QString(text).replace('\n', ending).toUtf8()), expected);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Utf32LE})
            QCOMPARE(outline(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text)),
                     expected);
    }

    void guessesEncodingsWithoutAMark()
    {
        QCOMPARE(outline(QStringEncoder(QStringConverter::Utf16LE).encode(nine)), {nine});
        QCOMPARE(outline(QStringEncoder(QStringConverter::Utf16BE).encode(nine)), {nine});
        QCOMPARE(outline(drawn(nine)
                             .toLatin1()
                             .replace('|', '\xB3')
                             .replace('-', '\xC4')
                             .replace('+', '\xC5')),
                 {nine});
        if (QStringEncoder japanese("Shift_JIS"); japanese.isValid())
            QCOMPARE(outline(japanese.encode(shifted(drawn(nine), u'０'))), {nine});
        const QByteArray ansi = nine.toLatin1().replace("...", "\x85") + " Caf\xE9 \x80";
        QCOMPARE(outline(ansi), {nine});
        QCOMPARE(readFirst(ansi)->details.description, "Café €");
    }

    void alphabets_data()
    {
        QTest::addColumn<QString>("symbols");
        QTest::addColumn<QString>("empty");
        QTest::newRow("1-G") << "123456789ABCDEFG"
                             << "0";
        QTest::newRow("hex") << "0123456789abcdef"
                             << "x";
        QTest::newRow("A-P") << "ABCDEFGHIJKLMNOP"
                             << "+";
        QTest::newRow("A-Y") << "abcdefghijklmnopqrstuvwxy"
                             << "-";
        QTest::newRow("1-P") << "123456789ABCDEFGHIJKLMNOP"
                             << ".";
    }

    void alphabets()
    {
        QFETCH(QString, symbols);
        QFETCH(QString, empty);
        const auto size = static_cast<int>(symbols.size());
        const int box = usualBox(size).rows;
        QString expected;
        QString line;
        for (int i = 0; i < size * size; ++i) {
            const int value = (i / size % box * box + i / size / box + i) % size;
            expected += i % 7 < 3 ? QChar('.') : QChar("123456789ABCDEFGHIJKLMNOP"[value]);
            line += i % 7 < 3 ? empty : symbols[value];
        }
        for (const QString& text :
             {line, linesOf(rowsOf(line, "", empty)), linesOf(rowsOf(line, " ", empty)),
              linesOf(rowsOf(line, ",", empty))})
            QCOMPARE(outline(text.toUtf8()), {expected});
    }

    void details_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("details");
        QTest::newRow("after") << nine + "\t“Tiny” – one 1.2"
                               << "||“Tiny” – one 1.2";
        QTest::newRow("past the solution") << nine + ',' + nineSolved + ",Hard"
                                           << "||Hard";
        QTest::newRow("above") << "Grid 07\n" + drawn(nine) << "Grid 07||";
        QTest::newRow("sdk") << "#AAnn\n#DMonday\n#CFun\n#B2024\n" + linesOf(rowsOf(nine))
                             << "Monday|Ann|Fun";
        QTest::newRow("table") << "Name;Puzzle;Comment\n\"a;\"\"b\"\"\";" + nine
                + ";\"two\nlines\"\n"
                               << "a;\"b\"||two\nlines";
    }

    void details()
    {
        QFETCH(QString, text);
        QFETCH(QString, details);
        QCOMPARE(outline(text.toUtf8()), {nine});
        const Details found = readFirst(text.toUtf8())->details;
        QCOMPARE(QString::fromStdString(found.title + '|' + found.author + '|' + found.description),
                 details);
    }
};

NONET_TEST(TestText)
#include "text_test.moc"
