#include "tests/support/artwork.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/test.h"
#include "tests/ui/print/pdf_tools.h"
#include "ui/print/exhibit.h"
#include "ui/print/rendition.h"

#include <QGuiApplication>
#include <QRegularExpression>

using namespace nonet;

class TestPrintedAsDrawn : public QObject {
    Q_OBJECT

    static QByteArray made(Rendition rendition, const std::vector<Record>& records,
                           const RenditionOptions& options = {})
    {
        return *writeRendition(rendition, records, options);
    }

private slots:
    void noSolverSpeaksOfIt()
    {
        const std::vector<Record> records{{test::purpleLinePuzzle(test::Answer::Given)},
                                          {test::purpleLinePuzzle(test::Answer::Withheld)},
                                          {test::openBoardPuzzle(test::Answer::Given)}};
        const std::vector<Exhibit> exhibits = exhibitsOf(records, false);
        QCOMPARE(exhibits[0].solution, records[0].puzzle.shape->asDrawn()->answer);
        QCOMPARE(exhibits[0].subtitle, "As drawn 4×4");
        QVERIFY(!exhibits[1].solution);
        QCOMPARE(exhibits[1].subtitle, "As drawn 4×4");
        QCOMPARE(filledCount(*exhibits[2].solution), 5);
    }

    void aPageHasTheWholeRulesText_data()
    {
        QTest::addColumn<int>("perPage");
        QTest::addColumn<int>("sentences");
        QTest::newRow("short") << 6 << 2;
        QTest::newRow("too long to share a page") << 6 << 60;
        QTest::newRow("very long") << 1 << 200;
    }

    void aPageHasTheWholeRulesText()
    {
        NONET_NEEDS_POPPLER();
        QFETCH(int, perPage);
        QFETCH(int, sentences);
        const QString rules = QString("Some words of a <b>rule</b> go here.\n").repeated(2)
            + QString("And it goes on and on like this. ").repeated(sentences) + QString(300, u'x')
            + " The end.";
        const Record record{
            test::purpleLinePuzzle(test::Answer::Withheld),
            {.title = "Violet", .author = "Ann", .description = rules.toStdString()}};
        const QStringList pages = test::pagesOf(
            made(Rendition::Pdf, {record, record}, {.perPage = perPage, .solutions = true}));
        const QString words = QString(rules).remove(u' ').remove(u'\n');
        QCOMPARE(pages.join(QString()).count(words), 2);
        for (const char* said :
             {"Violet", "byAnn", "Nonetchecks:Rows,columnsandboxes", "cannotconfirm"})
            QVERIFY2(pages[0].contains(said), said);
        QVERIFY(pages.back().contains("Solutionnotknown"));
    }

    void anUncheckedSentenceIsNotPrintedTwice()
    {
        const Record record{
            test::purpleLinePuzzle(test::Answer::Given),
            {.description =
                 "Digits on the purple line must multiply to a number that is the age of my cat."}};
        const QString account = exhibitsOf({&record, 1}, false)[0].account.join(u' ');
        QVERIFY2(account.contains("“Digits on the purple line must … my cat.”"),
                 qPrintable(account));
    }

    void noFileHoldsWhatTheFogHides_data()
    {
        QTest::addColumn<Rendition>("rendition");
        QTest::newRow("pdf") << Rendition::Pdf;
        QTest::newRow("svg") << Rendition::Svg;
        QTest::newRow("png") << Rendition::Png;
    }

    void noFileHoldsWhatTheFogHides()
    {
        QFETCH(Rendition, rendition);
        const auto fileWith = [&](art::Artwork artwork, double end) {
            artwork.push_back(test::lineThrough({{0.5, 0.5}, {end, 0.5}}, test::purpleInk));
            Layout layout = test::foggedBoardWith(artwork).shape->layout();
            layout.asDrawn->isProved = true;
            static const QRegularExpression stamp(
                R"(\(D:[^)]*\)|/ID \[[^\]]*\]|\d{4}-\d\d-\d\dT[\d:+Z-]*|uuid:[-0-9a-f]*)");
            return QString::fromLatin1(made(rendition, {{emptyPuzzle(*Shape::make(layout))}}))
                .remove(stamp);
        };
        const QString bare = fileWith({}, 1.5);
        QVERIFY(fileWith(test::secretsInTheLowerHalf(), 3.5) == bare);
        QVERIFY(fileWith({}, 0.6) != bare);
    }

    void theSolutionIsClearOfFog()
    {
        NONET_NEEDS_POPPLER();
        const Record record{test::foggedBoardWith(test::secretsInTheLowerHalf())};
        const QStringList pages =
            test::pagesOf(made(Rendition::Pdf, {record}, {.solutions = true}));
        QCOMPARE(pages.size(), 2);
        QVERIFY(!pages[0].contains("secret"));
        QVERIFY(pages[1].contains("secret"));
    }

    void withoutFogAPictureStaysVectors()
    {
        const QByteArray svg = made(Rendition::Svg,
                                    {{test::boardWith({test::textAt({0.5, 0.5}, "<b>&", 0.3),
                                                       test::shadingAt(2, 2, test::purpleInk)})}});
        QVERIFY(!svg.contains("<image"));
        QVERIFY(svg.contains("#c850f0"));
        QVERIFY(svg.contains("&lt;b&gt;&amp;"));
    }
};

NONET_TEST(TestPrintedAsDrawn, QGuiApplication)
#include "as_drawn_test.moc"
