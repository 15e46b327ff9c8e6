#include "core/model/validator.h"
#include "core/solve/trace/trace.h"
#include "tests/support/test.h"
#include "ui/board/board_view.h"
#include "ui/watch/comparison_page.h"
#include "ui/watch/frontier_view.h"
#include "ui/watch/pattern_view.h"
#include "ui/watch/score_chart.h"
#include "ui/watch/search_page.h"
#include "ui/watch/watch_dialog.h"
#include "ui/watch/words.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>

using namespace nonet;
using namespace nonet::watch;
using trace::Method;
using trace::Order;

namespace {

constexpr auto hardLine =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// In reading order a 2 and a 4 follow the 1, and then nothing fits the end of the row.
constexpr auto trapLine = "1......3....3..4";
constexpr auto singlesLine = ".2343.1221.3432.";

/// The dialog, as someone in front of it meets it.
struct Viewer {
    explicit Viewer(const Puzzle& puzzle) : dialog(puzzle)
    {
        dialog.show();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QVERIFY(reaches(1));
    }

    template <class Widget>
    Widget& part() const
    {
        return *dialog.findChild<Widget*>();
    }
    const Playback& playback() const { return part<SearchPage>().playback(); }
    const trace::Snapshot& snapshot() const { return playback().snapshot(); }
    const Scene& scene() const { return part<BoardView>().scene(); }

    QPushButton* button(const QString& text) const
    {
        for (QPushButton* one : dialog.findChildren<QPushButton*>()) {
            if (one->text().remove(u'&') == text)
                return one;
        }
        qFatal("No button says %s", qPrintable(text));
    }
    void click(const QString& text) const { QTest::mouseClick(button(text), Qt::LeftButton); }
    void playFlatOut() const
    {
        QTest::keyClick(&part<QSlider>(), Qt::Key_End);
        click("Play");
    }
    bool reaches(std::uint64_t steps) const
    {
        return QTest::qWaitFor([&] { return snapshot().counts.steps == steps; });
    }
    bool says(const QString& words) const
    {
        return std::ranges::any_of(dialog.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }

    WatchDialog dialog;
};

void pressKey(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }

} // namespace

class TestWatch : public QObject {
    Q_OBJECT

private slots:
    void eachStepIsPutIntoWords_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<trace::Strategy>("strategy");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("sentence");
        using Strategy = trace::Strategy;
        QTest::newRow("start") << trapLine << Strategy{} << 1 << "Depth first"
                               << "It looks at row 1, column 2, which can be 2, 3 or 4.";
        QTest::newRow("guess") << trapLine << Strategy{} << 2 << "A guess"
                               << "It takes the newest state from the stack: 2 in row 1, column 2.";
        QTest::newRow("dead end") << trapLine << Strategy{} << 3 << "Dead end"
                                  << "Now no digit fits in row 1, column 4.";
        QTest::newRow("retreat") << trapLine << Strategy{} << 4 << "Retreat"
                                 << "There, row 1, column 2 can still be 3 or 4.";
        QTest::newRow("queue") << trapLine << Strategy{Method::BreadthFirst} << 3 << "A guess"
                               << "It takes the oldest state from the queue: 3 in row 1, column 2.";
        QTest::newRow("no search") << singlesLine << Strategy{.propagates = true} << 1 << "Solved"
                                   << "It needed no guess. Turn propagation off to see a search.";
        QTest::newRow("clash") << "11.............." << Strategy{} << 1 << "No solution"
                               << "The given in row 1, column 1 breaks a rule.";
        QTest::newRow("pattern") << QString(81, u'.') << Strategy{Method::Patterns} << 2
                                 << "A guess"
                                 << "It lays pattern 1 of 46656 for the digit 1.";
    }

    void eachStepIsPutIntoWords()
    {
        QFETCH(QString, line);
        QFETCH(trace::Strategy, strategy);
        QFETCH(int, steps);
        QFETCH(QString, sentence);
        QLocale::setDefault(QLocale::c());
        const Puzzle puzzle = test::puzzleOf(line.toStdString());
        trace::Trace search(puzzle, strategy);
        for (int i = 0; i < steps; ++i)
            search.step();
        const Narration narration = Words(*puzzle.shape).narrate(search.snapshot());
        QTEST(narration.title, "title");
        QVERIFY2(narration.lines.contains(sentence), qPrintable(narration.lines.join(u'|')));
    }

    void theBoardShowsTriesAndRetreats()
    {
        const Viewer viewer(test::puzzleOf(trapLine));
        QCOMPARE(viewer.scene().board[toCell(1)].centre, Digits({2, 3, 4}));
        viewer.click("Step");
        viewer.click("Step");
        QVERIFY(viewer.reaches(3));
        QCOMPARE(viewer.scene().board[toCell(2)].value, 4);
        QCOMPARE(viewer.scene().marks.frames.at(0).cell, toCell(3));
        QVERIFY(viewer.says("Now no digit fits"));
        QCOMPARE(viewer.part<FrontierView>().accessibleDescription(),
                 "3: row 1, column 2\n4: row 1, column 2");

        viewer.click("Step");
        QVERIFY(viewer.reaches(4));
        QCOMPARE(viewer.scene().board[toCell(2)].value, noDigit);
        QCOMPARE(std::ranges::count(viewer.scene().marks.badges, Marks::Badge::Style::Struck,
                                    &Marks::Badge::style),
                 2);
        viewer.click("Restart");
        QVERIFY(viewer.reaches(1));
    }

    void flatOutFindsTheSolution()
    {
        const Viewer viewer(test::puzzleOf(hardLine));
        viewer.playFlatOut();
        QTRY_VERIFY(viewer.says("Solved"));
        QVERIFY(isSolved(viewer.scene().shape(), valuesOf(viewer.scene().board)));
        QVERIFY(!viewer.button("Step")->isEnabled());
        QVERIFY(viewer.says(QString::number(viewer.snapshot().counts.deadEnds)));
        viewer.click("Play");
        QVERIFY(viewer.playback().isPlaying() && !viewer.playback().isOver());
    }

    void aPausedViewIsStill_data()
    {
        QTest::addColumn<int>("notch");
        QTest::addColumn<bool>("closes");
        QTest::newRow("paced") << 5 << false;
        QTest::newRow("flat out") << 7 << false;
        QTest::newRow("closed") << 7 << true;
    }

    void aPausedViewIsStill()
    {
        QFETCH(int, notch);
        QFETCH(bool, closes);
        const Viewer viewer(emptyPuzzle(Shape::classic(25)));
        viewer.part<QSlider>().setValue(notch);
        viewer.click("Play");
        QTRY_VERIFY(viewer.snapshot().counts.steps > 20);
        QVERIFY(viewer.scene().marks.tints.empty());
        closes ? pressKey(Qt::Key_Escape) : viewer.click("Pause");
        QVERIFY(!viewer.playback().isPlaying());

        QSignalSpy changes(&viewer.playback(), &Playback::changed);
        QVERIFY2(changes.wait(), "The worker reports where it stopped.");
        QVERIFY(!changes.wait(150));
    }

    void aFullQueueSaysWhyItStopped()
    {
        const Viewer viewer(emptyPuzzle(Shape::classic(9)));
        viewer.click("Breadth first");
        QCOMPARE(viewer.part<FrontierView>().accessibleName(), "Queue");
        viewer.playFlatOut();
        QTRY_VERIFY(viewer.says("The queue is full"));
        QVERIFY(viewer.says("keeps every unfinished board in memory"));
        QVERIFY(!viewer.playback().isPlaying());
    }

    void overlayCountsEachDigitsPatterns()
    {
        const Viewer viewer(emptyPuzzle(Shape::classic(9)));
        QVERIFY(!viewer.part<PatternView>().isVisible());
        viewer.click("Pattern overlay");
        viewer.click("Step");
        QVERIFY(viewer.reaches(2));
        QVERIFY(viewer.part<PatternView>().isVisible());
        QVERIFY(
            viewer.part<PatternView>().accessibleDescription().startsWith("1: laid\n2: 17972\n"));
        QVERIFY(viewer.says("Next digit"));
        QVERIFY(!Viewer(test::puzzleOf(trapLine)).button("Pattern overlay")->isEnabled());
    }

    void theKeyboardReachesEverything()
    {
        const Viewer viewer(test::puzzleOf(hardLine));
        QCOMPARE(QApplication::focusWidget(), viewer.button("Play"));
        pressKey(Qt::Key_Tab);
        pressKey(Qt::Key_Space);
        QVERIFY(viewer.reaches(2));

        QStringList visited;
        for (pressKey(Qt::Key_Tab); !viewer.button("Step")->hasFocus(); pressKey(Qt::Key_Tab)) {
            QWidget* focus = QApplication::focusWidget();
            visited.append(QAccessible::queryAccessibleInterface(focus)->text(QAccessible::Name));
            QVERIFY(visited.size() < 20);
            if (auto* button = qobject_cast<QPushButton*>(focus); button && button->isChecked())
                pressKey(Qt::Key_Right);
        }
        QCOMPARE(visited,
                 QStringList({"Restart", "Speed", "Close", "Watch", "Depth first", "In order",
                              "Off", "Explanation", "Play"}));
        QCOMPARE(viewer.snapshot().strategy,
                 (trace::Strategy{Method::BreadthFirst, Order::Random, true}));
    }

    void theComparisonChartsEveryStrategy()
    {
        Viewer viewer(test::puzzleOf(singlesLine));
        const ScoreChart& chart = viewer.part<ScoreChart>();
        QVERIFY(!viewer.part<ComparisonPage>().isRunning());
        QTest::keyClick(&viewer.dialog, Qt::Key_C, Qt::AltModifier);
        QTRY_COMPARE(chart.scores().size(), 12U);
        QVERIFY(
            chart.accessibleDescription().contains("Depth first, In order, with propagation: 1\n"));
        QVERIFY(viewer.says("The best finds a solution in 1 state"));
        QVERIFY(viewer.says("6.7×10²¹"));
        QVERIFY(viewer.says("≈ 4×10³⁰⁸"));
        QVERIFY(!viewer.part<ComparisonPage>().isRunning());
    }

    void leavingTheComparisonStopsIt()
    {
        Viewer viewer(emptyPuzzle(Shape::classic(25)));
        QTest::keyClick(&viewer.dialog, Qt::Key_C, Qt::AltModifier);
        QVERIFY(viewer.part<ComparisonPage>().isRunning());
        QTest::keyClick(&viewer.dialog, Qt::Key_W, Qt::AltModifier);
        QVERIFY(!viewer.part<ComparisonPage>().isRunning());
    }
};

NONET_TEST(TestWatch, QApplication)
#include "watch_test.moc"
