#include "tests/app/cli/run_cli.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace nonet;

class TestGenerateCommand : public QObject {
    Q_OBJECT

    static test::CliRun runGenerate(const QString& options)
    {
        return test::runCli(("generate " + options).split(u' ', Qt::SkipEmptyParts));
    }

private slots:
    void threadsDoNotChangeThePuzzles()
    {
        const test::CliRun one = runGenerate("--level master --count 40 --seed 7 --threads 1");
        QCOMPARE(one.status, 0);
        QCOMPARE(one.lines().removeDuplicates(), 0);
        QCOMPARE(one.lines().size(), 40);
        QCOMPARE(runGenerate("--level master --count 40 --seed 7 --threads 5").output, one.output);
    }

    void withoutASeedEachRunDiffers() { QVERIFY(runGenerate("").output != runGenerate("").output); }

    void jsonGivesTheSeedOfEachPuzzle()
    {
        const QJsonObject last =
            runGenerate("--count 3 --json --seed 18446744073709551615").objects().at(2);
        const QString puzzle = last["puzzle"].toString();
        QCOMPARE(last["givens"].toInt(), 81 - puzzle.count(u'.'));
        QCOMPARE(runGenerate("--seed " + last["seed"].toString()).lines(), {puzzle});
        QCOMPARE(test::runCli({"solve", puzzle}).lines(), {last["solution"].toString()});
        QCOMPARE(test::runCli({"rate", "--json", puzzle}).objects().at(0)["level"], last["level"]);
    }

    void levelsRise()
    {
        QStringList levels;
        for (const QJsonObject& made :
             runGenerate("--level beginner --up-to medium --count 4 --json").objects())
            levels << made["level"].toString();
        QCOMPARE(levels.join(u' '), "beginner beginner easy medium");
    }

    void risingLevelsShareNoSolution()
    {
        QStringList solutions;
        for (const QJsonObject& made :
             runGenerate("--level easy --up-to advanced --count 4 --seed 1 --json").objects())
            solutions << made["solution"].toString();
        solutions.removeDuplicates();
        QCOMPARE(solutions.size(), 4);
    }

    void aLevelBringsRotationWithIt()
    {
        QCOMPARE(runGenerate("--level easy --seed 1").output,
                 runGenerate("--level easy --seed 1 --symmetry rotate").output);
        QCOMPARE(runGenerate("--seed 1").output, runGenerate("--seed 1 --symmetry none").output);
    }

    void optionsReachTheGenerator_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("rated");
        QTest::newRow("size") << "--size 16 --level medium"
                              << "-\tmedium\t";
        QTest::newRow("technique") << "--technique w-wing"
                                   << "\tmaster\tw-wing\n";
        QTest::newRow("variant") << "--variant killer+diagonal --size 6 --level easy"
                                 << "-\teasy\t";
        QTest::newRow("implied variant") << "--technique innie-outie"
                                         << "-\tmedium\tinnie-outie\n";
        QTest::newRow("band") << "--rating 4.1..4.30"
                              << "4.2\t";
        QTest::newRow("one rating") << "--rating 3"
                                    << "3.0\t";
        QTest::newRow("open band") << "--rating ..1.1"
                                   << "1.0\tbeginner\tfull-house\n";
    }

    void optionsReachTheGenerator()
    {
        QFETCH(QString, options);
        QFETCH(QString, rated);
        const QString made = runGenerate(options + " --seed 1").output;
        const QString output = test::runCli({"rate"}, made.toUtf8()).output;
        QVERIFY2(output.contains(rated), qPrintable(output));
    }

    void makesDifferentPuzzlesFromOneSolution()
    {
        const QString grid = runGenerate("--full-grids --size 4 --seed 3").output.trimmed();
        const test::CliRun run = runGenerate("--count 100 --seed 1 --from-solution " + grid);
        QCOMPARE(run.lines().removeDuplicates(), 0);
        QCOMPARE(test::runCli({"solve"}, run.output.toUtf8()).lines(), QStringList(100, grid));
    }

    void ordersTheFirstRowOfFullGrids()
    {
        const test::CliRun run = runGenerate("--full-grids --ordered --count 5");
        QCOMPARE(run.lines().size(), 5);
        QVERIFY(!run.output.contains(u'.'));
        QCOMPARE(test::runCli({"solve"}, run.output.toUtf8()).output, run.output);
        for (const QString& line : run.lines())
            QVERIFY(line.startsWith("123456789"));
    }

    void aLoosePuzzleHasNoLevel()
    {
        const QJsonObject made = runGenerate("--loose --max-distinct 7 --json").objects().at(0);
        QVERIFY(made["level"].isNull());
        QCOMPARE(test::runCli({"solve", made["puzzle"].toString()}).output, "multiple\n");
        QCOMPARE(test::runCli({"solve", "--loose", made["puzzle"].toString()}).status, 0);
    }

    void suggestsOneRatingAsOneNumber()
    {
        const test::CliRun run = runGenerate("--rating 11..12");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(QRegularExpression(R"(Try --rating 9\.\d\.\n)")),
                 qPrintable(run.errors));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* options, const char* words) {
            QTest::newRow(options) << options << words;
        };
        row("--size 4 --level grandmaster --count 9", "Try --level beginner.");
        row("--variant windoku --size 6", "Try --size 9.");
        row("--up-to easy", "needs a --level");
        row("--level master --up-to easy", "no harder");
        row("--variant killer+", "not 'killer+'");
        row("--max-distinct 7", "Try --loose.");
        row("--rating 7..6", "the lower end first, not '7..6'");
        row("--rating 7.25", "in tenths");
        row("--rating ..", "takes a band");
        row("--from-solution 1234341221434312", "column 3 holds 1 more than once");
        row("--from-solution 1234341221434321 --size 9", "size 4, but --size is 9");
        row("--full-grids --level easy", "--level applies to puzzles");
    }

    void refuses()
    {
        QFETCH(QString, options);
        QFETCH(QString, words);
        const test::CliRun run = runGenerate(options);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.count(words) == 1, qPrintable(run.errors));
    }
};

NONET_TEST(TestGenerateCommand)
#include "generate_test.moc"
