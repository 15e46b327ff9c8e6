#include "core/formats/codes/lz_string.h"
#include "core/formats/collection.h"
#include "core/formats/format_stop.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/write.h"
#include "core/play/game.h"
#include "tests/core/formats/json_mutation.h"
#include "tests/core/formats/reading.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace nonet;
using namespace nonet::test;

class TestSudokuPad : public QObject {
    Q_OBJECT

    static QString payloadOf(const QString& json) { return QString::fromStdString(lzPack(json)); }
    static Entry opened(const QString& json)
    {
        return readFirst(("sudokupad.app/scl" + payloadOf(json)).toUtf8());
    }

    /// The puzzle `four` in the shortened dialect, without its last brace.
    static inline const QString shortened =
        "{id:'x',ce:[[{v:1},,,{v:4}],[,{v:4},,{v:2}],[{v:2},,{v:4},],[,{v:3},,{v:1}]],"
        "re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],"
        "[[2,2],[2,3],[3,2],[3,3]]],u:[{ct:[1,1],w:0,h:0,c2:#F,r:f}]";

private slots:
    void everyFormOfLinkOpens_data()
    {
        QTest::addColumn<QString>("form");
        const char* replay =
            R"({"format":"replay_v1.0","puzzle":"scl%1","replay":{"puzzleId":"abc",)"
            R"("type":"clzw","rows":4,"cols":4,"version":"0.1","data":"Q==="}})";
        for (const char* form :
             {"https://sudokupad.app/scl%1", "sudokupad.app/ctc%1?setting-darkmode=1",
              "https://beta.sudokupad.app/sudoku/scl%1#x", "https://sudokupad.app/scl/%1",
              "https://sudokupad.app/fpuz%1", "https://f-puzzles.com/?load=%1",
              "https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc%1&setting-x=0",
              "https://example.com/play/scl%1", "scl%1", "[Play](https://sudokupad.app/scl%1).",
              replay})
            QTest::newRow(form) << form;
    }

    void everyFormOfLinkOpens()
    {
        QFETCH(QString, form);
        QString payload;
        for (int i = 0; !payload.contains('/') || !payload.contains('+'); ++i)
            payload = payloadOf(shortened + ",note:'" + QString("~é").repeated(i) + "'}");
        for (const QString& spelling : {payload, QString(payload.toUtf8().toPercentEncoding()),
                                        QString(payload).replace('/', '-')})
            QCOMPARE(outline(form.arg(spelling).toUtf8()), {four});
    }

    void theShortenedDialectOpensUnpacked()
    {
        QCOMPARE(outline((shortened + '}').toUtf8()), {four});
    }

    void aSettingHidesTheGridLines()
    {
        const QByteArray link =
            "sudokupad.app/scl" + payloadOf(formatFixture("pad-drawn.json")).toUtf8();
        QVERIFY(readFirst(link)->puzzle.shape->asDrawn()->hasGridLines);
        QVERIFY(!readFirst(link + "?a=1&setting-nogrid=1")->puzzle.shape->asDrawn()->hasGridLines);
    }

    void progressMovesWithTheMargin()
    {
        Publication publication{{.rows = 5, .columns = 5, .givens = std::vector<std::string>(25)}};
        for (const int corner : {6, 8, 16, 18})
            publication.published.regions.push_back(
                {toCell(corner), toCell(corner + 1), toCell(corner + 5), toCell(corner + 6)});
        publication.progress = Board(25);
        publication.progress[toCell(7)].value = 3;
        publication.progress[toCell(8)].value = 5;
        publication.progress[toCell(24)].centre = Digits::upTo(5);
        Leftovers leftovers;
        QCOMPARE(progressOf(*openPublication(publication, leftovers)), "r1c2=3 r4c4:1234");
    }

    void aStopEndsTheSearchForRules()
    {
        const QString json =
            shortened + ",metadata:{solution:'1234341221434321'},ca:[{ce:[[0,1],[0,2]],v:5}]}";
        const auto isProved = [&] {
            Leftovers leftovers;
            return !readPackedPuzzle(lzPack(json), leftovers)->puzzle.shape->asDrawn();
        };
        {
            const std::stop_source source;
            const std::stop_token stop = source.get_token();
            source.request_stop();
            const FormatStop whileReading(stop);
            QVERIFY(!isProved());
        }
        QVERIFY(isProved());
    }

    void aStopReachesTheSearchesOfAPasteAndOfAWriter()
    {
        const std::stop_source source;
        source.request_stop();
        const Record record{puzzleOf(easyLine)};
        const auto linkUnder = [&](const std::stop_token& stop) {
            return writePuzzles(*findFormat("sudokupad"), {&record, 1}, stop)->bytes;
        };
        // Without its search, the link has no solution in it.
        QVERIFY(linkUnder(source.get_token()).size() < linkUnder({}).size());
        QVERIFY(Collection::ofText(linkUnder({})));
        QVERIFY(!Collection::ofText(linkUnder({}), source.get_token()));
    }

    void linksWithoutAPuzzleSayWhatToDo_data()
    {
        QTest::addColumn<QString>("advice");
        QTest::newRow("https://sudokupad.app/ab12cd?setting-x=1")
            << "sudokupad.app/api/puzzle/ab12cd in";
        QTest::newRow("sudokupad.app/scl-fan/a-rather-long-name")
            << "/api/puzzle/scl-fan/a-rather-long-name in";
        QTest::newRow("https://sudokupad.app/api/puzzle/ab12cd") << "app/api/puzzle/ab12cd in";
        QTest::newRow("https://app.crackingthecryptic.com/sudoku/Ab12") << "/api/puzzle/Ab12 in";
        QTest::newRow("https://cracking-the-cryptic.web.app/sudoku/Ab12") << "/api/puzzle/Ab12 in";
        QTest::newRow("https://f-puzzles.com/?id=y2x") << "copy the long link";
        QTest::newRow("https://tinyurl.com/y2x") << "copy the long link";
        QTest::newRow("tinyurl.com/y2x") << "copy the long link";
        QTest::newRow("https://example.com/penpa-edit/#m=solve&p=7VTv") << "into a SudokuPad link";
        QTest::newRow(
            qPrintable("https://sudokumaker.app/?puzzle=" + payloadOf("{\"formatVersion\":\"1\"}")))
            << "export the puzzle to SudokuPad";
        QTest::newRow(qPrintable("https://sudokupad.app/pack" + payloadOf("{\"puzzles\":[\"a\"]}")))
            << "pack of puzzles";
    }

    void linksWithoutAPuzzleSayWhatToDo()
    {
        QFETCH(QString, advice);
        const QString cause = readFirst(QTest::currentDataTag()).error().cause;
        QVERIFY2(cause.contains(advice), qPrintable(cause));
    }

    void limitsAreNamedWithTheirPlace_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QString& members) {
            QTest::newRow(cause) << "{ce:[[,]]," + members + '}' << cause;
        };
        const auto many = [](const char* text, int count) { return QString(text).repeated(count); };
        row("drawings. That is at shape 10001 over the grid.",
            "o:[" + many("{ct:[0,0],te:1}", 10'001) + ']');
        row("points. That is at drawn line 2.",
            "l:[{},{c:#0,d2:'M0 0" + many("t0 0", 9000) + "'}]");
        row("bytes. That is at cage 1.", "ca:[{ce:[[0,0]],v:'" + many("é", 501) + "'}]");
        row("bytes. That is in row 1.", "ce:[[{v:'" + many("x", 1001) + "'}]]");
        row("rules is longer than the limit of 64 KiB", "rules:'" + many("x", 65'537) + '\'');
        row("clues", "ca:[" + many("{ce:[[0,0]],unique:t}", maxClues + 1) + ']');
        row("000 drawings.", "grid:[[{}]],line:[" + many("{lines:[['R1C1']]}", 10'001) + ']');
        row("The grid is 1 by 65 cells", "ce:[[" + many(",", 64) + "]]");
        row("The grid is 26 by 25 cells", "ce:[[" + many(",", 24) + ']' + many("[]", 25) + ']');
    }

    void limitsAreNamedWithTheirPlace()
    {
        QFETCH(QString, json);
        QFETCH(QString, cause);
        const Entry entry = opened(json);
        QVERIFY(!entry);
        QVERIFY2(entry.error().cause.contains(cause), qPrintable(entry.error().cause));
    }

    /// NONET_TEST_SCALE multiplies the number of tries.
    void damagedPuzzlesOpenOrAreRefused()
    {
        const int tries = 60 * std::max(1, qEnvironmentVariableIntValue("NONET_TEST_SCALE"));
        Random random(16);
        for (const char* name : {"pad-drawn.json", "fpuzzles-drawn.json"}) {
            int openedCount = 0;
            for (int i = 0; i < tries; ++i) {
                QJsonValue root = QJsonDocument::fromJson(formatFixture(name)).object();
                for (int changes = 1 + random.below(8); changes > 0; --changes)
                    root = mutated(root, random);
                const QByteArray json =
                    QJsonDocument(root.toObject()).toJson(QJsonDocument::Compact);
                const Entry entry = opened(json);
                QVERIFY2(entry ? !Game::firstRefusedMove(*entry) : !entry.error().cause.isEmpty(),
                         json);
                if (!entry)
                    continue;
                ++openedCount;
                const Entry copy =
                    readFirst(writePuzzles(*findFormat("nonet"), {&*entry, 1})->bytes);
                QVERIFY2(copy && copy->puzzle == entry->puzzle, json);
            }
            QVERIFY(openedCount > tries * 3 / 4);
        }
    }
};

NONET_TEST(TestSudokuPad)
#include "sudokupad_test.moc"
