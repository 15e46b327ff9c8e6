// Which commands take a puzzle with a rule that Nonet cannot check.

#include "tests/app/cli/run_cli.h"
#include "tests/support/test.h"

using namespace nonet;

class TestCommandsAsDrawn : public QObject {
    Q_OBJECT

    static QString drawn() { return test::fixturePath("nonet/version-4-open.nonet"); }
    static QString foggy() { return test::fixturePath("nonet/version-4.nonet"); }

private slots:
    void isUnreadableWhereEveryRuleMatters_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"solve", "check", "rate", "hint", "steps", "convert --to line"})
            QTest::newRow(command) << command;
    }

    void isUnreadableWhereEveryRuleMatters()
    {
        QFETCH(QString, command);
        const test::CliRun run = test::runCli(command.split(u' ') << drawn() << foggy());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.lines().count("unreadable"), 2);
        QVERIFY2(
            run.errors.contains(drawn() + ":1: This puzzle has a rule that Nonet cannot check"),
            qPrintable(run.errors));
        QVERIFY(run.errors.contains("hides its clues under fog"));

        const test::CliRun json = test::runCli(command.split(u' ') << "--json" << drawn());
        QCOMPARE(json.status, 2);
        QVERIFY(json.objects().at(0)["error"].toString().contains("cannot check"));
    }

    void isConvertedWhereNoRuleIsLost_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("status");
        for (const char* format : {"nonet", "pdf", "svg", "png", "html"})
            QTest::newRow(format) << format << 0;
        for (const char* format : {"fpuzzles", "grid", "json"})
            QTest::newRow(format) << format << 2;
    }

    void isConvertedWhereNoRuleIsLost()
    {
        QFETCH(QString, format);
        for (const QString& file : {drawn(), foggy()}) {
            const test::CliRun run = test::runCli({"convert", "--to", format, file});
            QTEST(run.status, "status");
            QCOMPARE(run.output.isEmpty(), run.status != 0);
            QCOMPARE(run.errors.contains("played as drawn"), run.status != 0);
        }
    }
};

NONET_TEST(TestCommandsAsDrawn)
#include "as_drawn_test.moc"
