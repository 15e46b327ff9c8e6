#include "core/formats/one_line.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/test.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRegularExpression>

using namespace nonet;

class TestSolveCommand : public QObject {
    Q_OBJECT

    static constexpr auto unique = "1.....2..3.....4";
    static constexpr auto solution = "1243342143122134";
    static constexpr auto impossible = "12.....3.......4";
    static constexpr auto empty = "................";
    static constexpr auto lacksTwo =
        "....7.4.52.8.....3..3.2.8....2..1....8.....1...5..2.8.......7.....85.342...7.4...";
    static constexpr auto lacksTwoFilled =
        "691378425278145693543629871762981534489537216135462987854213769917856342326794158";

    static QJsonObject jsonOf(const QString& arguments)
    {
        return test::runCli(("solve --json " + arguments).split(u' ')).objects().value(0);
    }

private slots:
    void prints_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<int>("status");
        QTest::newRow("the solution") << "" << unique << solution << 0;
        QTest::newRow("none") << "" << impossible << "none" << 1;
        QTest::newRow("a clash") << ""
                                 << "11.............."
                                 << "none" << 1;
        QTest::newRow("multiple") << "" << empty << "multiple" << 1;
        QTest::newRow("the first") << "--max-solutions 1" << unique << solution << 0;
        QTest::newRow("count to two") << "--count" << empty << "2" << 1;
        QTest::newRow("count to 010") << "--count --max-solutions 010" << empty << "10" << 1;
        QTest::newRow("count all") << "--count --max-solutions 0" << empty << "288" << 1;
        QTest::newRow("count none") << "--count" << impossible << "0" << 1;
        QTest::newRow("all of none") << "--all" << impossible << "none" << 1;
        QTest::newRow("all, counted") << "--all --count" << unique << solution + QString(" 1") << 0;
        QTest::newRow("candidates") << "--candidates"
                                    << "1234341221.3...."
                                    << "1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1" << 0;
        QTest::newRow("candidates of several") << "--candidates --count"
                                               << "12343412.1.3.3.1"
                                               << "2 1 2 3 4 3 4 1 2 24 1 24 3 24 3 24 1" << 1;
        QTest::newRow("candidates of none") << "--candidates" << impossible << "none" << 1;
        QTest::newRow("not loose") << "" << lacksTwo << "multiple" << 1;
        for (const char* method : {"auto", "backtrack", "patterns", "patterns --no-logic"}) {
            QTest::addRow("loose, %s", method)
                << QString("--loose --method ") + method << lacksTwo << lacksTwoFilled << 0;
        }
        QTest::newRow("patterns on 4x4") << "--method patterns" << unique << "unreadable" << 2;
    }

    void prints()
    {
        QFETCH(QString, options);
        QFETCH(QString, puzzle);
        QFETCH(QString, lines);
        const test::CliRun run = test::runCli(
            QString("solve %1 %2").arg(options, puzzle).split(u' ', Qt::SkipEmptyParts));
        QCOMPARE(run.lines().join(u' '), lines);
        QTEST(run.status, "status");
        QCOMPARE(run.errors.isEmpty(), run.status != 2);
    }

    void theFirstOfSeveralIsAYes()
    {
        const test::CliRun run = test::runCli({"solve", "--max-solutions", "1", empty});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.lines(), test::runCli({"solve", "--all", empty}).lines().first(1));
    }

    void allListsEachSolutionOnce()
    {
        const QStringList lines =
            test::runCli({"solve", "--all", "--max-solutions", "0", empty}).lines();
        QCOMPARE(lines.size(), 288);
        QCOMPARE(QSet(lines.begin(), lines.end()).size(), 288);
    }

    void writesLettersAboveNine()
    {
        QString line = test::runCli({"solve", "--max-solutions=1", QString(625, u'.')}).output;
        QCOMPARE(line.size(), 626);
        std::sort(line.begin(), line.begin() + 25);
        QCOMPARE(line.first(25), "123456789ABCDEFGHIJKLMNOP");
    }

    void drawsAGridThatReadsBack()
    {
        const test::CliRun run = test::runCli({"solve", "--grid", "--loose", lacksTwo});
        QCOMPARE(run.lines().value(1), "| 6 9 1 | 3 7 8 | 4 2 5 |");
        QCOMPARE(test::runCli({"solve"}, run.output.toUtf8()).output.trimmed(), lacksTwoFilled);
    }

    void verboseReportsOnStandardErrorOnly()
    {
        const test::CliRun run =
            test::runCli({"solve", "--verbose", "--loose", "--method=patterns", lacksTwo});
        QCOMPARE(run.lines(), QStringList{lacksTwoFilled});
        QVERIFY(run.errors.contains("interchangeable values: 6 9"));
        QVERIFY(run.errors.contains("logic pass; cells filled: 30"));
        QVERIFY(run.errors.contains("solutions: 1, guesses: "));
        const QStringList bare{"solve", "--verbose", "--method=patterns", "--no-logic", lacksTwo};
        QVERIFY(!test::runCli(bare).errors.contains("logic pass"));
    }

    void everyInstructionSetGivesTheSameOrder_data()
    {
        QTest::addColumn<QString>("vectors");
        QTest::addColumn<QString>("allowed");
        QTest::newRow("the widest") << ""
                                    << ".+";
        QTest::newRow("avx2") << "avx2"
                              << "AVX2|SSE4|baseline";
        QTest::newRow("sse4") << "sse4"
                              << "SSE4|baseline";
        QTest::newRow("none") << "none"
                              << "baseline";
    }
    void everyInstructionSetGivesTheSameOrder()
    {
        QFETCH(QString, vectors);
        QFETCH(QString, allowed);
        const test::CliRun run = test::runCli(
            {"solve", "--verbose", "--all", "--max-solutions", "200", QString(81, u'.'),
             ".....6....59.....82....8....45........3........6..3.54...325..6..................",
             "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7........."},
            {}, {{"LC_ALL", "C.UTF-8"}, {"NONET_VECTORS", vectors}});
        QVERIFY(run.errors.contains(QRegularExpression("vectors \\((" + allowed + ")\\)")));
        QCOMPARE(run.lines().size(), 600);
        // Scripts may rest on which solution comes first, so the order is pinned.
        QCOMPARE(QCryptographicHash::hash(run.output.toLatin1(), QCryptographicHash::Md5).toHex(),
                 "fc0c4c6433270d8d13be878470f3938d");
    }

    void anUnknownInstructionSetIsRefused()
    {
        const test::CliRun run = test::runCli({"solve", unique}, {}, {{"NONET_VECTORS", "avx"}});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY(run.errors.contains("NONET_VECTORS must be avx2, sse4 or none."));
    }

    void jsonOfAnEasyPuzzle()
    {
        QJsonObject fields = jsonOf(unique);
        QVERIFY(fields.take("seconds").toDouble() > 0);
        const QJsonObject expected{{"puzzle", unique},
                                   {"givens", 4},
                                   {"distinct_givens", 4},
                                   {"solution_count", 1},
                                   {"solutions", QJsonArray{solution}},
                                   {"logic_solved", true},
                                   {"logic_filled", 12},
                                   {"candidates_dropped", 0},
                                   {"grade", "easy"}};
        QCOMPARE(fields, expected);
    }

    void jsonHasCandidatesWhenAsked()
    {
        const QJsonArray cells = jsonOf("--candidates 12343412.1.3.3.1")["candidates"].toArray();
        QCOMPARE(cells.size(), 16);
        QCOMPARE(cells[0], QJsonArray{1});
        QCOMPARE(cells[8], QJsonArray({2, 4}));
        const QJsonValue none = jsonOf(QString("--candidates ") + impossible).value("candidates");
        QCOMPARE(none[15], QJsonArray());
    }

    void jsonWhereLogicStalls()
    {
        const QJsonObject fields = jsonOf(lacksTwo);
        QCOMPARE(fields["givens"], 24);
        QCOMPARE(fields["distinct_givens"], 7);
        QCOMPARE(fields["solutions"].toArray().size(), 2);
        QCOMPARE(fields["logic_solved"], false);
        QCOMPARE(fields["logic_filled"], 30);
        QVERIFY(fields["candidates_dropped"].toInt() > 0);
        QCOMPARE(fields["grade"], "master");
        QCOMPARE(jsonOf(impossible).value("solutions"), QJsonValue(QJsonArray()));
        QCOMPARE(jsonOf("1111222233334444")["logic_solved"], false);
    }

    void jsonGradesAPuzzleThatNeedsMoreThanSingles()
    {
        const QJsonObject fields = jsonOf(
            ".....842..7..4....5.3......7...8.5........2.....462..7....1.76.9..8.....3.6...15.");
        QCOMPARE(fields["logic_solved"], true);
        QCOMPARE(fields["logic_filled"], 81 - fields["givens"].toInt());
        QVERIFY(fields["candidates_dropped"].toInt() > 0);
        QCOMPARE(fields["grade"], "advanced");
    }

    void jsonListsEverySolutionUnlessCounting()
    {
        const QString many = "--max-solutions=3000 " + QString(81, u'.');
        QCOMPARE(jsonOf(many)["solutions"].toArray().size(), 3000);
        const QJsonObject counted = jsonOf("--count " + many);
        QCOMPARE(counted["solution_count"], 3000);
        QCOMPARE(counted["solutions"].toArray().size(), 2);
    }

    void takesOtherRules()
    {
        const Cage cage{.sum = 3, .cells = {toCell(0), toCell(1)}};
        const Puzzle killer = emptyPuzzle(*Shape::make({.size = 4, .clues = cluesOf({cage})}));
        const QJsonObject fields =
            jsonOf("--max-solutions=0 " + QString::fromStdString(toOneLine(killer)));
        QCOMPARE(fields["solution_count"], 48);
        QCOMPARE(fields["houses"].toArray().size(), 12);
        QCOMPARE(fields["cages"][0]["sum"], 3);
    }

    void solvesTheHardKiller()
    {
        NONET_NEEDS_SHARED();
        const QString path = test::sharedPath("formats/samples/killer-colon-string.txt");
        const test::CliRun run = test::runCli({"solve", "--count", path});
        QCOMPARE(run.lines(), QStringList{"1"});
    }
};

NONET_TEST(TestSolveCommand)
#include "solve_test.moc"
