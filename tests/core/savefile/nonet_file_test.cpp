#include "core/formats/atomic_write.h"
#include "core/formats/nonet_file.h"
#include "core/model/symbols.h"
#include "core/play/input.h"
#include "tests/support/disk.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace nonet;

class TestNonetFile : public QObject {
    Q_OBJECT

    static QByteArray fixture(const char* name = "version-1.nonet")
    {
        return test::contentsOf(test::fixturePath("nonet/") + name);
    }

private slots:
    void opensVersion1()
    {
        const Record record = *readFirst(fixture());
        QCOMPARE(record.details,
                 (Details{"A \"small\" one", "Zoë", "Every kind of move.", Level::Beginner}));
        QCOMPARE(record.elapsed.count(), 65000);
        QCOMPARE(record.assists, 2);

        Game game = *Game::replay(record);
        QCOMPARE(toLine(game.values()), "1234.4.22.4..3.1");
        QCOMPARE(game.board()[toCell(0)].colours, Digits{9});
        QCOMPARE(game.board()[toCell(6)], (CellState{.centre = {1}, .corner = {1}}));
        QCOMPARE(game.board()[toCell(12)], CellState());
        QCOMPARE(game.board()[toCell(14)], (CellState{.centre = {2}, .ruledOut = {3}}));
        game.redo();
        QVERIFY(game.isFinished());
    }

    void opensTheRulesOfVersion1()
    {
        const Puzzle puzzle = readFirst(fixture("version-1-rules.nonet"))->puzzle;
        QCOMPARE(puzzle.shape->houseCount(), 15);
        QCOMPARE(puzzle.shape->regionOf(toCell(4)), 2);
        QCOMPARE(puzzle.shape->cages()[0], (Cage{3, {toCell(0), toCell(1)}}));
        QCOMPARE(puzzle.allowedIn(toCell(2)), (Digits{3, 4}));
    }

    void opensVersion2()
    {
        const Game game = *Game::replay(*readFirst(fixture("version-2.nonet")));
        QCOMPARE(game.board()[toCell(14)].centre, Digits{2});
        QCOMPARE(game.record().checkpoints, (std::vector{1, 2}));
        QCOMPARE(game.record().detours.size(), 1U);
        QCOMPARE(game.record().detours[0].from, 1);
        QCOMPARE(game.record().detours[0].moves.at(1),
                 (TimedMove{moves::Write{Layer::Value, {toCell(2)}, 2}, Milliseconds(3000)}));
    }

    void version1StillIgnoresWhatVersion2Reads()
    {
        const QByteArray own =
            fixture().replace(R"("assists")", R"("checkpoints": "mine", "assists")");
        QCOMPARE(*readFirst(own), *readFirst(fixture()));
    }

    void refusesSideLinesThatDoNotFit_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("line");
        const auto row = [](const char* name, const char* from, const char* to, int line) {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to) << line;
        };
        row("falling checkpoints", "[1, 2]", "[2, 1]", 21);
        row("checkpoint beyond the end", "[1, 2]", "[1, 4]", 21);
        row("detour beyond the end", R"("from": 1)", R"("from": 3)", 22);
        row("detour on a given", R"(3, "cells": "r1c2")", R"(3, "cells": "r1c1")", 22);
    }

    void refusesSideLinesThatDoNotFit()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const Entry entry = readFirst(fixture("version-2.nonet").replace(from, to));
        QVERIFY(!entry);
        QTEST(static_cast<int>(entry.error().line), "line");
    }

    void writesTheFixturesAsTheyAre()
    {
        for (const char* name :
             {"version-1.nonet", "version-1-rules.nonet", "version-2.nonet", "version-3.nonet",
              "version-4.nonet", "version-4-open.nonet", "version-5.nonet"})
            QCOMPARE(writeNonetFile(*readFirst(fixture(name))), fixture(name));
    }

    void readsVersionFour()
    {
        const Record record = *readFirst(fixture("version-4.nonet"));
        const AsDrawn& drawn = *record.puzzle.shape->asDrawn();
        QCOMPARE(drawn.artwork.size(), std::variant_size_v<art::Figure>);
        QCOMPARE(std::get<art::Line>(drawn.artwork[0].figure).colour,
                 art::Colour(0xcf, 0xcf, 0xcf, 0xff));
        QCOMPARE(std::get<art::Text>(drawn.artwork[3].figure).text, "<7>");
        QCOMPARE(drawn.answer, test::puzzleOf("1234341221434321").givens);
        QCOMPARE(drawn.fog->triggers.size(), 1U);
        QCOMPARE(drawn.fog->hiddenClues, drawn.claimed);
        QVERIFY(drawn.isProved && drawn.lacksPicture && drawn.hasGridLines);

        const ShapePtr open = readFirst(fixture("version-4-open.nonet"))->puzzle.shape;
        QVERIFY(!open->hasHouses() && !open->asDrawn()->hasGridLines);
        QVERIFY(open->asDrawn()->artwork.back().isOutline);
        QCOMPARE(std::pair(open->rowCount(), open->columnCount()), std::pair(2, 3));
    }

    void opensVersion5()
    {
        Game game = *Game::replay(*readFirst(fixture("version-5.nonet")));
        const Board& board = game.board();
        QCOMPARE(toLine(game.values()), "1..434.22.4.43.1");
        QCOMPARE(board[toCell(0)].colours, (Digits{2, 9}));
        QCOMPARE(board[toCell(1)].noteColours.of(2), 6);
        QCOMPARE(board[toCell(2)].noteColours, NoteColours());
        const std::vector<SumCombination> struck{{{toCell(1), toCell(2)}, {1, 4}}};
        QCOMPARE(board.overlay,
                 (Overlay{{{{toCell(1), 2}, {toCell(2), 2}, LinkStrength::Strong},
                           {{toCell(2), 3}, {toCell(2), 2}, LinkStrength::Weak}},
                          {{toCell(5), toCell(14), 4}},
                          struck}));
        game.redo();
        QCOMPARE(board.overlay, Overlay{.struck = struck});
    }

    void onlyAGameWithMarksNeedsVersion5()
    {
        Game game(test::puzzleOf(test::easyLine));
        const auto isIn = [&](const QByteArray& version) {
            return writeNonetFile(game.record()).contains(R"("version": )" + version);
        };
        game.play(*moveForDigit(game, {Cell{}}, Layer::Colour, 1));
        QVERIFY(isIn("1"));
        game.play(*moveForDigit(game, {Cell{}}, Layer::Colour, 2));
        QVERIFY(isIn("5"));
        // Only a detour holds it now.
        game.undo();
        game.play(moves::FillNotes{});
        QVERIFY(isIn("5"));
    }

    void namesTheFaultInAMark_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        const auto row = [](const char* from, const char* to, const char* cause, int line) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(cause) << line;
        };
        row(R"("colour": 9)", R"("colour": 0)", "from 1 to 9", 20);
        row("r1c2=2 r1c3=3", "r1c2=2 r1c3=0", "Move 3", 21);
        row("r1c2=2 r1c3=2", "r1c2=2", "two different candidates", 23);
        row("r1c2=2 r1c3=2", "r1c2=2 r1c1=2", "Move 5", 23);
        row("strong", "firm", "must be one of", 23);
        row("r2c2 r1c1", "r2c2 r2c2", "two cells or more", 28);
        row("[1, 4]", "[1, 5]", "from 1 to 4", 30);
        row("[1, 4]", "[1, 2, 4]", "no more values than cells", 30);
    }

    void namesTheFaultInAMark()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const Entry entry = readFirst(fixture("version-5.nonet").replace(from, to));
        QVERIFY(!entry);
        QVERIFY2(entry.error().cause.contains(cause), qPrintable(entry.error().cause));
        QTEST(static_cast<int>(entry.error().line), "line");
    }

    void namesTheFaultInADrawing_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* from, const char* to, const char* cause) {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to) << QString(cause);
        };
        row("figure", R"("patch")", R"("image")", "must be one of");
        row("colour", "#cfcfcfff", "url(x)", "must be a colour");
        row("point", "[0.5,0.5]", "[0.5]", "pair of numbers");
        row("far point", "[0.5,0.5]", "[0.5,1e6]", "do not fit the grid");
        row("fog", R"("clears": "r1c1 r1c2")", R"("clears": "r5c1")", "row 5, column 1");
    }

    void namesTheFaultInADrawing()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const Entry entry = readFirst(fixture("version-4.nonet").replace(from, to));
        QVERIFY(!entry);
        QVERIFY2(entry.error().cause.contains(cause), qPrintable(entry.error().cause));
    }

    void randomGamesComeBackWhole()
    {
        std::vector<Puzzle> puzzles{
            test::puzzleOf(test::easyLine), test::purpleLinePuzzle(test::Answer::Withheld),
            test::openBoardPuzzle(test::Answer::Given),
            emptyPuzzle(*Shape::make({.grids = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}}))};
        for (const int size : classicSizes)
            puzzles.push_back(emptyPuzzle(Shape::classic(size)));
        Random random(3);
        for (const Puzzle& puzzle : puzzles) {
            const Record record = test::randomGame(puzzle, 80, random).record();
            QCOMPARE(*readFirst(writeNonetFile(record)), record);
        }
    }

    void namesTheCauseAndTheLine_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        const auto row = [](const char* name, const char* from, const char* to, const char* cause,
                            int line) {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to) << QString(cause) << line;
        };
        row("newer", R"("version": 1)", R"("version": 6)", "newer version", 3);
        row("number as text", R"("size": 4)", R"("size": "4")", "whole number", 9);
        row("unknown rule", R"("size": 4)", "\"size\": 4,\n\"thermometers\": []", "thermometers",
            10);
        row("short row", R"(".4.2")", R"(".4.")", "Row 2 has 3 cell", 13);
        row("bad symbol", R"("2.4.")", R"("2.7.")", "“7” is not a digit", 14);
        row("fraction", "65000", "1.5", "whole number", 17);
        row("unknown move", "restart", "rewind", "must be one of", 21);
        row("move on a given", R"(2, "cells": "r1c2")", R"(2, "cells": "r1c1")", "Move 4", 23);
        row("cell outside", "r2c3 r3c2", "r2c3 r5c2", "row 5, column 2", 24);
        row("bad redo", "1234341221434321", "2234341221434321", "Move 10", 31);
    }

    void namesTheCauseAndTheLine()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        QFETCH(int, line);
        const Entry entry = readFirst(fixture().replace(from, to));
        QVERIFY(!entry);
        QVERIFY2(entry.error().cause.contains(cause), qPrintable(entry.error().cause));
        QCOMPARE(entry.error().line, line);
    }

    void aFileCutShortIsNeverReadAsAGame()
    {
        const QByteArray whole = fixture();
        for (qsizetype length = 0; length < whole.size() - 1; length += 7)
            QVERIFY2(!readFirst(whole.first(length)), whole.first(length).constData());
    }

    void aFullDiskLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.nonet");
        QVERIFY(!writeAtomically(path, "old"));
        std::optional<WriteError> error;
        {
            const test::FullDisk full;
            error = writeAtomically(path, QByteArray(500, 'x'));
        }
        QVERIFY(error && error->message.contains(path));
        QCOMPARE(test::contentsOf(path), "old");
    }
};

NONET_TEST(TestNonetFile)
#include "nonet_file_test.moc"
