#include "tests/app/cli/run_cli.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace nonet::test;

class TestCheckAndConvert : public QObject {
    Q_OBJECT

    static inline const QString tiny = "1..4.4.22.4..3.1";
    static inline const QString clash = "1" + QString(19, '.') + "1" + QString(60, '.');

private slots:
    void aRemarkBesideAnOpenPuzzleOnlyWarns()
    {
        const QString open = "1..4............";
        for (const QStringList& command : {QStringList{"solve"}, {"convert", "--to", "line"}}) {
            const CliRun bare = runCli(command, open.toUtf8());
            const CliRun run = runCli(command, open.toUtf8() + " knight's move");
            QCOMPARE(run.output, bare.output);
            QCOMPARE(run.status, bare.status);
            QCOMPARE(bare.errors, "");
            QVERIFY(run.errors.contains("<stdin>:1: Warning: As read, this puzzle has several "
                                        "solutions. Nonet read no rule from “knight's move”."));
        }
        QVERIFY(runCli({"solve"}, open.toUtf8() + "\n\nAnti-king\n").errors.contains("Anti-king"));
        QCOMPARE(runCli({"solve"}, tiny.toUtf8() + " knight's move").errors, "");
    }

    void check_data()
    {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("answer");
        QTest::newRow("empty") << QString(81, '.') << "valid";
        QTest::newRow("no solution") << "123....4........"
                                     << "valid";
        QTest::newRow("box") << clash << "invalid: two 1s in box 1 (r1c1, r3c3)";
        QTest::newRow("several")
            << "2.22............"
            << "invalid: two 2s in box 2 (r1c3, r1c4); three 2s in row 1 (r1c1, r1c3, r1c4)";
        QTest::newRow("diagonal") << "1..............1+diagonals"
                                  << "invalid: two 1s in falling diagonal (r1c1, r4c4)";
        QTest::newRow("sum") << "12..............+cages=4:0.1"
                             << "invalid: givens that add up to 3 in cage 1 of sum 4 (r1c1, r1c2)";
        QTest::newRow("cage") << ".1....1.........+cages=0:1.2.6"
                              << "invalid: two 1s in cage 1 (r1c2, r2c3)";
    }

    void check()
    {
        QFETCH(QString, puzzle);
        QFETCH(QString, answer);
        const CliRun run = runCli({"check", puzzle});
        QCOMPARE(run.lines(), {answer});
        QCOMPARE(run.status, answer == "valid" ? 0 : 1);
    }

    void checkInJson()
    {
        const QJsonObject object = runCli({"check", "--json", clash}).objects().value(0);
        QCOMPARE(object["valid"], false);
        QCOMPARE(
            QJsonDocument(object["conflicts"].toArray()).toJson(QJsonDocument::Compact),
            R"([{"cells":[{"column":1,"row":1},{"column":3,"row":3}],"house":"box 1","value":1}])");
    }

    void jsonOutputReadsBack()
    {
        const QString killer = tiny + "+cages=5:1.2";
        const CliRun checked = runCli({"check", "--json", killer, tiny});
        QCOMPARE(runCli({"convert", "--to", "line"}, checked.output.toUtf8()).lines(),
                 QStringList({killer, tiny}));
    }

    void convertKeepsLinesAligned()
    {
        const CliRun run =
            runCli({"convert", "--to", "line"}, (clash + "\n123\n" + tiny + '\n').toUtf8());
        QCOMPARE(run.lines(), QStringList({clash, "unreadable", tiny}));
        QVERIFY(run.errors.contains(":2: The puzzle has 3 cells"));
        QCOMPARE(run.status, 2);
    }

    void convertSaysWhatIsLost()
    {
        const CliRun run = runCli({"convert", "--to", "sdk", tiny + "+cages=5:1.2"});
        QCOMPARE(run.output, "1..4\n.4.2\n2.4.\n.3.1\n");
        QVERIFY(run.errors.contains("The cages are lost"));
        QCOMPARE(run.status, 0);
    }

    void aFailedConversionLeavesTheFileAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("out.txt");
        QCOMPARE(runCli({"convert", "--to", "line", "-o", path, clash, clash.left(80)}).status, 2);
        const QByteArray before = nonet::test::contentsOf(path);
        QCOMPARE(before, (clash + "\nunreadable\n").toUtf8());
        QCOMPARE(runCli({"convert", "--to", "ss", "-o", path, clash, tiny}).status, 2);
        QCOMPARE(runCli({"convert", "--to", "grid", "-o", path}, "nothing").status, 2);
        QCOMPARE(runCli({"convert", "--to", "grid", "-o", path, path}).status, 2);
        QCOMPARE(nonet::test::contentsOf(path), before);
        const CliRun nowhere =
            runCli({"convert", "--to", "line", "-o", folder.filePath("no/out"), tiny});
        QVERIFY(nowhere.errors.contains("could not be saved"));
    }
};

NONET_TEST(TestCheckAndConvert)
#include "formats_test.moc"
