#include "core/formats/collection.h"
#include "core/formats/one_line.h"
#include "core/formats/pictures/answer_grids.h"
#include "core/formats/progress.h"
#include "core/model/symbols.h"
#include "tests/app/cli/run_cli.h"
#include "tests/app/scan/snapshots.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace nonet;
using namespace nonet::test;

class TestCommands : public QObject {
    Q_OBJECT

    const QString easy_ = QString::fromUtf8(easyLine);
    const QString medium_ = QString::fromUtf8(mediumLine);
    /// It has several solutions, so some cell is in doubt however well it is read.
    const QString open_ = pictured.left(45) + QString(27, u'.') + pictured.right(9);

    static QString lineOf(const Record& record)
    {
        return QString::fromStdString(toOneLine(record.puzzle));
    }

    static Record filledIn(const QString& line)
    {
        const Puzzle puzzle = recordOf(line).puzzle;
        return withProgress(puzzle, startingBoard({puzzle.shape, solutionOf(puzzle)}));
    }

private slots:
    void aCollectionKeepsTheDoubts()
    {
        const auto read = Collection::ofText(fileOf(snapshotOf({recordOf(open_)})));
        const auto doubt = doubtAbout(read->at(0).puzzle, read->leftoversAt(0));
        QVERIFY(doubt.value_or("").contains("with the picture"));
    }

    void aPictureIsAnInputLikeAnyOther()
    {
        const QByteArray picture = fileOf(snapshotOf({recordOf(pictured)}), "jpeg");
        const QTemporaryDir folder;
        writeFile(folder.filePath("puzzle.txt"), picture);
        const CliRun run = runCli({"solve", folder.filePath("puzzle.txt"), "-", pictured}, picture);
        const QString solution =
            QString::fromStdString(toLine(solutionOf(recordOf(pictured).puzzle)));
        QCOMPARE(run.errors, "");
        QCOMPARE(run.lines(), QStringList(3, solution));
        QCOMPARE(run.status, 0);
    }

    void entriesAreProgressAndAWrongOneStaysWrong()
    {
        const QByteArray picture = fileOf(snapshotOf({picturedWithEntries()}));
        const Entry game = readFirst(runCli({"convert", "--to", "nonet"}, picture).output.toUtf8());
        QVERIFY(game);
        QCOMPARE(lineOf(*game), pictured);
        QVERIFY(currentBoard(*game) == currentBoard(picturedWithEntries()));
    }

    void checkListsTheDoubtsOfPicturesAlone()
    {
        const CliRun sure =
            runCli({"check", "--json", "-", pictured}, fileOf(snapshotOf({recordOf(pictured)})));
        QCOMPARE(sure.objects().value(0).value("doubts"), QJsonArray());
        QVERIFY(!sure.objects().value(1).contains("doubts"));

        const CliRun unsure = runCli({"check", "--json"}, fileOf(snapshotOf({recordOf(open_)})));
        const QJsonArray doubts = unsure.objects().value(0).value("doubts").toArray();
        QVERIFY(!doubts.isEmpty());
        QCOMPARE(doubts.first().toObject().keys(), QStringList({"column", "row"}));
        QCOMPARE(unsure.errors, "");
        // The key is no rule to whichever command takes this output next.
        QCOMPARE(runCli({"solve"}, unsure.output.toUtf8()).output, "multiple\n");
    }

    void elsewhereADoubtIsAWarning_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"check", "solve", "solve --json", "hint", "steps", "rate",
                                    "convert --to line", "convert --to svg"})
            QTest::newRow(command) << command;
    }

    void elsewhereADoubtIsAWarning()
    {
        QFETCH(QString, command);
        const CliRun run = runCli(command.split(u' '), fileOf(snapshotOf({recordOf(open_)})));
        static const QRegularExpression warning(R"(<stdin>: Warning: Compare .* picture: r\dc\d)");
        QVERIFY2(run.errors.contains(warning), qPrintable(run.errors));
    }

    void aBookletGivesItsPuzzlesAndNotTheirSolutions()
    {
        NONET_NEEDS_PDF_READER();
        const QByteArray booklet =
            bookletOf({recordOf(pictured), recordOf(easy_), recordOf(medium_)},
                      {.perPage = 2, .solutions = true, .title = "Three"});
        const CliRun run = runCli({"convert", "--to", "line"}, booklet);
        QCOMPARE(run.lines(),
                 QStringList({pictured, lineOf(recordOf(easy_)), lineOf(recordOf(medium_))}));
        QCOMPARE(run.errors, "");
    }

    void aCoverIsSkippedAndAWarningNamesItsPage()
    {
        NONET_NEEDS_PDF_READER();
        const QByteArray album =
            albumOf({{}, snapshotOf({recordOf(pictured)}), snapshotOf({recordOf(open_)})});
        const CliRun run = runCli({"check"}, album);
        QCOMPARE(run.output, "valid\nvalid\n");
        QVERIFY2(run.errors.startsWith("<stdin>: Warning: Page 3: Compare"),
                 qPrintable(run.errors));
    }

    void unreadMarkingsAreAWarningUnlessThePuzzleNeedsThem()
    {
        const QString lines = "+thermo=10.11.20+whispers=30.39.48.57";
        const CliRun warned =
            runCli({"check", "--json"}, fileOf(snapshotOf({recordOf(pictured + lines)})));
        QCOMPARE(warned.objects().value(0).value("puzzle"), pictured);
        QVERIFY2(warned.errors.contains("Warning: The grid has lines"), qPrintable(warned.errors));

        const CliRun run = runCli({"solve"}, fileOf(snapshotOf({recordOf(open_ + lines)})));
        QCOMPARE(run.output, "unreadable\n");
        QVERIFY2(run.errors.contains("markings that Nonet cannot read"), qPrintable(run.errors));
        QCOMPARE(run.status, 2);
    }

    void aKillerComesBackFromOurOwnPages()
    {
        NONET_NEEDS_PDF_READER();
        const QByteArray killer =
            runCli({"generate", "--variant", "killer", "--level", "medium", "--seed", "1"})
                .output.toUtf8();
        for (const char* perPage : {"1", "4", "6"}) {
            const QTemporaryDir folder;
            const QString pdf = folder.filePath("killer.pdf");
            QCOMPARE(
                runCli({"convert", "--to", "pdf", "--per-page", perPage, "-o", pdf}, killer).status,
                0);
            const CliRun run = runCli({"convert", "--to", "nonet", pdf});
            QCOMPARE(run.errors, "");
            QVERIFY(readFirst(run.output.toUtf8())->puzzle == readFirst(killer)->puzzle);
        }
    }

    void onlyAnswersAreDropped_data()
    {
        // Lower case is a puzzle, upper case the same filled in by pen, and # a grid printed full.
        QTest::addColumn<QString>("grids");
        QTest::addColumn<QString>("kept");
        QTest::newRow("solutions at the back") << "emEM"
                                               << "em";
        QTest::newRow("yesterday's solution") << "#e"
                                              << "e";
        QTest::newRow("one of two is finished") << "eM"
                                                << "eM";
        QTest::newRow("finished, beside a solution") << "#E"
                                                     << "E";
        QTest::newRow("nothing else") << "#"
                                      << "#";
    }

    void onlyAnswersAreDropped()
    {
        QFETCH(QString, grids);
        const Puzzle other = recordOf(pictured).puzzle;
        const QMap<QChar, Record> records{{u'e', recordOf(easy_)},
                                          {u'm', recordOf(medium_)},
                                          {u'E', filledIn(easy_)},
                                          {u'M', filledIn(medium_)},
                                          {u'#', Record{{other.shape, solutionOf(other)}}}};
        std::vector<ScannedGrid> scanned;
        for (const QChar name : grids)
            scanned.push_back({records[name]});
        dropAnswerGrids(scanned);
        QString kept;
        for (const ScannedGrid& grid : scanned)
            kept += records.key(grid.record);
        QTEST(kept, "kept");
    }
};

NONET_TEST(TestCommands, QGuiApplication)
#include "commands_test.moc"
