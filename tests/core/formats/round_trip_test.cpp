#include "core/formats/collection.h"
#include "core/formats/drawing.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/progress.h"
#include "core/formats/write.h"
#include "core/model/named_layouts.h"
#include "core/play/game.h"
#include "tests/core/formats/reading.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace nonet;
using namespace nonet::test;

class TestRoundTrip : public QObject {
    Q_OBJECT

    /// A filled grid by formula, so that no size needs a search.
    static Puzzle randomClassic(int size, Random& random)
    {
        const auto [rows, columns] = usualBox(size);
        Puzzle puzzle = emptyPuzzle(Shape::classic(size));
        const int percent = 5 + random.below(70);
        for (int i = 0; i < size * size; ++i) {
            const int value = (i / size % rows * columns + i / size / rows + i) % size + 1;
            puzzle.givens[toCell(i)] =
                random.below(100) < percent ? static_cast<Digit>(value) : noDigit;
        }
        return disguised(puzzle, random);
    }

    static std::vector<Puzzle> otherRules(Random& random)
    {
        std::vector<Puzzle> puzzles;
        std::vector<int> rowsOfSeven(49);
        for (int i = 0; i < 49; ++i)
            rowsOfSeven[i] = i / 7;
        for (const Layout& layout :
             {Layout{.fallingDiagonal = true, .risingDiagonal = true},
              Layout{.size = 6, .risingDiagonal = true}, Layout{.extraHouses = windokuWindows()},
              Layout{.size = 6, .regions = regionsOfBoxes({3, 2})},
              Layout{.regions = regionsOfBoxes({9, 1})}, Layout{.size = 7, .regions = rowsOfSeven},
              Layout{.grids = samuraiGrids()}, Layout{.size = 4, .grids = {{0, 0}, {2, 2}}}}) {
            const ShapePtr shape = *Shape::make(layout);
            puzzles.push_back(
                withGivens(shape, randomSolution(shape, random), shape->cellCount() / 3, random));
        }
        const Grid solution = randomSolution(Shape::classic(9), random);
        puzzles.push_back(emptyPuzzle(withCages(*Shape::classic(9), solution, 4, random)));
        Puzzle& sukaku = puzzles.emplace_back(emptyPuzzle(Shape::classic(9)));
        sukaku.allowed = CellMap<Digits>(81);
        for (const Cell cell : sukaku.shape->cells())
            sukaku.allowed[cell] =
                Digits::fromBits(random.below(512)) | Digits::only(solution[cell]);
        return puzzles;
    }

    static QStringList formatsThatKeep(const Record& record)
    {
        QStringList ids;
        for (const Format& format : textFormats()) {
            const auto written = writePuzzles(format, {&record, 1});
            if (!written || !written->losses.isEmpty())
                continue;
            const std::vector<Entry> entries = readAll(written->bytes);
            const bool isSame = entries.size() == 1 && entries[0]
                && entries[0]->puzzle == record.puzzle && entries[0]->details == record.details
                && valuesOf(currentBoard(*entries[0])) == valuesOf(currentBoard(record));
            ids << QString::fromUtf8(format.id) + (isSame ? "" : "(silently changed)");
        }
        return ids;
    }

private slots:
    void listsOfClassics()
    {
        Random random(1);
        for (const Format& format : textFormats()) {
            const bool isNineOnly = format.writer.room == FormatWriter::NineByNine;
            for (int round = 0; round < 12; ++round) {
                std::vector<Record> records;
                QStringList expected;
                for (int i = 0; i < (format.holdsMany ? 6 : 1); ++i) {
                    const int size = isNineOnly || i % 2 == 1 ? 9 : random.pick(classicSizes);
                    records.push_back(
                        {i == 5 ? records.back().puzzle : randomClassic(size, random)});
                    expected << QString::fromStdString(toOneLine(records.back().puzzle));
                }
                const auto written = writePuzzles(format, records);
                QVERIFY2(written, qPrintable(format.name() + ' ' + expected.join(' ')));
                QCOMPARE(written->losses, {});
                const QStringList found = outline(written->bytes);
                QVERIFY2(found == expected, written->bytes + found.join('\n').toUtf8());
            }
        }
    }

    void rulesAreKeptOrTheLossIsNamed()
    {
        const QString always = "line grid candidates json csv %1nonet";
        const QStringList others{"solo fpuzzles sudokupad sudokuwiki ",
                                 "fpuzzles sudokupad ",
                                 "fpuzzles sudokupad sudokuwiki ",
                                 "solo fpuzzles sudokupad ",
                                 "solo fpuzzles sudokupad sudokuwiki ",
                                 "solo fpuzzles sudokupad ",
                                 "sudokupad ",
                                 "sudokupad ",
                                 "fpuzzles sudokupad ",
                                 "fpuzzles sudokupad "};
        for (int seed = 0; seed < 3; ++seed) {
            Random random(seed);
            const std::vector<Puzzle> puzzles = otherRules(random);
            for (int i = 0; i < others.size(); ++i) {
                const QString word = QString::fromStdString(toOneLine(puzzles[i]));
                QVERIFY(word.contains(QRegularExpression("^[.0-9A-Za-z+=:/]+$")));
                QStringList kept = formatsThatKeep({puzzles[i]});
                // Whether these keep a sukaku depends on its candidates.
                if (!puzzles[i].allowed.empty()) {
                    kept.removeAll("sudokuwiki");
                    kept.removeAll("hodoku");
                    kept.removeAll("ss");
                }
                // Solo keeps only cages of two cells or more.
                if (!puzzles[i].shape->cages().empty())
                    kept.removeAll("solo");
                QCOMPARE(kept.join(' ') + word.right(12), always.arg(others[i]) + word.right(12));
            }
        }
    }

    void progress()
    {
        Game game(puzzleOf(nine.toStdString()));
        game.play(
            moves::Import{.values = {{toCell(2), 4}}, .centre = {{toCell(5), 2}, {toCell(5), 8}}});
        QCOMPARE(formatsThatKeep(game.record()).join(' '),
                 "candidates ss opensudoku hodoku fpuzzles sudokuwiki nonet");
        game.setElapsed(Milliseconds(5000));
        game.play(moves::Write{Layer::Colour, {toCell(0)}, 1});
        QCOMPARE(writePuzzles(*findFormat("sdk"), {&game.record(), 1})->losses,
                 QStringList({"The entries are lost.", "The centre notes are lost.",
                              "The colours are lost.", "The history of moves is lost.",
                              "The clock is lost."}));
    }

    void wordsStayText_data()
    {
        QTest::addColumn<QString>("words");
        for (const QString& words : {QString("=1+1"), QString("'=quoted"), QString("@a;-b,\"c\""),
                                     QString("<b>&amp;</opensudoku>"), QString("数独 🙂 é"), hollow,
                                     QString("x = [[1, 2"), QString("https://sudokupad.app/abc")})
            QTest::newRow(qPrintable(words)) << words;
    }

    void wordsStayText()
    {
        QFETCH(QString, words);
        const std::string text = words.toStdString();
        const Record record{puzzleOf(nine.toStdString()), {text, text, text + '\n' + text}};
        QCOMPARE(formatsThatKeep(record).join(' '),
                 "grid candidates json csv sdk opensudoku fpuzzles sudokupad nonet");
        const QString csv =
            QString::fromUtf8(writePuzzles(*findFormat("csv"), {&record, 1})->bytes);
        QVERIFY(!csv.contains(QRegularExpression(",\"?[=+@-]")));
    }

    void aFormatWithNoRoomRefuses()
    {
        const std::vector<Record> records(2, {puzzleOf(four.toStdString())});
        QVERIFY(writePuzzles(*findFormat("ss"), records).error().message.contains("only 9x9"));
        QVERIFY(writePuzzles(*findFormat("nonet"), records).error().message.contains("only one"));
    }

    void aCollectionKeepsEverything()
    {
        Random random(4);
        Game game(puzzleOf(four.toStdString()));
        game.play(moves::FillNotes{});
        QByteArray text =
            (nine + " first\n" + nine.left(70) + "\n53+4" + nine.mid(3) + ":214\n" + hollow + '\n')
                .toUtf8()
            + formatFixture("ksudoku.xml")
            + writePuzzles(*findFormat("nonet"), {&game.record(), 1})->bytes;
        for (const Puzzle& puzzle : otherRules(random))
            text += toOneLine(puzzle) + '\n';
        std::vector<Entry> entries = readAll(text);
        entries.erase(entries.begin() + 1);
        const auto collection = Collection::ofText(text);
        QCOMPARE(collection->size(), 15);
        QCOMPARE(collection->faultCount(), 1);
        QCOMPARE(collection->faults().front().line, 2);
        for (int i = 0; i < collection->size(); ++i)
            QCOMPARE(collection->at(i), *entries[i]);
    }

    void anyStyleMayFollowAnyOther()
    {
        Random random(6);
        for (int round = 0; round < 150; ++round) {
            QString text;
            QStringList expected;
            for (int i = 0; i < 3; ++i) {
                const int size = random.pick(std::array{4, 6, 9, 9, 9, 16});
                const Puzzle puzzle = randomClassic(size, random);
                if (filledCount(puzzle.givens) < size * size / 5)
                    continue;
                const QString line = QString::fromStdString(toOneLine(puzzle));
                const QString between = random.pick(QStringList{"", " ", ",", ";", "\t"});
                const QString empty =
                    between.trimmed().isEmpty() ? random.pick(QStringList{".", "0", "x"}) : "";
                const QString framed =
                    QString::fromStdString(drawGrid(*puzzle.shape, puzzle.givens));
                text += random.pick(
                    QStringList{line + '\n', framed, linesOf(rowsOf(line, between, empty))});
                text += random.pick(QStringList{"\n", "\n\n", "\nNext one\n", "# Next\n"});
                expected << line;
            }
            const QStringList found = outline(text.toUtf8());
            QVERIFY2(found == expected || text.isEmpty(),
                     qPrintable(found.join('\n') + '\n' + text));
        }
    }

    /// A cell more or less, anywhere in a drawing, must never pass for another puzzle.
    void aSlipIsNeverSilent()
    {
        Random random(5);
        for (int round = 0; round < 400; ++round) {
            const QString line = QString::fromStdString(toOneLine(randomClassic(9, random)));
            const QString between = random.pick(QStringList{"", " ", ",", "\t"});
            const QString empty =
                random.pick(QStringList{".", "0", "_", between == "," ? "" : "-"});
            QStringList rows = rowsOf(line, between, empty);
            QCOMPARE(outline(linesOf(rows).toUtf8()), {line});
            const int slip = random.below(3);
            const int index = random.below(9);
            if (slip == 0)
                rows.removeAt(index);
            else if (slip == 1)
                rows[index].prepend(empty + between);
            else
                rows[index].remove(0, between.isEmpty() ? 1 : rows[index].indexOf(between) + 1);
            for (const Entry& entry : readAll(linesOf(rows).toUtf8()))
                QVERIFY2(!entry || toOneLine(entry->puzzle) == line.toStdString(),
                         qPrintable(linesOf(rows)));
        }
    }
};

NONET_TEST(TestRoundTrip)
#include "round_trip_test.moc"
