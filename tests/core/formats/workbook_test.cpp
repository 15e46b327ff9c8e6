#include "tests/core/formats/reading.h"
#include "tests/support/test.h"

#include <QFile>
#include <QTemporaryDir>

#include <zip.h>

#include <map>

using namespace nonet;
using namespace nonet::test;

class TestWorkbook : public QObject {
    Q_OBJECT

    static QByteArray zipped(const std::map<QByteArray, QByteArray>& parts)
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("book"));
        zip_t* archive = zip_open(qUtf8Printable(file.fileName()), ZIP_CREATE, nullptr);
        for (const auto& [name, bytes] : parts) {
            const zip_int64_t index =
                zip_file_add(archive, name.constData(),
                             zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
            zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        }
        zip_close(archive);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QByteArray xlsx(const QByteArray& rows)
    {
        return zipped(
            {{"_rels/.rels", "<R><R Id='1' Type='x/officeDocument' Target='/xl/book.xml'/></R>"},
             {"xl/book.xml", "<workbook xmlns:r='r'><sheet name='One' r:id='a'/></workbook>"},
             {"xl/_rels/book.xml.rels", "<R><R Id='a' Type='x/worksheet' Target='s.xml'/></R>"},
             {"xl/s.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
    }

    static QByteArray ods(const QString& rows)
    {
        return zipped(
            {{"content.xml", ("<d><table name='One'>" + rows + "</table></d>").toUtf8()}});
    }

    /// The cells that are not empty, as `pattern` has them with %1 for the place and %2 the digit.
    static QByteArray cellsOf(const QString& puzzle, const QString& pattern, int top = 0,
                              int left = 0)
    {
        QString rows;
        for (int i = 0; i < 81; ++i) {
            const QString row = QString::number(top + i / 9 + 1);
            rows += i % 9 == 0 ? "<row r='" + row + "'>" : "";
            rows += puzzle[i] == '.'
                ? ""
                : pattern.arg(QChar('A' + left + i % 9) + row, puzzle.mid(i, 1));
            rows += i % 9 == 8 ? "</row>" : "";
        }
        return rows.toUtf8();
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& file, const QString& expected) {
            QTest::newRow(name) << file << expected;
        };
        const QString number = "<c r='%1'><v>%2</v></c>";
        row("from XlsxWriter, with a solution and notes", formatFixture("sheets.xlsx"),
            nine + '\n' + hollow);
        row("from Gnumeric, with a title and borders", formatFixture("margins.ods"), hollow);
        row("margins", xlsx(cellsOf(nine, number, 4, 2)), nine);
        row("empty edges", xlsx(cellsOf(hollow, number)), hollow);
        row("margins and empty edges", xlsx(cellsOf(hollow, number, 3, 5)), hollow);
        row("inline text",
            xlsx(cellsOf(nine, "<c r='%1' t='inlineStr'><is><r><t>%2</t></r></is></c>")), nine);
        row("formulas", xlsx(cellsOf(nine, "<c r='%1'><f>A99</f><v>%2.0</v></c>")), nine);
        const QByteArray text = "<row><c t='str'><v>" + nine.toUtf8() + "</v></c></row>";
        row("a puzzle as a number",
            xlsx(text + "<row><c><v>" + nine.toUtf8().replace('.', '0') + "</v></c></row>" + text),
            nine
                + "\n2: Sheet “One”: A spreadsheet has rounded the puzzle to the number "
                  "5.30070E+80. Its column must be formatted as text.\n"
                + nine);
        row("repeats and merged cells",
            ods("<table-row><table-cell value='1'/><covered-table-cell "
                "number-columns-repeated='2'/>"
                "<table-cell><annotation><p>7</p></annotation><p>4</p></table-cell></table-row>"
                "<table-row number-rows-repeated='2'><table-cell "
                "number-columns-repeated='999'/></table-row>"
                "<table-row><table-cell/><table-cell value='3'/></table-row>"),
            "1..4.........3..");

        const QString tooLarge = "0: The workbook is larger than the limit of 32 MiB, 64 MiB once "
                                 "unpacked, or 2,000,000 filled cells. Save the sheet as CSV.";
        row("a bomb", xlsx(QByteArray(65 << 20, ' ')), tooLarge);
        row("repeated without end",
            ods("<table-row number-rows-repeated='999999'><table-cell value='1' "
                "number-columns-repeated='9999'/></table-row>"),
            tooLarge);
        row("a far corner", xlsx("<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"),
            tooLarge);
        row("cut short", xlsx(text).chopped(30),
            "0: This workbook or archive is damaged or cut short.");
        row("empty", xlsx(""), "0: No puzzle was found.");
        row("another archive", zipped({{"a.txt", nine.toUtf8()}}),
            "0: This archive or office document is not an .xlsx or .ods workbook. Unpack it, or "
            "copy the grid and paste it.");
    }

    void reads()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, expected);
        QCOMPARE(outline(file).join('\n'), expected);
    }
};

NONET_TEST(TestWorkbook)
#include "workbook_test.moc"
