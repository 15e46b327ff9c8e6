#include "core/generate/generate.h"
#include "tests/support/test.h"
#include "tests/ui/print/pdf_tools.h"
#include "tests/ui/print/samples.h"
#include "ui/paint/theme.h"
#include "ui/print/rendition.h"

#include <QGuiApplication>
#include <QRegularExpression>

using namespace nonet;

class TestBooklet : public QObject {
    Q_OBJECT

    static QByteArray booklet(const Record& record, int count, const RenditionOptions& options)
    {
        return *writeRendition(Rendition::Pdf, std::vector(count, record), options);
    }

    static Record dealt(const char* rules, int size)
    {
        return {generate({.shape = Shape::classic(size),
                          .level = Level::Easy,
                          .variant = *variantFromId(rules)})
                    ->puzzle};
    }

    /// In points, of the words that match.
    static std::vector<double> typeSizes(const QByteArray& pdf, const QString& word)
    {
        const QString xml =
            test::poppler("pdftohtml", {"-xml", "-stdout", "-zoom", "3", "-", "unused"}, pdf);
        QMap<QString, double> fonts;
        for (const auto& font :
             QRegularExpression("<fontspec id=\"(\\d+)\" size=\"(\\d+)\"").globalMatch(xml))
            fonts[font.captured(1)] = font.captured(2).toDouble() / 3;
        std::vector<double> sizes;
        for (const auto& text :
             QRegularExpression("font=\"(\\d+)\">(?:<b>)?" + word + "<").globalMatch(xml))
            sizes.push_back(fonts[text.captured(1)]);
        return sizes;
    }

private slots:
    void initTestCase() { NONET_NEEDS_POPPLER(); }

    void sharedRulesAreStatedOnce()
    {
        for (const char* rules : {"diagonal", "jigsaw", "windoku", "killer"})
            QCOMPARE(
                test::pagesOf(booklet(dealt(rules, 9), 4, {.perPage = 4})).at(0).count("Eachrow"),
                1);
        QCOMPARE(
            test::pagesOf(booklet(test::sampleRecord(), 4, {.perPage = 4})).at(0).count("Eachrow"),
            0);
    }

    void sumsAreAtLeastSevenPoints()
    {
        for (const int size : {6, 9, 16, 25}) {
            Record record{emptyPuzzle(*Shape::make(
                              {.size = size, .clues = cluesOf({{10, {toCell(0), toCell(1)}}})})),
                          {.title = "Killer"}};
            // A conflict spares the solver a search.
            record.puzzle.givens[toCell(2)] = record.puzzle.givens[toCell(3)] = 1;
            for (const int perPage : perPageChoices) {
                const std::vector<double> sizes = typeSizes(
                    booklet(
                        record, perPage,
                        {.perPage = perPage, .solutions = true, .title = "Sums", .nameLine = true}),
                    "10");
                QCOMPARE_GE(std::ssize(sizes), perPage);
                QCOMPARE_GE(std::ranges::min(sizes), 7.0);
            }
        }
    }

    void solutionsAreBlackDigitsWithoutClues()
    {
        const QByteArray pdf = booklet(dealt("killer", 6), 1, {.solutions = true});
        const QString xml =
            test::poppler("pdftohtml", {"-xml", "-stdout", "-f", "2", "-", "unused"}, pdf);
        QVERIFY(xml.contains("#000000") && !xml.contains(paperTheme().entry.name()));
        // The digits, the page of the puzzle, and its own number.
        QCOMPARE(std::ranges::count_if(test::pagesOf(pdf).at(1),
                                       [](QChar unit) { return unit.isDigit(); }),
                 36 + 2);
    }

    void theNameGoesOnTheCoverOrOnEachPage()
    {
        const QStringList plain =
            test::pagesOf(booklet(test::sampleRecord(), 2, {.solutions = true, .nameLine = true}));
        QCOMPARE(plain.filter("Name:"), plain.first(2));
        const QStringList covered = test::pagesOf(booklet(test::sampleRecord(), 2,
                                                          {.solutions = true,
                                                           .title = "Class 4",
                                                           .cover = true,
                                                           .nameLine = true,
                                                           .lesson = Technique::Swordfish}));
        QCOMPARE(covered.filter("Name:"), covered.first(1));
        QVERIFY(covered[0].contains("Class4") && covered[0].contains("Topractise:Swordfish"));
        QVERIFY(covered[1].contains("Theidea"));
        QVERIFY(covered[4].contains("Puzzle1page3"));
    }

    void everyLessonFitsItsPage()
    {
        QStringList faults;
        for (const Technique technique : allTechniques()) {
            const QByteArray pdf =
                booklet(test::sampleRecord(), 1, {.paper = Paper::Letter, .lesson = technique});
            // The smallest type that is tried may not fit, and is below this.
            const std::vector<double> sizes = typeSizes(pdf, "The idea");
            if (sizes.size() != 1 || sizes[0] < 8)
                faults << QString("%1: %2")
                              .arg(idOf(technique).data())
                              .arg(sizes.empty() ? 0 : sizes[0]);
        }
        QVERIFY(test::isFaultless(faults));
    }
};

NONET_TEST(TestBooklet, QGuiApplication)
#include "booklet_test.moc"
