#include "tests/support/test.h"
#include "tests/ui/print/pdf_tools.h"
#include "tests/ui/print/samples.h"
#include "ui/print/pages.h"
#include "ui/print/picture.h"
#include "ui/print/rendition.h"
#include "ui/print/web_page.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace nonet;

class TestRendition : public QObject {
    Q_OBJECT

    static QByteArray made(Rendition rendition, const std::vector<Record>& records,
                           const RenditionOptions& options = {})
    {
        QByteArray bytes = *writeRendition(rendition, records, options);
        if (const QString folder = qEnvironmentVariable("NONET_SCREENSHOTS"); !folder.isEmpty()) {
            const QString name = QString(QTest::currentTestFunction()) + QTest::currentDataTag();
            std::ignore =
                writeAtomically(folder + "/" + name + "." + idOf(rendition).data(), bytes);
        }
        return bytes;
    }

    static int digitsOn(const QString& page)
    {
        return std::ranges::count_if(page, [](QChar unit) { return unit.isDigit(); });
    }

    /// The cells of a bare board that have ink in their middle, as `#`.
    static QString inkedCells(const QImage& image, int size)
    {
        const double margin = image.width() / 26.0;
        const double pitch = (image.width() - 2 * margin) / size;
        QString cells;
        for (int cell = 0; cell < size * size; ++cell) {
            const auto [row, column] = std::div(cell, size);
            const QImage middle =
                image.copy(margin + (column + 0.2) * pitch, margin + (row + 0.2) * pitch,
                           pitch * 0.6, pitch * 0.6);
            const QImage mean = middle.scaled(1, 1, {}, Qt::SmoothTransformation);
            cells += qGray(mean.pixel(0, 0)) < 245 ? '#' : '.';
        }
        return cells;
    }

private slots:
    void puzzlesFlowOverPages_data()
    {
        QTest::addColumn<int>("perPage");
        QTest::addColumn<int>("pages");
        QTest::newRow("1") << 1 << 7;
        QTest::newRow("2") << 2 << 4;
        QTest::newRow("4") << 4 << 2;
        QTest::newRow("6") << 6 << 2;
    }

    void puzzlesFlowOverPages()
    {
        NONET_NEEDS_POPPLER();
        QFETCH(int, perPage);
        QFETCH(int, pages);
        std::vector<Record> records(7, test::sampleRecord());
        records[0].details = {"Monday", "Ann", "A gentle start, from the Saturday paper."};
        const QStringList text = test::pagesOf(made(
            Rendition::Pdf, records, {.perPage = perPage, .solutions = true, .title = "A week"}));
        QCOMPARE(text.size(), pages + 1);
        QCOMPARE(text.first().count("Beginner"), perPage);
        for (const char* words : {"Aweek", "Monday", "Ann", "Agentlestart"})
            QVERIFY2(text.first().contains(words), words);
        QVERIFY(text[pages - 1].contains("Puzzle7"));
        QVERIFY(text.last().contains("Solutions"));
        QVERIFY(text.last().contains(QString("Puzzle7page%1").arg(pages)));
        QVERIFY(digitsOn(text.last()) >= 7 * 81);
    }

    void pagesAreVectorsOnThePaperAskedFor()
    {
        NONET_NEEDS_POPPLER();
        const QByteArray a4 = made(Rendition::Pdf, {test::sampleRecord()});
        const QByteArray letter =
            made(Rendition::Pdf, {test::sampleRecord()}, {.paper = Paper::Letter});
        QVERIFY(test::poppler("pdfinfo", {"-"}, a4).contains("(A4)"));
        QVERIFY(test::poppler("pdfinfo", {"-"}, letter).contains("(letter)"));
        QVERIFY(!a4.contains("/Subtype /Image"));
    }

    void progressIsPrintedOnlyWhenAskedFor()
    {
        NONET_NEEDS_POPPLER();
        Record record = test::sampleRecord();
        const int untouched = digitsOn(test::pagesOf(made(Rendition::Pdf, {record})).at(0));
        QVERIFY(untouched >= filledCount(record.puzzle.givens));
        record.moves = {{moves::Import{{{toCell(2), 4}}, {{toCell(3), 2}, {toCell(3), 6}}}}};
        QCOMPARE(digitsOn(test::pagesOf(made(Rendition::Pdf, {record})).at(0)), untouched);
        QCOMPARE(digitsOn(test::pagesOf(made(Rendition::Pdf, {record}, {.progress = true})).at(0)),
                 untouched + 3);
    }

    void everyShapeIsPrinted()
    {
        NONET_NEEDS_POPPLER();
        std::vector<Record> records;
        for (const auto& [name, record] : test::samplesOfEveryShape())
            records.push_back({record.puzzle, {name}});
        records.push_back({test::puzzleOf("12....3...4.....")});
        records.push_back({test::puzzleOf("..343412..434321")});
        const QString text =
            test::pagesOf(made(Rendition::Pdf, records, {.perPage = 6, .solutions = true}))
                .join("");
        for (const char* words : {"samurai", "size25", "Nosolution"})
            QCOMPARE(text.count(words), 2);
        QCOMPARE(text.count("oneofseveral"), 1);
        QVERIFY(QImage::fromData(made(Rendition::Png, records)).width() > 3000);
    }

    void picturesShowTheGivensInTheirCells()
    {
        const Record record = test::sampleRecord();
        QString expected;
        for (const Digit digit : record.puzzle.givens)
            expected += digit == noDigit ? '.' : '#';
        QCOMPARE(inkedCells(QImage::fromData(made(Rendition::Png, {record})), 9), expected);

        QImage drawn(600, 600, QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(made(Rendition::Svg, {record})).render(&painter);
        painter.end();
        QCOMPARE(inkedCells(drawn, 9), expected);
    }

    void usersTextStaysTextInSvg()
    {
        const std::string text = "</title></text><script>&amp;%1\x01]]>";
        QXmlStreamReader reader(made(Rendition::Svg, {test::sampleRecord({text, "", text})}));
        int found = 0;
        while (!reader.atEnd()) {
            reader.readNext();
            QVERIFY(reader.name() != u"script");
            if (reader.name() == u"title" || reader.name() == u"desc" || reader.name() == u"text")
                found += reader.readElementText() == "</title></text><script>&amp;%1]]>" ? 1 : 0;
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QVERIFY(found >= 3);
    }

    void aStopReachesEveryWayOfDrawing()
    {
        const std::stop_source source;
        source.request_stop();
        const std::stop_token stop = source.get_token();
        const std::vector<Exhibit> exhibits = exhibitsOf(std::vector{test::sampleRecord()}, false);
        QVERIFY(pdfOf(exhibits, {}, stop).isEmpty());
        QVERIFY(webPageOf(exhibits, {}, stop).isEmpty());
        QVERIFY(pngOf(imageOf(exhibits), stop).isEmpty());
        QVERIFY(svgOf(exhibits, {}, stop).size() < svgOf(exhibits).size() / 2);
    }

    void tooManyOrTooFewAreRefused()
    {
        const std::vector<Record> records(37, test::sampleRecord());
        QVERIFY(writeRendition(Rendition::Png, records).error().message.contains("at most 36"));
        QVERIFY(!writeRendition(Rendition::Html, {}));
    }
};

NONET_TEST(TestRendition, QGuiApplication)
#include "rendition_test.moc"
