#include "core/course/stage_puzzle.h"
#include "tests/ui/support/errands.h"
#include "ui/course/course_dialog.h"
#include "ui/course/ledger.h"
#include "ui/course/stage_list.h"
#include "ui/desk/card_view.h"
#include "ui/desk/key_remark.h"
#include "ui/skills/skill_entries.h"
#include "ui/skills/skill_tiles.h"

#include <QAbstractButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSemaphore>

using namespace nonet;
using test::Player;

namespace {

/// A player with the course's window in front of them.
class Pupil : public Player {
public:
    Pupil() : Player(test::easyLine) {}

    CourseDialog& course() { return test::awaitDialog<CourseDialog>(*this); }
    void pushInCourse(const QString& name) { test::push(course(), name); }

    template <class Part>
    Part& shown()
    {
        const QList<Part*> parts = course().findChildren<Part*>();
        return **std::ranges::find_if(parts, &QWidget::isVisible);
    }
    QString told() { return shown<CardView>().accessibleName(); }
    const Scene& scene() { return shown<BoardView>().scene(); }

    void pick(Technique stage)
    {
        auto& list = shown<StageList>();
        QListWidgetItem* row = list.findItems(nameOf(stage), Qt::MatchExactly).front();
        list.scrollToItem(row);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(row).center());
    }

    Task task()
    {
        if (!QTest::qWaitFor([this] { return course().task(); }, 60'000))
            qFatal("No position came.");
        return *course().task();
    }

    void tryOut(Candidate candidate)
    {
        auto& view = shown<BoardView>();
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.boardGeometry().cellRect(candidate.cell).center().toPoint());
        QTest::keyClick(&view, static_cast<Qt::Key>(Qt::Key_0 + candidate.digit));
        QCoreApplication::processEvents();
    }

    void find()
    {
        const Step step = task().steps.front();
        tryOut(step.placed.empty() ? step.removed.front() : step.placed.front());
    }

    /// Takes off the note that is a cell's digit.
    Candidate slip()
    {
        const Task now = task();
        const Cell cell = now.position.emptyCells().first();
        tryOut({cell, now.solution[cell]});
        return {cell, now.solution[cell]};
    }

    void finishGame()
    {
        test::returnToWindow(*this);
        const Grid solution = test::solutionOf(document().game().puzzle());
        for (const Cell cell : document().game().shape().cells())
            document().play(moves::Write{Layer::Value, {cell}, solution[cell]});
    }

    /// As the database has it.
    CourseProgress stored()
    {
        CourseLedger ledger(desktop().store);
        desktop().store.progress("stage").waitForFinished();
        std::ignore = QTest::qWaitFor([&] { return ledger.progress() != CourseProgress(); }, 300);
        return ledger.progress();
    }
};

} // namespace

class TestCourse : public QObject {
    Q_OBJECT

    using Place = CourseDialog::Place;

private slots:
    void aNewcomerIsLedFromTheRulesThroughAGameToTheSecondStage()
    {
        Pupil pupil;
        Player::press(Qt::Key_K, Qt::ControlModifier);
        pupil.pushInCourse("Never played? Start with the rules");
        Player::press(Qt::Key_2);
        QTRY_VERIFY(pupil.told().contains("already has a 2"));
        QCOMPARE(filledCount(valuesOf(pupil.scene().board)), 6);
        pupil.tryOut({toCell(0), 4});
        QVERIFY(pupil.shown<KeyRemark>().accessibleName().contains("part of the puzzle"));
        Player::press(Qt::Key_Right);
        Player::press(Qt::Key_Right);
        pupil.pushInCourse("4");
        QTRY_VERIFY(pupil.told().startsWith("So does every column"));
        pupil.pushInCourse("1");
        QTRY_VERIFY(pupil.told().contains("Choose an empty cell first"));
        QCOMPARE(pupil.scene().board[*FirstMoves().askedCell()].value, 4);
        Player::press(Qt::Key_Delete);
        QTRY_COMPARE(filledCount(valuesOf(pupil.scene().board)), 7);

        const Grid solution = FirstMoves().task().solution;
        for (const Cell cell : Shape::classic(4)->cells())
            pupil.tryOut({cell, solution[cell]});
        QVERIFY(pupil.told().startsWith("You have solved a Sudoku"));
        Player::press(Qt::Key_Return);
        QVERIFY(!pupil.dialog<CourseDialog>());
        QCOMPARE(pupil.document().game().shape().size(), 6);

        pupil.finishGame();
        QTRY_VERIFY(pupil.said().contains("completes the first stage of the course"));
        pupil.push("Next stage");
        QCOMPARE(pupil.course().place(), (Place{Technique::HiddenSingle, StageStep::See}));
        QCOMPARE(pupil.stored()[Technique::FullHouse].stepsDone(), 4);

        // With the most help, the cell is chosen already.
        pupil.pushInCourse("Find it with help");
        const Digit asked = pupil.task().steps.front().placed.front().digit;
        Player::press(static_cast<Qt::Key>(Qt::Key_0 + asked));
        QTRY_VERIFY(pupil.told().startsWith("Right"));
        pupil.course().showOverview();
        QVERIFY(!test::findButton(pupil.course(), "Never played? Start with the rules"));
    }

    void theOverviewLeadsToWhatTheMapSaysIsNext()
    {
        Pupil pupil;
        pupil.desktop().store.note(statementEntry(Level::Advanced));
        pupil.relaunch();
        pupil.choose("Course…");
        QTRY_VERIFY(test::findButton(pupil.course(), "Start")
                    && !test::findButton(pupil.course(), "Never played? Start with the rules"));
        pupil.pushInCourse("Start");
        QCOMPARE(pupil.course().place(), (Place{Technique::XWing, StageStep::See}));
        QCOMPARE(pupil.stored(), CourseProgress());
    }

    void aStageGoesFromItsLessonToAGameThatOutlastsARelaunch()
    {
        Pupil pupil;
        pupil.choose("Techniques…");
        pupil.pick(Technique::Pointing);
        while (pupil.course().place()->step == StageStep::See)
            Player::press(Qt::Key_Return);

        std::vector<std::pair<bool, bool>> marks;
        while (pupil.course().place()->step == StageStep::WithHelp && marks.size() < 9) {
            pupil.task();
            marks.emplace_back(!pupil.scene().marks.badges.empty(), pupil.scene().isExplaining());
            pupil.find();
            QVERIFY(pupil.told().startsWith("Right"));
            Player::press(Qt::Key_Return);
        }
        QCOMPARE(marks, (decltype(marks){{true, true}, {false, true}, {false, false}}));
        for (int find = 0; find < StageProgress::findsToPass; ++find) {
            pupil.find();
            Player::press(Qt::Key_Return);
        }
        QVERIFY(!pupil.document().game().canUndo());
        QTRY_VERIFY_WITH_TIMEOUT(test::findButton(pupil.course(), "Play this puzzle"), 60'000);
        pupil.pushInCourse("Play this puzzle");
        QVERIFY(callsFor(pupil.document().game().puzzle(), Technique::Pointing));
        const QString game = pupil.document().id();

        test::returnToWindow(pupil);
        pupil.choose("Solve");
        QTRY_VERIFY(pupil.document().isFinished());
        QCOMPARE(pupil.stored()[Technique::Pointing].stepsDone(), 3);
        pupil.document().undo();
        pupil.relaunch();
        QCOMPARE(pupil.document().id(), game);
        pupil.stored();
        pupil.finishGame();
        QVERIFY(pupil.stored()[Technique::Pointing].isComplete());
    }

    void aWrongTryIsAnsweredTakenBackAndBringsHelpBack()
    {
        Pupil pupil;
        pupil.choose("Techniques…");
        pupil.pick(Technique::NakedPair);
        pupil.pushInCourse("Find it with help");
        pupil.find();
        pupil.pushInCourse("Next position");
        QCOMPARE(pupil.stored()[Technique::NakedPair].aid, Aid::Place);

        // An Enter too many gives nothing away.
        pupil.task();
        const QString question = pupil.told();
        Player::press(Qt::Key_Return);
        QCOMPARE(pupil.told(), question);

        const Candidate truth = pupil.slip();
        QTRY_VERIFY(pupil.told().startsWith("Not this one"));
        QVERIFY(pupil.scene().board[truth.cell].centre.has(truth.digit));
        QCOMPARE(pupil.scene().marks.frames.back().cell, truth.cell);
        pupil.find();
        QVERIFY(pupil.told().startsWith("Right"));
        QCOMPARE(pupil.stored()[Technique::NakedPair].aid, Aid::Pattern);
        QVERIFY(pupil.desktop().store.progress(practiceEntry({}).kind).result().empty());
    }

    void singlesAreBareAndFiltersWorkOnNotes()
    {
        Pupil pupil;
        pupil.prefer(&Preferences::automaticNotes, true);
        pupil.choose("Practice…");
        pupil.pick(Technique::HiddenSingle);
        pupil.task();
        QVERIFY(std::ranges::all_of(pupil.scene().board, &Digits::empty, &CellState::centre));
        QVERIFY(!test::findButton(pupil.course(), "Show all notes"));

        pupil.pick(Technique::XWing);
        QCOMPARE(pupil.task().technique, Technique::XWing);
        Player::press(Qt::Key_4, Qt::AltModifier);
        QCOMPARE(pupil.scene().filter.digit, 4);
        pupil.pushInCourse("Show cells with two notes");
        QVERIFY(pupil.scene().filter.twoCandidateCells);
        pupil.find();
        QVERIFY(pupil.told().startsWith("Right"));
        pupil.pushInCourse("Next position");
        pupil.task();
        QCOMPARE(pupil.scene().filter, NoteFilter());
    }

    void thePlacementTestSkipsWhatIsKnown()
    {
        Pupil pupil;
        pupil.choose("Course…");
        pupil.pushInCourse("Take the placement test");
        while (!pupil.told().startsWith("Your place")) {
            if (pupil.task().technique <= Technique::XWing)
                pupil.find();
            else
                pupil.pushInCourse("I don’t know this one");
            while (pupil.shown<CardView>().card().primary->label == u"Next")
                Player::press(Qt::Key_Return);
            Player::press(Qt::Key_Return);
        }
        pupil.pushInCourse("Start there");
        QCOMPARE(pupil.course().place(), (Place{Technique::XyWing, StageStep::See}));
        pupil.pushInCourse("Skip it: I know this");
        QCOMPARE(pupil.stored().nextStage(), Technique::UniqueRectangle);
        QVERIFY(!pupil.stored()[Technique::XWing].isComplete());
    }

    void thePlacementTestGivesNothingAwayUntilTheQuestionIsOver()
    {
        Pupil pupil;
        pupil.choose("Course…");
        pupil.pushInCourse("Take the placement test");
        pupil.slip();
        QTRY_VERIFY(pupil.told().endsWith("Look again."));
        QVERIFY(pupil.scene().marks.badges.empty());
        pupil.pushInCourse("Try again");
        pupil.slip();
        QTRY_VERIFY(!pupil.scene().marks.frames.empty());
        QCOMPARE(pupil.shown<CardView>().card().primary->label, "Next question");
    }

    void aHintLeadsToItsStage()
    {
        Pupil pupil;
        pupil.push("Hint");
        QTRY_VERIFY(pupil.said().startsWith("Where to look"));
        pupil.push("Show me");
        const QString hint = pupil.said();
        pupil.push("Learn this technique");
        QVERIFY(hint.startsWith(nameOf(pupil.course().place()->stage)));
        QVERIFY(!pupil.scene().marks.badges.empty());

        pupil.pick(Technique::XChain);
        const QString overview = pupil.told();
        for (const char* name : {"Next", "Next"})
            pupil.pushInCourse(name);
        QVERIFY(!pupil.scene().marks.arrows.empty());
        for (const char* name : {"Back", "Back"})
            pupil.pushInCourse(name);
        QCOMPARE(pupil.told(), overview);
    }

    void aLessonOpensWithNothingOutOfSight()
    {
        Pupil pupil;
        pupil.choose("Techniques…");
        pupil.course().resize(1220, 720);
        QStringList scrolling;
        for (const Technique stage : allStages()) {
            pupil.pick(stage);
            QTest::qWait(1);
            for (const auto* area : pupil.course().findChildren<QScrollArea*>()) {
                if (area->isVisible() && area->verticalScrollBar()->maximum() > 0)
                    scrolling << nameOf(stage) + " " + area->accessibleName()
                            + QString::number(area->verticalScrollBar()->maximum());
            }
        }
        QVERIFY2(scrolling.isEmpty(), qPrintable(scrolling.join(", ")));
    }

    void aTechniqueThatIsDueIsPractisedFromTheOverview()
    {
        Pupil pupil;
        Sitting missed{.at = Instant(std::chrono::days(365)), .isPractice = true};
        missed.showings[Technique::HiddenSingle][Showing::Missed] = 3;
        pupil.desktop().store.note(practiceEntry(missed));
        pupil.relaunch();
        pupil.choose("Course…");
        QVERIFY(pupil.shown<SkillTiles>().count() >= std::ssize(allTechniques()));
        QTRY_VERIFY(test::findButton(pupil.course(), "Review"));
        pupil.pushInCourse("Review");
        QCOMPARE(pupil.course().place(), (Place{Technique::HiddenSingle, StageStep::Alone}));
        pupil.find();
        pupil.choose("Course…");
        QTRY_VERIFY(!test::findButton(pupil.course(), "Review"));
    }

    void entriesThatMakeNoSenseArePassedOver()
    {
        Pupil pupil;
        pupil.desktop().store.noteAll({{"stage", "x-wing/aid", "0"},
                                       {"stage", "x-wing/found", "-3"},
                                       {"stage", "x-wing/see", "yes"},
                                       {"stage", "x-wing", "1"},
                                       {"stage", "no-such/see", "1"},
                                       {"stage", "bug/see", "1"}});
        CourseProgress expected;
        expected[Technique::Bug].finish(StageStep::See);
        QCOMPARE(pupil.stored(), expected);
    }

    void whoeverWouldWaitGetsTheSpare()
    {
        const auto never = [](Technique, std::uint64_t, const std::stop_token& stop) {
            QSemaphore stopped;
            const std::stop_callback wake(stop, [&] { stopped.release(); });
            stopped.acquire();
            return std::optional<Technique>();
        };
        const auto spare = [](Technique technique, std::uint64_t, const std::stop_token&) {
            return std::optional(technique);
        };
        Supplier<Technique> supplier(never, spare, {});
        std::vector<Technique> taken;
        for (const Technique technique : {Technique::Exocet, Technique::Msls})
            supplier.ask(technique, [&](Technique item) { taken.push_back(item); });
        QTRY_COMPARE(taken, std::vector{Technique::Msls});
    }
};

NONET_TEST(TestCourse, QApplication)
#include "course_test.moc"
