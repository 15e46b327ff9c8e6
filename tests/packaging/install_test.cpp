#include "tests/packaging/installation.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <QFile>
#include <QMimeDatabase>
#include <QRegularExpression>

using namespace nonet;

class TestInstall : public QObject {
    Q_OBJECT

    test::Installation installed_;
    const QString desktopFile_ = installed_.path("share/applications/nonet.desktop");
    const QString metainfo_ = installed_.path("share/metainfo/example.nonet.nonet.metainfo.xml");

    static QStringList matchesOf(const QString& pattern, const QString& text)
    {
        QStringList matches;
        for (const auto& match : QRegularExpression(pattern).globalMatch(text))
            matches << match.captured(1);
        return matches;
    }

    QStringList optionsInHelpOf(const QStringList& command) const
    {
        return matchesOf(R"(\n +(?:-\w, ?)?(--[\w-]+))",
                         installed_.run(command + QStringList("--help")).text);
    }

    /// With any complaints about its markup.
    QString manPageOf(const QString& program) const
    {
        return installed_.run({"MANWIDTH=100", "man", "--warnings", program}).text;
    }

    static void checkMentions(const QString& text, const QStringList& words)
    {
        QVERIFY(!words.isEmpty());
        for (const QString& word : words)
            QVERIFY2(text.contains(word), qPrintable(word + " is not in:\n" + text));
    }

private slots:
    void theProgramsRun()
    {
        QCOMPARE(installed_.run({"nonet", "--version"}).text, "nonet " NONET_VERSION "\n");
        QCOMPARE(installed_.run({"nonet-cli", "solve", "1.....2..3.....4"}).text,
                 "1243342143122134\n");
    }

    void theRendererIsPrivateAndIsFound()
    {
        QVERIFY(!QFile::exists(installed_.path("bin/nonet-render")));
        const QString link = installed_.homePath("link");
        QVERIFY(QFile::link(installed_.path("bin/nonet-cli"), link));
        const test::Outcome outcome =
            installed_.run({link, "convert", "--to", "pdf", "-o", "a.pdf", "1.....2..3.....4"});
        QVERIFY2(outcome.succeeded, qPrintable(outcome.text));
        QVERIFY(test::contentsOf(installed_.homePath("a.pdf")).startsWith("%PDF"));
    }

    void theScannerIsPrivateAndIsFound()
    {
        QVERIFY(!QFile::exists(installed_.path("bin/nonet-scan")));
        const QString puzzle = "1..4.4.22.4..3.1";
        for (const QString format : {"png", "pdf"}) {
            if (format == "pdf")
                NONET_NEEDS_PDF_READER();
            installed_.run({"nonet-cli", "convert", "--to", format, "-o", "picture", puzzle});
            QCOMPARE(installed_.run({"nonet-cli", "convert", "--to", "line", "picture"}).text,
                     puzzle + '\n');
        }
    }

    void theDesktopFileIsValid()
    {
        NONET_NEEDS_PROGRAM("desktop-file-validate");
        const test::Outcome outcome = installed_.run({"desktop-file-validate", desktopFile_});
        QCOMPARE(outcome.text, "");
        QVERIFY(outcome.succeeded);
        const QString icon = matchesOf("\nIcon=(.*)", test::contentsOf(desktopFile_)).value(0);
        QVERIFY(
            QFile::exists(installed_.path("share/icons/hicolor/scalable/apps/" + icon + ".svg")));
    }

    void theMetainfoIsValid()
    {
        NONET_NEEDS_PROGRAM("appstreamcli");
        const test::Outcome outcome =
            installed_.run({"appstreamcli", "validate", "--no-net", metainfo_});
        QVERIFY2(outcome.succeeded, qPrintable(outcome.text));
    }

    void thisVersionIsTheNewestInTheHistories()
    {
        QCOMPARE(matchesOf("<release version=\"(.*?)\"", test::contentsOf(metainfo_)).value(0),
                 NONET_VERSION);
        QVERIFY(test::contentsOf(NONET_SOURCE_DIR "/packaging/debian/changelog")
                    .startsWith("nonet (" NONET_VERSION ")"));
    }

    void aSavedGameIsKnownByNameAndByContents()
    {
        NONET_NEEDS_PROGRAM("update-mime-database");
        QVERIFY(installed_.run({"update-mime-database", installed_.path("share/mime")}).succeeded);
        qputenv("XDG_DATA_HOME", QFile::encodeName(installed_.path("share")));
        const QMimeDatabase types;
        const QString type = matchesOf("\nMimeType=(.*);", test::contentsOf(desktopFile_)).value(0);
        const QByteArray game =
            installed_.run({"nonet-cli", "convert", "--to", "nonet", "1.....2..3.....4"})
                .text.toUtf8();
        QCOMPARE(types.mimeTypeForFile("a.nonet", QMimeDatabase::MatchExtension).name(), type);
        QCOMPARE(types.mimeTypeForData(game).name(), type);
        QVERIFY(types.mimeTypeForData("{\"format\": \"other\"}").name() != type);
    }

    void theGamesManPageHasEveryOption()
    {
        NONET_NEEDS_PROGRAM("man");
        const QString page = manPageOf("nonet");
        QVERIFY2(page.startsWith("NONET(1)") && !page.contains("warning:"), qPrintable(page));
        checkMentions(page, optionsInHelpOf({"nonet"}));
    }

    void theCommandLinesManPageHasEveryCommandAndOption()
    {
        NONET_NEEDS_PROGRAM("man");
        const QString page = manPageOf("nonet-cli");
        QVERIFY2(page.startsWith("NONET-CLI(1)") && !page.contains("warning:"), qPrintable(page));
        const QStringList commands =
            matchesOf(R"(\n  ([a-z]+)  )", installed_.run({"nonet-cli", "--help"}).text);
        QVERIFY(commands.contains("solve"));
        for (const QString& command : commands) {
            QStringList options = optionsInHelpOf({"nonet-cli", command});
            options.removeOne("--help");
            const QString section =
                matchesOf("(?s)\n   " + command + "\n(.*?)\n {0,3}\\w", page).value(0);
            checkMentions(section, options);
        }
    }
};

NONET_TEST(TestInstall)
#include "install_test.moc"
