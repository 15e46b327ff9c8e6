#include "core/model/symbols.h"
#include "core/proofread/transcript.h"
#include "tests/support/test.h"

using namespace nonet;

class TestTranscript : public QObject {
    Q_OBJECT

private slots:
    void typing_data()
    {
        // < is Backspace, x Delete, / the next row, u undo, r redo and ! a fresh board.
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("givens");
        QTest::addColumn<int>("cursor");
        QTest::newRow("digits and blanks advance") << "1.3"
                                                   << "1.3............." << 3;
        QTest::newRow("too high for the board") << "19"
                                                << "1..............." << 1;
        QTest::newRow("backspace") << "12<"
                                   << "1..............." << 1;
        QTest::newRow("backspace at the start") << "<<"
                                                << "................" << 0;
        QTest::newRow("next row") << "1/2"
                                  << "1...2..........." << 5;
        const auto row = [](const char* name, const char* keys, const char* givens, int cursor) {
            QTest::newRow(name) << keys << givens << cursor;
        };
        row("a full row has one end", "1234/2", "12342...........", 5);
        row("a row that ends in a blank", "123./2", "123.2...........", 5);
        row("an empty row after a full one", "1234//2", "1234....2.......", 9);
        row("a full row, mended", "1233<4/2", "12342...........", 5);
        row("a full row, after an undo", "12343u/2", "12342...........", 5);
        row("nothing is typed past the end", "///12341", "............1234", 15);
        row("backspace over a last blank", "///123.<4", "............1234", 15);
        QTest::newRow("the last row is the last") << "////"
                                                  << "................" << 12;
        QTest::newRow("the last cell is the last") << "///1234"
                                                   << "............1234" << 15;
        QTest::newRow("backspace at the end") << "///1234<"
                                              << "............123." << 15;
        QTest::newRow("delete stays") << "///1234xx"
                                      << "............123." << 15;
        QTest::newRow("undo returns to the cell") << "1..2u"
                                                  << "1..............." << 3;
        QTest::newRow("redo") << "12uur"
                              << "1..............." << 1;
        QTest::newRow("typing drops the redo") << "12u3r"
                                               << "13.............." << 2;
        QTest::newRow("a fresh board") << "12!"
                                       << "................" << 0;
        QTest::newRow("can be undone") << "12!u"
                                       << "12.............." << 2;
    }

    void typing()
    {
        QFETCH(QString, keys);
        const Puzzle blank = emptyPuzzle(Shape::classic(4));
        Transcript transcript(blank);
        const std::map<char, std::function<void()>> commands{
            {'<', [&] { transcript.backspace(); }}, {'x', [&] { transcript.erase(); }},
            {'/', [&] { transcript.endRow(); }},    {'u', [&] { transcript.undo(); }},
            {'r', [&] { transcript.redo(); }},      {'!', [&] { transcript.replace(blank); }}};
        for (const char key : keys.toStdString()) {
            if (const std::optional<Digit> digit = digitOf(key))
                transcript.type(*digit);
            else
                commands.at(key)();
        }
        QTEST(QString::fromStdString(toLine(transcript.puzzle().givens)), "givens");
        QTEST(indexOf(transcript.cursor()), "cursor");
    }
};

NONET_TEST(TestTranscript)
#include "transcript_test.moc"
