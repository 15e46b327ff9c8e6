#include "tests/app/cli/run_cli.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

using namespace nonet;

/// What every command shares, seen through solve.
class TestPlumbing : public QObject {
    Q_OBJECT

    static constexpr auto puzzle = "1.....2..3.....4";
    static constexpr auto solution = "1243342143122134";
    static constexpr int patienceMs = 60'000;

    QString fileWith(const QByteArray& text) const
    {
        QString path = folder_.filePath("puzzles.txt");
        test::writeFile(path, text);
        return path;
    }

    QTemporaryDir folder_;

private slots:
    void takesFilesStandardInputAndPuzzlesInOrder()
    {
        const test::CliRun run = test::runCli(
            {"solve", fileWith("................\n"), "-", puzzle}, "11..............");
        QCOMPARE(run.lines(), (QStringList{"multiple", "none", solution}));
        QCOMPARE(run.status, 1);
        QCOMPARE(test::runCli({"solve"}, puzzle).lines(), QStringList{solution});
    }

    void noControlCharacterIsPrinted()
    {
        const QString name = QString::fromUtf16(u"no\x1B[2J\u009B\x7F.txt");
        for (const QStringList& arguments :
             {QStringList{"solve", name}, {"solve", "--json", name}, {"solve", "--" + name}}) {
            const test::CliRun run = test::runCli(arguments);
            QVERIFY(run.errors.contains("no?[2J??.txt"));
            for (const char16_t control : {u'\x1B', u'\u009B', u'\x7F'})
                QVERIFY(!(run.output + run.errors).contains(control));
        }
    }

    void anUnreadableLineKeepsItsPlace()
    {
        const QByteArray good = QByteArray(81, '.') + '\n';
        const QString path = fileWith(good + QByteArray(79, '.') + '\n' + good);
        const test::CliRun run = test::runCli({"solve", path});
        QCOMPARE(run.lines(), (QStringList{"multiple", "unreadable", "multiple"}));
        QVERIFY2(run.errors.startsWith(path + ":2: "), qPrintable(run.errors));
        QCOMPARE(run.status, 2);

        const QList<QJsonObject> objects = test::runCli({"solve", "--json", path}).objects();
        QCOMPARE(objects.size(), 3);
        QCOMPARE(objects[1], (QJsonObject{{"error", run.errors.trimmed()}}));
    }

    void namesAnInputThatCannotBeRead_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("no file") << "gone.txt"
                                 << "gone.txt: There is no such file";
        QTest::newRow("a folder") << folder_.path() << "This is a folder";
        QTest::newRow("a short puzzle") << QString(79, u'.') << "<argument 1>";
        QTest::newRow("an empty argument") << ""
                                           << "<argument 1>";
        QTest::newRow("no input") << "-"
                                  << "<stdin>";
    }

    void namesAnInputThatCannotBeRead()
    {
        QFETCH(QString, input);
        QFETCH(QString, complaint);
        const test::CliRun run = test::runCli({"solve", input, puzzle});
        QVERIFY2(run.errors.contains(complaint), qPrintable(run.errors));
        QCOMPARE(run.lines(), (QStringList{"unreadable", solution}));
        QCOMPARE(run.status, 2);
    }

    void refusesWrongUsage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("named");
        QTest::newRow("no command") << ""
                                    << "Usage";
        QTest::newRow("unknown command") << "slove"
                                         << "unknown command or argument 'slove'";
        QTest::newRow("unknown option") << "solve --fast --slow"
                                        << "unknown option '--fast'";
        QTest::newRow("unknown choice") << "solve --method magic"
                                        << "magic";
        QTest::newRow("no value") << "solve --threads"
                                  << "--threads";
        QTest::newRow("no threads") << "solve --threads 0"
                                    << "'0'";
        QTest::newRow("negative") << "solve --max-solutions -1"
                                  << "'-1'";
        QTest::newRow("not whole") << "solve --max-solutions 1e3"
                                   << "'1e3'";
        QTest::newRow("too large") << "solve --max-solutions 18446744073709551616"
                                   << "whole";
    }

    void refusesWrongUsage()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, named);
        const test::CliRun run = test::runCli(arguments.split(u' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.contains(named), qPrintable(run.errors));
    }

    void helpShowsExamples()
    {
        for (const QStringList& arguments : {QStringList{"--help"}, {"solve", "--help"}}) {
            const test::CliRun run = test::runCli(arguments);
            QCOMPARE(run.status, 0);
            QVERIFY(run.output.contains("\n  nonet-cli solve puzzles.txt\n"));
        }
        QCOMPARE(test::runCli({"--version"}).output, "nonet-cli " NONET_VERSION "\n");
    }

    void helpPointsToTheTechniquesAndAWrongNameListsThem()
    {
        for (const auto& [command, option] :
             {std::pair("hint", "--technique"), std::pair("generate", "--technique"),
              std::pair("convert", "--lesson")}) {
            const QString help = test::runCli({command, "--help"}).output.simplified();
            QVERIFY2(help.contains("see 'nonet-cli techniques'"), command);
            QVERIFY2(!help.contains("remote-pair"), command);
            const test::CliRun wrong = test::runCli({command, option, "remote"});
            QCOMPARE(wrong.status, 2);
            QVERIFY2(wrong.errors.contains("remote-pair"), qPrintable(wrong.errors));
        }
    }

    void threadsNeverChangeTheOutput()
    {
        // Quick puzzles among some whose replies are too large to hold back.
        QByteArray input;
        for (int i = 0; i < 3000; ++i) {
            QByteArray line(81, '.');
            line[i % 81] = static_cast<char>('1' + i % 7);
            if (i % 500 != 0)
                line[i % 81 / 9 * 9 + (i + 1) % 9] = line[i % 81];
            input += (i % 700 == 1 ? line.mid(2) : line) + '\n';
        }
        const auto runOn = [&](const char* threads) {
            return test::runCli({"solve", "--all", "--max-solutions=9000", threads}, input);
        };
        const test::CliRun one = runOn("--threads=1");
        QCOMPARE(one.lines().size(), 2994 + 6 * 9000);
        for (const char* threads : {"--threads=2", "--threads=7"}) {
            const test::CliRun several = runOn(threads);
            QVERIFY(several.output == one.output);
            QCOMPARE(several.errors, one.errors);
            QCOMPARE(several.status, 2);
        }
    }

    void answersEachLineBeforeTheNextArrives()
    {
        QProcess process;
        process.start(test::programPath("nonet-cli"), {"solve", "--threads=2"});
        for (int i = 0; i < 20; ++i) {
            process.write(QByteArray(81, '.') + '\n');
            QVERIFY(process.waitForReadyRead(patienceMs));
            QCOMPARE(process.readAll(), "multiple\n");
        }
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(patienceMs));
    }

    void longWorkShowsProgressOnATerminal()
    {
#ifdef Q_OS_UNIX
        const int descriptor = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        if (descriptor < 0 || grantpt(descriptor) != 0 || unlockpt(descriptor) != 0)
            QSKIP("This system grants no terminal.");
        const QScopeGuard closer([=] { close(descriptor); });

        const QByteArray quick = "11" + QByteArray(79, '.') + '\n';
        const QString path = fileWith(quick + QByteArray(81, '.') + '\n');
        QProcess process;
        process.setStandardErrorFile(ptsname(descriptor));
        process.start(test::programPath("nonet-cli"), {"solve", "--max-solutions=0", path});
        QByteArray shown;
        const auto showsProgress = [&] {
            for (char byte = 0; read(descriptor, &byte, 1) == 1;)
                shown += byte;
            return shown.contains("\r[#") && shown.contains("] 50%, 1 done, ");
        };
        QTRY_VERIFY_WITH_TIMEOUT(showsProgress(), patienceMs);
        process.kill();
        process.waitForFinished();
        QCOMPARE(process.readAll(), "none\n");
#else
        QSKIP("The test needs a POSIX terminal.");
#endif
    }

    void aFullDiskEndsEvenEndlessWork()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        const QString empty(81, u'.');
        process.start(test::programPath("nonet-cli"),
                      {"solve", "--all", "--max-solutions=0", "--threads=2", empty, empty});
        QVERIFY(process.waitForFinished(patienceMs));
        QCOMPARE(process.exitCode(), 2);
        QCOMPARE(process.readAllStandardError().count("cannot write the output"), 1);
    }
};

NONET_TEST(TestPlumbing)
#include "plumbing_test.moc"
