#include "core/explain/refusal.h"
#include "core/generate/generate.h"
#include "tests/support/test.h"

using namespace nonet;

class TestRefusal : public QObject {
    Q_OBJECT

private slots:
    void namesTheReasonAndSomethingThatCanBeHad_data()
    {
        QTest::addColumn<Request>("request");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const Request& request, const QString& words) {
            QTest::newRow(name) << request << words;
        };
        const ShapePtr four = Shape::classic(4);
        row("4x4 grandmaster", {four, Level::Grandmaster},
            "A 4×4 board is too small for the level “Grandmaster”: simpler techniques finish all "
            "of its puzzles. The nearest level is “Beginner”.");
        row("4x4 easy", {four, Level::Easy}, "The nearest level is “Beginner”.");
        row("4x4 x-wing", {.shape = four, .technique = Technique::XWing},
            "The nearest technique is “Hidden single”.");
        row("4x4 x-wing at its level",
            {.shape = four, .level = Level::Master, .technique = Technique::XWing},
            "The nearest technique is “Hidden single”.");
        row("6x6 jellyfish", {.shape = Shape::classic(6), .technique = Technique::Jellyfish},
            "The nearest technique is “X-Wing”.");
        row("a duplicate", {.shape = four, .solution = test::puzzleOf("1234341221434312").givens},
            "The solution is not valid: column 3 holds 1 more than once.");
        row("a gap", {.shape = four, .solution = test::puzzleOf("12343.1221434321").givens},
            "The solution is not complete: row 2, column 2 is empty.");
        row("another size", {.solution = test::puzzleOf("1234341221434321").givens},
            "The solution does not fit a 9×9 board.");
        row("technique and level", {.level = Level::Easy, .technique = Technique::XWing},
            "The nearest level is “Master”.");
        row("stock in another size", {.shape = Shape::classic(16), .technique = Technique::Exocet},
            "from a stock of classic 9×9 puzzles");
        row("stock with a symmetry", {.symmetry = Symmetry::Mirror, .technique = Technique::SkLoop},
            "There are such puzzles without symmetry.");
        row("stock with a rating",
            {.technique = Technique::Tridagon, .rating = RatingBand{{70}, {80}}},
            "The rest can be had without a rating.");
        row("stock as a killer", {.technique = Technique::Tridagon, .variant = {.killer = true}},
            "The nearest rules are “classic”.");
        row("stock at an easy level", {.level = Level::Easy, .technique = Technique::Tridagon},
            "The nearest level is “Grandmaster”.");
        row("a gap in the scale", {.rating = RatingBand{{31}, {31}}}, "The nearest rating is 3.0.");
        row("rating and level", {.level = Level::Beginner, .rating = RatingBand{{50}, {60}}},
            "No such puzzle rated from 5.0 to 6.0 is within reach. The nearest rating is 1.2.");
        row("rating and size", {.shape = four, .rating = RatingBand{{10}, {20}}},
            "Only classic 9×9 puzzles have a rating.");
        row("a small samurai", {.shape = four, .variant = {.samurai = true}},
            "These rules do not come in size 4. The nearest size is 9.");
        row("rules that clash", {.variant = {.jigsaw = true, .windoku = true}},
            "These rules do not combine. The nearest rules are “jigsaw”.");
        row("no cages", {.technique = Technique::CageCombination}, "needs the cages of a killer.");
        row("a rated killer", {.rating = RatingBand{{10}, {20}}, .variant = {.killer = true}},
            "Only classic 9×9 puzzles have a rating.");
        row("seven values", {.maxDistinct = 7}, "It can be unique apart from that swap.");
        row("seven values at a level", {.level = Level::Easy, .loose = true, .maxDistinct = 7},
            "The nearest is 8 different digit");
        row("one value", {.shape = four, .loose = true, .maxDistinct = 1},
            "No 4×4 puzzle was found that");
    }

    void namesTheReasonAndSomethingThatCanBeHad()
    {
        QFETCH(Request, request);
        QFETCH(QString, words);
        const auto made = generate(request);
        QVERIFY(!made);
        const QString text = explain(made.error(), request);
        QVERIFY2(text.contains(words), qPrintable(text));
        QVERIFY(made.error().nearest);
        QVERIFY(generate(*made.error().nearest));
    }

    void stopsWhenAsked()
    {
        const ShapePtr large = Shape::classic(25);
        for (const Request& request :
             {Request{large}, Request{.shape = large, .technique = Technique::Jellyfish},
              Request{.rating = RatingBand{{92}, {92}}}}) {
            const std::stop_source source;
            double progress = 0;
            const auto made = generate(request, source.get_token(), [&](double share) {
                progress = share;
                source.request_stop();
            });
            QVERIFY(!made);
            QCOMPARE(made.error().cause, Refusal::Cause::Stopped);
            QVERIFY(progress > 0 && progress < 0.03);
        }
    }
};

NONET_TEST(TestRefusal)
#include "refusal_test.moc"
