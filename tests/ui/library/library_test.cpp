#include "core/formats/read.h"
#include "tests/support/disk.h"
#include "tests/ui/support/errands.h"
#include "ui/library/games/games_dialog.h"
#include "ui/library/games/games_view.h"
#include "ui/library/statistics/statistics_dialog.h"
#include "ui/library/statistics/tally_table.h"
#include "ui/library/statistics/trend_chart.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSignalSpy>

using namespace nonet;
using namespace std::chrono_literals;
using test::Player;

class TestLibrary : public QObject {
    Q_OBJECT

    std::optional<Player> player_;

    Document& document() { return player_->document(); }

    /// Deals the puzzle, enters so many right values, and returns the game's id.
    QString play(std::string_view line, Level level, int entries = maxCells,
                 Milliseconds before = {})
    {
        player_->open(
            {.puzzle = test::puzzleOf(line), .details = {.level = level}, .elapsed = before});
        enter(entries);
        return document().id();
    }

    void enter(int entries)
    {
        const Grid solution = test::solutionOf(document().game().puzzle());
        for (const Cell cell : document().game().shape().cells()) {
            if (document().game().board()[cell].value == noDigit && entries-- > 0)
                document().play(moves::Write{Layer::Value, {cell}, solution[cell]});
        }
    }

    template <class Dialog>
    Dialog& openBy(Qt::Key key)
    {
        test::returnToWindow(*player_);
        Player::press(key, Qt::ControlModifier);
        return test::awaitDialog<Dialog>(*player_);
    }

    GamesView& view() { return *player_->window().findChild<GamesView*>(); }

    /// What a screen reader calls the rows, up to their playing times.
    QStringList rows()
    {
        QStringList names;
        for (int row = 0; row < view().model()->rowCount(); ++row) {
            const QString name =
                view().model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
            names.append(name.section(", Playing time", 0, 0));
        }
        return names;
    }

    static QString textsOf(const QWidget& within)
    {
        QStringList texts;
        for (const QLabel* label : within.findChildren<QLabel*>()) {
            if (label->isVisible())
                texts.append(label->text());
        }
        return texts.join(u'|');
    }

    LevelTally firstTally()
    {
        return player_->desktop().store.statistics().result().sheets.at(0).tallies.at(0);
    }

    const QString begun_ = "Easy, Classic 9×9, 3 of 53 cells filled";
    const QString finished_ = "Medium, Classic 9×9, Finished";

    /// With a finished game on the table, and a begun one behind it.
    GamesDialog& openWithTwoGames()
    {
        play(test::easyLine, Level::Easy, 3);
        play(test::mediumLine, Level::Medium);
        auto& games = openBy<GamesDialog>(Qt::Key_G);
        [&] { QTRY_COMPARE(rows(), QStringList({finished_, begun_})); }();
        return games;
    }

private slots:
    void init() { player_.emplace(); }
    void cleanup() { player_.reset(); }

    void anUntouchedDealIsNotListedButAPastedPuzzleIs()
    {
        play(test::easyLine, Level::Easy, 0);
        auto& games = openBy<GamesDialog>(Qt::Key_G);
        QTRY_VERIFY(textsOf(games).contains("No games yet"));
        test::paste(*player_, test::tiny);
        QTRY_COMPARE(rows().size(), 1);
    }

    void resumesAGameByKeyboard()
    {
        const GamesDialog& games = openWithTwoGames();
        Player::press(Qt::Key_Down);
        QVERIFY(!test::findButton(games, "Re&view")->isEnabled());
        Player::press(Qt::Key_Return);
        QTRY_COMPARE(document().game().movesPlayed(), 3);
        QVERIFY(!games.isVisible());
    }

    void reopensAtTheNewestGame()
    {
        openWithTwoGames();
        Player::press(Qt::Key_End);
        Player::press(Qt::Key_Escape);
        for (int game = 0; game < 8; ++game)
            play(test::easyLine, Level::Easy, 1);
        openBy<GamesDialog>(Qt::Key_G);
        QTRY_COMPARE(view().model()->rowCount(), 10);
        QCOMPARE(view().selectedIds(), QStringList{document().id()});
        QCOMPARE(view().indexAt({50, 10}).row(), 0);
    }

    void aReplayIsANewGameAndSetsNoRecord()
    {
        const GamesDialog& games = openWithTwoGames();
        const Milliseconds best = firstTally().best.value();
        test::push(games, "Re&play");
        QCOMPARE(document().game().movesPlayed(), 0);
        enter(maxCells);
        openBy<GamesDialog>(Qt::Key_G);
        QTRY_COMPARE(rows(), QStringList({finished_, finished_, begun_}));
        QCOMPARE(firstTally().withHeadStart, 1);
        QCOMPARE(firstTally().best, best);
    }

    void asksForTheReviewOfAFinishedGame()
    {
        GamesDialog& games = openWithTwoGames();
        const QSignalSpy asked(&games, &GamesDialog::reviewRequested);
        test::push(games, "Re&view");
        QTRY_COMPARE(asked.size(), 1);
        QCOMPARE(asked[0][0].value<Record>(), document().record());
    }

    void filters()
    {
        GamesDialog& games = openWithTwoGames();
        test::push(games, "In progress");
        QTRY_COMPARE(rows(), QStringList{begun_});
        QTest::keyClicks(games.findChild<QComboBox*>(), "Med");
        QTRY_VERIFY(textsOf(games).contains("None of your games"));
        test::push(games, "Show all games");
        QTRY_COMPARE(rows().size(), 2);
    }

    void exportsAGameThatIsNotOnTheTable()
    {
        const GamesDialog& games = openWithTwoGames();
        Player::press(Qt::Key_Down);
        test::push(games, "&Export…");
        QTRY_VERIFY(QApplication::activePopupWidget());
        auto& menu = *games.findChild<QMenu*>();
        menu.setActiveAction(menu.findChild<QAction*>("export-nonet"));
        QTest::keyClick(&menu, Qt::Key_Return);
        test::answerFileDialog(*player_, player_->path("game.nonet"));
        QTRY_VERIFY(player_->said().contains("Exported"));
        QCOMPARE(readFirst(test::contentsOf(player_->path("game.nonet")))->moves.size(), 3U);
    }

    void deletesSeveralByMouseAndUndoesIt()
    {
        const GamesDialog& games = openWithTwoGames();
        const QString onTable = document().id();
        const auto tick = [&](int row) {
            const QRect area = view().visualRect(view().model()->index(row, 0));
            QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, {20, area.center().y()});
        };
        QCOMPARE(view().selectedIds(), QStringList{onTable});
        tick(1);
        QVERIFY(!view().selectedIds().contains(onTable));
        tick(0);
        test::push(games, "&Delete");
        QTRY_VERIFY(rows().isEmpty());
        QVERIFY(textsOf(games).contains("2 games deleted."));
        QVERIFY(document().id() != onTable);

        test::push(games, "&Undo");
        QTRY_COMPARE(rows(), QStringList({finished_, begun_}));
        QTRY_COMPARE(document().id(), onTable);
        QCOMPARE(view().selectedIds().size(), 2);
    }

    void undoesDeletionsOneByOneAndTheRestStayDeleted()
    {
        openWithTwoGames();
        Player::press(Qt::Key_Delete);
        QTRY_COMPARE(rows(), QStringList{begun_});
        Player::press(Qt::Key_Delete);
        QTRY_VERIFY(rows().isEmpty());
        QTest::keyClick(view().window(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(rows(), QStringList{begun_});
        player_->relaunch();
        openBy<GamesDialog>(Qt::Key_G);
        QTRY_COMPARE(rows(), QStringList{begun_});
    }

    void aDeletionCanBeUndoneInAnotherLanguage()
    {
        const QPointer<const GamesDialog> english = &openWithTwoGames();
        Player::press(Qt::Key_Delete);
        QTRY_COMPARE(rows().size(), 1);
        player_->prefer(&Preferences::language, QString("de"));
        QTRY_VERIFY(!english);
        const GamesDialog& german = openBy<GamesDialog>(Qt::Key_G);
        QVERIFY(textsOf(german).contains("1 Spiel gelöscht."));
        QTest::keyClick(view().window(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(rows().size(), 2);
    }

    void aGameThatCameFinishedOrBegunSetsNoRecord()
    {
        play(test::easyLine, Level::Easy);
        Record record = document().record();
        player_.emplace();
        player_->open(record);
        document().undo();
        player_->relaunch();
        document().redo();
        QCOMPARE(player_->desktop().store.statistics().result().finished, 0);

        player_.emplace();
        record.moves.pop_back();
        player_->open(record);
        enter(1);
        QCOMPARE(firstTally().withHeadStart, 1);
    }

    void openingAnOlderFileOfAGameLosesNoCheckpoint()
    {
        const QString id = play(test::easyLine, Level::Easy, 2);
        const Record older = document().record();
        Record marked = older;
        marked.checkpoints = {1};
        const QSignalSpy replaced(&document(), &Document::replaced);
        for (const Record& record : {marked, older}) {
            const auto count = replaced.size();
            player_->desktop().session.open(record);
            QTRY_COMPARE(replaced.size(), count + 1);
        }
        QCOMPARE(document().id(), id);
        QCOMPARE(document().record().checkpoints, marked.checkpoints);
    }

    void showsStatisticsAndWalksTheTrendByKeyboard()
    {
        const auto& dialog = openBy<StatisticsDialog>(Qt::Key_T);
        QTRY_VERIFY(textsOf(dialog).contains("No finished games yet"));
        // Half a minute on, so that the test's own time cannot show.
        play(test::easyLine, Level::Easy, maxCells, 10min + 30s);
        play(test::mediumLine, Level::Easy, maxCells, 4min + 30s);
        auto& chart = *dialog.findChild<TrendChart*>();
        QTRY_VERIFY(chart.accessibleName().startsWith("Game 2 of 2"));
        QVERIFY(textsOf(dialog).contains("Daily streak|1 day"));
        const QTreeWidgetItem& row = *dialog.findChild<TallyTable*>()->topLevelItem(0);
        QVERIFY(row.data(0, Qt::AccessibleTextRole)
                    .toString()
                    .startsWith("Easy, Finished: 2, Unaided: 2, Best: 4:3"));
        QVERIFY(row.text(4).startsWith("7:3"));

        QTest::keyClick(&chart, Qt::Key_Left);
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&chart);
        QCOMPARE(spoken->role(), QAccessible::Chart);
        QVERIFY(spoken->text(QAccessible::Name).contains(": 10:3"));
    }

    void backsUpAndRestoresOnAnotherMachine()
    {
        const QTemporaryDir drive;
        const QString backup = drive.filePath("games.nonet-backup");
        play(test::easyLine, Level::Easy, 3);
        player_->choose("Back Up Games…");
        test::answerFileDialog(*player_, backup);
        QTRY_VERIFY(player_->said().contains("holds 1 game."));

        player_.emplace();
        play(test::mediumLine, Level::Medium);
        player_->choose("Restore Games…");
        test::answerFileDialog(*player_, backup);
        QTRY_VERIFY(player_->said().contains("1 game was added."));
        openBy<GamesDialog>(Qt::Key_G);
        QTRY_COMPARE(rows(), QStringList({finished_, begun_}));

        test::writeFile(backup, "Dear diary");
        player_->choose("Restore Games…");
        test::answerFileDialog(*player_, backup);
        QTRY_VERIFY(player_->said().contains("is not a backup"));
    }
};

NONET_TEST(TestLibrary, QApplication)
#include "library_test.moc"
