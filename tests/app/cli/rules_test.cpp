// The list of rules, and clues in every command.

#include "tests/app/cli/run_cli.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace nonet;

class TestRulesCommand : public QObject {
    Q_OBJECT

    static constexpr auto thermo = "1.....2..3......+thermo=3.2.1+sandwich=0:12.13.14.15";

private slots:
    void listsEachRuleOnceWithItsSentence()
    {
        const test::CliRun plain = test::runCli({"rules"});
        QCOMPARE(plain.status, 0);
        QStringList ids;
        QStringList lines;
        for (const QJsonObject& object : test::runCli({"rules", "--json"}).objects()) {
            QCOMPARE(object.keys(), QStringList({"generates", "rule", "summary"}));
            QVERIFY(object["summary"].toString().endsWith(u'.'));
            ids << object["rule"].toString();
            lines << ids.last() + u'\t' + object["summary"].toString();
        }
        QCOMPARE(plain.lines(), lines);
        QCOMPARE(ids.removeDuplicates(), 0);
        for (const char* id : {"diagonal", "jigsaw", "windoku", "samurai", "killer", "anti-knight"})
            QVERIFY2(ids.contains(id), id);
        QVERIFY(lines.contains("thermo\tDigits rise along a thermometer, starting from its bulb."));
    }

    void generatesSaysWhatGenerateTakes()
    {
        const QString help = test::runCli({"generate", "--help"}).output;
        for (const QJsonObject& object : test::runCli({"rules", "--json"}).objects()) {
            const QString id = object["rule"].toString();
            const bool generates = object["generates"].toBool();
            const test::CliRun run = test::runCli({"generate", "--full-grids", "--variant", id});
            QVERIFY2(run.status == (generates ? 0 : 2), qPrintable(id));
            QVERIFY2(!generates || help.contains(id), qPrintable(id));
        }
    }

    void everyCommandGivesTheClues_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"check", "solve", "solve --count", "hint", "steps", "rate", "convert --to line"})
            QTest::newRow(command) << command;
    }

    void everyCommandGivesTheClues()
    {
        QFETCH(QString, command);
        const test::CliRun run = test::runCli(command.split(u' ') + QStringList{"--json", thermo});
        const QJsonObject object = run.objects().value(0);
        QCOMPARE(QJsonDocument(object["clues"].toArray()).toJson(QJsonDocument::Compact),
                 R"([{"cells":[12,13,14,15],"numbers":[0],"rule":"sandwich"},)"
                 R"({"cells":[3,2,1],"numbers":[],"rule":"thermo"}])");
        QCOMPARE(object["cages"], QJsonArray());
        QCOMPARE(test::runCli({"convert", "--to", "line"}, run.output.toUtf8()).output,
                 test::runCli({"convert", "--to", "line", thermo}).output);
    }

    void generateGivesTheCluesToo()
    {
        const test::CliRun run =
            test::runCli({"generate", "--json", "--size", "4", "--variant", "diagonal"});
        QCOMPARE(run.objects().value(0).value("clues"), QJsonArray());
    }

    void checkSaysWhyAClueIsBroken()
    {
        const test::CliRun run = test::runCli({"check", "32..............+thermo=0.1"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.output,
                 "invalid: thermo (r1c1, r1c2): This thermometer must rise from its bulb, but the "
                 "3 comes before a 2.\n");
    }
};

NONET_TEST(TestRulesCommand)
#include "rules_test.moc"
