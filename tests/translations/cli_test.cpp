#include "tests/app/cli/run_cli.h"
#include "tests/support/games.h"
#include "tests/support/test.h"
#include "tests/translations/language_rows.h"

#include <QJsonArray>

using namespace nonet;
using Variables = QMap<QString, QString>;

class TestCliLanguage : public QObject {
    Q_OBJECT

    const QString puzzle_ = QString::fromUtf8(test::mediumLine);

private slots:
    void hintsFollowTheEnvironment_data()
    {
        QTest::addColumn<Variables>("locale");
        QTest::addColumn<QString>("word");
        QTest::newRow("LANG") << Variables{{"LANG", "de_DE.UTF-8"}} << "Zeile";
        QTest::newRow("another country") << Variables{{"LANG", "es_MX.UTF-8"}} << "fila";
        QTest::newRow("LANGUAGE alone") << Variables{{"LANGUAGE", "ja"}} << "行";
        QTest::newRow("LANGUAGE first")
            << Variables{{"LANGUAGE", "fr"}, {"LANG", "de_DE.UTF-8"}} << "ligne";
        QTest::newRow("the first that there is")
            << Variables{{"LANGUAGE", "xx:de_AT:en"}} << "Zeile";
        QTest::newRow("English first") << Variables{{"LANGUAGE", "en_GB:de"}} << "row ";
        QTest::newRow("unknown") << Variables{{"LANG", "fi_FI.UTF-8"}} << "row ";
        QTest::newRow("a script") << Variables{{"LC_ALL", "C"}, {"LANGUAGE", "de"}} << "row ";
    }

    void hintsFollowTheEnvironment()
    {
        QFETCH(Variables, locale);
        QFETCH(QString, word);
        const test::CliRun run = test::runCli({"steps", puzzle_}, {}, locale);
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.contains(word), qPrintable(run.output));
    }

    void whatProgramsReadNeverChanges_data() { test::addLanguageRows(); }

    void whatProgramsReadNeverChanges()
    {
        QFETCH(QString, code);
        const Variables locale{{"LANGUAGE", code}, {"LANG", code + ".UTF-8"}};
        const QByteArray list = puzzle_.toUtf8() + "\n11" + QByteArray(79, '.') + '\n'
            + QByteArray(81, '.') + '\n' + QByteArray(80, '1') + '\n';
        for (const QStringList& command :
             QList<QStringList>{{"check"},
                                {"solve"},
                                {"rate"},
                                {"convert", "--to", "csv"},
                                {"convert", "--to", "json"},
                                {"generate", "--seed", "1", "--level", "easy", "--json"}}) {
            const test::CliRun english = test::runCli(command, list);
            const test::CliRun other = test::runCli(command, list, locale);
            QCOMPARE(other.output, english.output);
            QCOMPARE(other.status, english.status);
        }

        QJsonObject english =
            test::runCli({"hint", "--json", puzzle_}).objects().at(0)["steps"][0].toObject();
        QJsonObject other = test::runCli({"hint", "--json", puzzle_}, {}, locale)
                                .objects()
                                .at(0)["steps"][0]
                                .toObject();
        for (const char* words : {"nudge", "text"})
            QVERIFY(english.take(words) != other.take(words));
        QCOMPARE(other, english);
    }
};

NONET_TEST(TestCliLanguage)
#include "cli_test.moc"
