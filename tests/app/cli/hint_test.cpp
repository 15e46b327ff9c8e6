// The commands that explain: hint, steps and techniques.

#include "core/explain/hints/hint_script.h"
#include "core/formats/nonet_file.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/games.h"
#include "tests/support/note_keeper.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace nonet;

namespace {

const QString needsPointing =
    "..9...84.78.5.4.9...4.89.75.9..4..38473618259..839..149.78....33.29...878..4739..";

QJsonArray stepsIn(const test::CliRun& run) { return run.objects().value(0)["steps"].toArray(); }

QJsonArray oneCandidate(int row, int column, int value)
{
    return {QJsonObject{{"row", row}, {"column", column}, {"value", value}}};
}

/// The puzzle as a HoDoKu library line, with an entry in its first cell or candidates deleted.
QByteArray playedLine(const QString& firstCell, const QString& deleted)
{
    return (":0000:x:" + firstCell + needsPointing.mid(1) + ':' + deleted + ":::\n").toUtf8();
}

} // namespace

class TestHintCommands : public QObject {
    Q_OBJECT

private slots:
    void hintLeadsToTheNextDigit()
    {
        const test::CliRun run = test::runCli({"hint", "--json", needsPointing});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().value(0)["puzzle"].toString(), needsPointing);
        const QJsonArray steps = stepsIn(run);
        QCOMPARE(steps.size(), 2);
        QCOMPARE(steps[0]["technique"].toString(), "pointing");
        QCOMPARE(steps[0]["eliminations"].toArray(), oneCandidate(7, 8, 2));
        QCOMPARE(steps[0]["text"][0].toString(),
                 "The bottom middle box needs a 2, and it fits in only two cells.");
        QVERIFY(steps[0]["nudge"].toString().contains("bottom middle box"));
        QCOMPARE(steps[1]["placements"].toArray(), oneCandidate(9, 8, 2));
    }

    void printsABlockForEachPuzzle()
    {
        const test::CliRun run =
            test::runCli({"hint", "--notation", "expert", needsPointing, needsPointing});
        QVERIFY(run.output.startsWith("1. Pointing pair\n   Box 8 needs a 2"));
        QVERIFY(run.output.contains("r7c8 cannot be a 2"));
        QCOMPARE(run.output.split("\n\n", Qt::SkipEmptyParts).size(), 2);
    }

    void looksForOneTechnique()
    {
        const auto count = [](const QStringList& options) {
            return stepsIn(test::runCli(QStringList{"hint", "--json", needsPointing} + options))
                .size();
        };
        QCOMPARE(count({"--technique", "pointing"}), 1);
        QCOMPARE(count({"--technique", "full-house"}), 0);
        QVERIFY(count({"--technique", "pointing", "--all"}) > 1);
        QVERIFY(count({"--all"}) > count({"--technique", "pointing", "--all"}));
        QCOMPARE(test::runCli({"hint", "--technique", "guess", needsPointing}).status, 2);
    }

    void honoursCandidates()
    {
        const QJsonArray steps = stepsIn(test::runCli({"hint", "--json"}, playedLine(".", "278")));
        QCOMPARE(steps.size(), 1);
        QCOMPARE(steps[0]["placements"].toArray(), oneCandidate(9, 8, 2));
    }

    void agreesWithTheWindowHoweverNotesAreKept_data() { test::NoteKeeper::addRows(); }

    void agreesWithTheWindowHoweverNotesAreKept()
    {
        QFETCH(test::NoteKeeper::Way, way);
        test::NoteKeeper player(test::puzzleOf(test::mediumLine), way, 1);
        player.play([&] {
            const Game& game = player.game();
            if ((game.movesPlayed() % 40 != 0 && !player.justStruck()) || game.isFinished())
                return;
            QStringList sentences;
            for (const HintStep& step : HintScript(*scriptHint(game)).steps) {
                for (const Slide& slide : std::span(step.slides).subspan(1))
                    std::ranges::transform(slide.page.paragraphs, std::back_inserter(sentences),
                                           textOf);
            }
            const test::CliRun run = test::runCli({"hint"}, writeNonetFile(game.record()));
            QCOMPARE(run.lines().filter("   ").replaceInStrings("   ", ""), sentences);
        });
    }

    void takesNotesAsItIsTold()
    {
        Game game(test::puzzleOf(needsPointing.toStdString()));
        game.play(moves::Write{Layer::Centre, {toCell(0)}, 3});
        const QByteArray file = writeNonetFile(game.record());
        const test::CliRun judged = test::runCli({"hint"}, file);
        QCOMPARE(judged.output, test::runCli({"hint", needsPointing}).output);
        QVERIFY(judged.errors.contains("as reminders"));
        QCOMPARE(test::runCli({"hint", "--json"}, file).objects().value(0)["notes_taken_as"],
                 "reminders");
        QCOMPARE(test::runCli({"hint", "--notes", "reminders"}, file).errors, "");
        QCOMPARE(test::runCli({"steps", "--notes", "complete"}, file).status, 1);
        QCOMPARE(stepsIn(test::runCli({"hint", "--json", "--notes", "reminders"},
                                      playedLine(".", "278")))
                     .size(),
                 2);
    }

    void givesTheDigitBeforeAVeryLongHint()
    {
        const QString puzzle = QString::fromLatin1(test::longHintLine.data(), 81);
        const test::CliRun run = test::runCli({"hint", "--json", puzzle});
        QCOMPARE(run.objects().value(0)["long_hint_digit"], stepsIn(run).last()["placements"][0]);
        QVERIFY(test::runCli({"hint", puzzle})
                    .output.startsWith("The reasoning that follows is very long."));
        QVERIFY(!test::runCli({"hint", "--json", needsPointing})
                     .objects()
                     .value(0)
                     .contains("long_hint_digit"));
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("solutions");
        QTest::addColumn<int>("mistakes");
        QTest::newRow("no solution")
            << ("9" + needsPointing.mid(1)).toUtf8() << "This puzzle has no solution." << 0 << 0;
        QTest::newRow("several") << QByteArray(81, '.') << "This puzzle has several" << 2 << 0;
        QTest::newRow("wrong entry")
            << playedLine("+3", "") << "The 3 entered at row 1, column 1 is wrong." << 1 << 1;
        QTest::newRow("wrong notes")
            << playedLine(".", "298") << "The notes at row 9, column 8 leave out" << 1 << 1;
    }

    void saysWhatIsWrong()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, words);
        for (const char* command : {"hint", "steps"}) {
            const test::CliRun run = test::runCli({command}, input);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.output.startsWith(words), qPrintable(run.output));
            const QJsonObject object = test::runCli({command, "--json"}, input).objects().value(0);
            QVERIFY(object["steps"].isArray() && object["steps"].toArray().isEmpty());
            QTEST(object["solution_count"].toInt(), "solutions");
            QTEST(static_cast<int>(object["mistakes"].toArray().size()), "mistakes");
        }
    }

    void stepsFillTheGrid()
    {
        QString grid = needsPointing;
        for (const QJsonValue step : stepsIn(test::runCli({"steps", "--json", needsPointing}))) {
            for (const QJsonValue placed : step["placements"].toArray()) {
                grid[placed["row"].toInt() * 9 + placed["column"].toInt() - 10] =
                    QChar('0' + placed["value"].toInt());
            }
        }
        QCOMPARE(grid, test::runCli({"solve", needsPointing}).lines().value(0));
        QCOMPARE(test::runCli({"steps", grid}).output, "The puzzle is solved.\n\n");
    }

    void listsTheTechniques()
    {
        QVERIFY(test::runCli({"techniques"}).output.startsWith("full-house\tbeginner\tThe last"));
        const QList<QJsonObject> objects = test::runCli({"techniques", "--json"}).objects();
        QCOMPARE(objects.last()["technique"].toString(), "forcing-net");
        QCOMPARE(objects.last()["level"].toString(), "grandmaster");
        QVERIFY(!objects.last()["summary"].toString().isEmpty());
    }
};

NONET_TEST(TestHintCommands)
#include "hint_test.moc"
