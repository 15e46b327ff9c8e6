#include "core/store/sqlite.h"
#include "tests/app/scan/snapshots.h"
#include "tests/ui/random/diary.h"
#include "tests/ui/random/props.h"
#include "tests/ui/random/random_hand.h"
#include "tests/ui/support/errands.h"
#include "ui/desk/segments.h"
#include "ui/exchange/list/list_dialog.h"
#include "ui/exchange/setter/workshop.h"
#include "ui/picture/compare_dialog.h"

#include <QClipboard>
#include <QDirIterator>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>

using namespace nonet;
using namespace nonet::test;

/// Plays at random over every command and dialog. NONET_TEST_SCALE is the number of seeds; the
/// first, which always runs, is brief. `test_random play "everywhere:seed 7"` runs one of them.
class TestRandomPlay : public QObject {
    Q_OBJECT

    /// The place of an entry in each menu on the way to it, which is the same in every language.
    using Command = QList<int>;

    static constexpr int patience = 120'000;
    /// A chooser that some earlier job brings up may get in the way of a try.
    static constexpr int mostTries = 8;

    QTemporaryDir home_;
    QImage picture_;
    std::optional<Diary> diary_;
    Random random_{0};
    /// How many actions a small dialog gets.
    int stay_ = 0;
    std::optional<Player> player_;
    std::optional<RandomHand> hand_;
    std::optional<Sqlite> otherProgram_;

    MainWindow& window() { return player_->window(); }
    static bool hasFailed() { return QTest::currentTestFailed(); }

    static QStringList dialogsInTheSource()
    {
        static const QRegularExpression declaration("class (\\w+) : public QDialog");
        QStringList names;
        QDirIterator headers(fixturePath("../../ui"), {"*.h"}, QDir::Files,
                             QDirIterator::Subdirectories);
        while (headers.hasNext()) {
            for (const auto& match : declaration.globalMatch(QString(contentsOf(headers.next()))))
                names << match.captured(1);
        }
        return names;
    }

    static void addCommands(const QWidget& menu, const Command& way, QList<Command>& commands)
    {
        for (int place = 0; const QAction* entry : menu.actions()) {
            const Command command = way + Command{place++};
            // The recent files come and go.
            if (entry->menu() && entry->menu()->objectName() != "recent")
                addCommands(*entry->menu(), command, commands);
            else if (!entry->menu() && !entry->isSeparator())
                commands << command;
        }
    }

    QAction& actionOf(const Command& command)
    {
        QAction* action = window().menuBar()->actions().at(command.first());
        for (const int place : command.mid(1))
            action = action->menu()->actions().at(place);
        return *action;
    }

    void checkTheGame()
    {
        const Game& game = player_->document().game();
        const auto replayed = Game::replay(game.record());
        QVERIFY(replayed && replayed->board() == game.board());
        QVERIFY(Game::checkpointsFit(game.record()) && Game::detoursFit(game.record()));
        QCOMPARE(player_->document().isFinished(), game.isFinished());
        QVERIFY(player_->board().scene().puzzle.givens.size() == game.puzzle().givens.size());
    }

    void checkTheDatabase(const QString& id, GameOrigin origin, Record record)
    {
        const std::vector<Record> stored = player_->desktop().store.records({id}).result();
        if (origin == GameOrigin::TestPlay) {
            QVERIFY(stored.empty());
            return;
        }
        // The game of a first launch is not stored until it is played.
        if (stored.empty() && record.moves.empty())
            return;
        QCOMPARE(stored.size(), 1);
        record.elapsed = stored.front().elapsed;
        // A launch grades a puzzle that was left before it had a level.
        if (!record.details.level)
            record.details.level = stored.front().details.level;
        QVERIFY(stored.front() == record);
    }

    void settle()
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        checkTheGame();
        if (otherProgram_)
            return;
        const QString id = player_->document().id();
        const GameOrigin origin = player_->desktop().session.origin();
        const Record record = player_->document().record();
        checkTheDatabase(id, origin, record);
        if (!window().isVisible()) {
            Diary::note("launch again");
            player_->relaunch();
            checkTheDatabase(id, origin, record);
        }
    }

    /// As the settings would, beside whatever else is open.
    void changeLanguage()
    {
        const QString language = random_.pick(QStringList{"en", "en", "de", "es", "fr", "ja"});
        Diary::note("change the language to " + language);
        player_->prefer(&Preferences::language, language);
    }

    void changeTheme()
    {
        Diary::note("change the theme");
        const int next = static_cast<int>(player_->desktop().settings.preferences().theme) + 1;
        player_->prefer(&Preferences::theme, static_cast<ThemeChoice>(next % 4));
    }

    void act()
    {
        hand_->act();
        settle();
        const bool isFree =
            !QApplication::activeModalWidget() && !QApplication::activePopupWidget();
        const int chance = random_.below(400);
        if (chance < 8)
            QGuiApplication::clipboard()->setText(anyClipboardText(random_));
        else if (chance == 8 && isFree)
            changeLanguage();
        else if (chance == 9 && isFree)
            changeTheme();
    }

    void play(int actions)
    {
        for (; actions > 0 && !hasFailed(); --actions)
            act();
    }

    /// Its share grows with its controls. Returns what is left of that if the hand closes it.
    int playInDialog(std::optional<int> actions = {})
    {
        const QList<QDialog*> dialogs = hand_->dialogs();
        if (dialogs.isEmpty() || dialogs.last()->inherits("QFileDialog"))
            return 0;
        const auto controls = static_cast<int>(dialogs.last()->findChildren<QWidget*>().size());
        int left = actions.value_or(stay_ * std::clamp(controls / 25, 1, 4));
        for (; left > 0 && !hand_->dialogs().isEmpty() && !hasFailed(); --left)
            act();
        return left;
    }

    /// Whatever they are busy with.
    void closeDialogs()
    {
        do
            settle();
        while (hand_->closeTop());
        if (window().isFullScreen())
            window().showNormal();
        window().resize(window().size().expandedTo({600, 0}));
        window().activateWindow();
        settle();
    }

    void lay(Table table)
    {
        Diary::note(QString("lay table %1").arg(static_cast<int>(table)));
        player_->open(gameFor(table, random_));
    }

    template <class Dialog>
    bool awaitPasted()
    {
        Diary::note("paste");
        trigger(window(), "paste");
        return QTest::qWaitFor([&] { return player_->dialog<Dialog>() != nullptr; }, patience);
    }

    void openList()
    {
        QGuiApplication::clipboard()->setText(listOfPuzzles());
        QVERIFY(awaitPasted<ListDialog>());
    }

    void makePossible(const Command& command)
    {
        if (actionOf(command).objectName() == "list")
            openList();
        closeDialogs();
        for (int laid = 0; laid < 40 * tableCount && !actionOf(command).isEnabled(); ++laid)
            lay(static_cast<Table>(random_.below(tableCount)));
    }

    bool chooseByMouse(const Command& command)
    {
        QMenuBar& bar = *window().menuBar();
        const QSignalSpy triggered(&actionOf(command), &QAction::triggered);
        Diary::note("choose " + actionOf(command).text());
        QAction* entry = bar.actions().at(command.first());
        hand_->click(bar, bar.actionGeometry(entry).center());
        for (const int place : command.mid(1)) {
            QMenu* menu = entry->menu();
            if (!QTest::qWaitFor([&] { return menu->isVisible(); }, 1000))
                return false;
            entry = menu->actions().at(place);
            hand_->click(*menu, menu->actionGeometry(entry).center());
        }
        return !triggered.isEmpty();
    }

    void choose(const Command& command)
    {
        for (int tried = 0; tried < mostTries && !hasFailed(); ++tried) {
            makePossible(command);
            if (chooseByMouse(command))
                return;
        }
        QVERIFY2(hasFailed(), qUtf8Printable("Could not choose " + actionOf(command).text()));
    }

    void visit(const Command& command)
    {
        std::optional<int> left;
        for (int tried = 0; tried < mostTries && left != 0 && !hasFailed(); ++tried) {
            choose(command);
            settle();
            left = playInDialog(left);
        }
        play(std::max(stay_ / 5, 1));
    }

    /// For what no command leads to by itself.
    void visit(const QString& place, const std::function<void()>& open)
    {
        for (int tried = 0; tried < mostTries && !hasFailed(); ++tried) {
            closeDialogs();
            open();
            playInDialog();
            otherProgram_.reset();
            // For the moves that the other program held up.
            while (!player_->desktop().session.unstored().empty()) {
            }
            if (hand_->met().contains(place))
                return;
        }
    }

    void visitTheSettersPages()
    {
        for (int page = 0; const char* name : {"CheckPage", "PathPage", "FinishPage", "TextPage"}) {
            visit(name, [&] {
                lay(random_.pick(std::array{Table::Classic, Table::Killer, Table::Flawed}));
                trigger(window(), "editCopy");
                settle();
                auto* workshop = player_->dialog<Workshop>();
                if (!workshop)
                    return;
                QPushButton& tab = workshop->findChild<Segments*>()->button(page);
                hand_->click(tab, tab.rect().center());
            });
            ++page;
        }
    }

    void visitPictures()
    {
        const auto compare = [&] {
            QGuiApplication::clipboard()->setImage(picture_);
            QVERIFY(awaitPasted<CompareDialog>());
        };
        visit("CompareDialog", compare);
        visit("CornerDialog", [&] {
            compare();
            if (auto* dialog = player_->dialog<CompareDialog>())
                dialog->done(CompareDialog::MarkCorners);
        });
    }

    void quitWhileTheDatabaseIsLocked()
    {
        lay(Table::Classic);
        player_->desktop().store.caughtUp().waitForFinished();
        otherProgram_.emplace(player_->path("data/games.sqlite"), Sqlite::Access::ReadWrite);
        otherProgram_->run("BEGIN IMMEDIATE");
        player_->document().undo();
        Diary::note("quit while the database is locked");
        window().close();
    }

private slots:
    void initTestCase()
    {
        // Choosers list the home folder, and remember their state there.
        qputenv("HOME", home_.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", home_.path().toUtf8());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home_.path());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        picture_ = snapshotOf({picturedWithEntries()});
    }

    void cleanup()
    {
        otherProgram_.reset();
        hand_.reset();
        player_.reset();
        if (hasFailed())
            Diary::print();
        diary_.reset();
    }

    void everywhere_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(1, qEnvironmentVariableIntValue("NONET_TEST_SCALE"));
             ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void everywhere()
    {
        QFETCH(int, seed);
        // That is the offscreen platform, of what it cannot do.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        diary_.emplace(seed);
        random_ = Random(seed);
        stay_ = seed == 1 ? 4 : 25;
        player_.emplace();
        const QString folder = player_->path("files");
        furnish(folder);
        player_->desktop().settings.setValue("files/folder", folder);
        hand_.emplace(*player_, random_, folder);

        QList<Command> commands;
        addCommands(*window().menuBar(), {}, commands);
        QList<std::function<void()>> errands{
            [&] { visitTheSettersPages(); },
            [&] { visitPictures(); },
            [&] { visit("UnstoredDialog", [&] { quitWhileTheDatabaseIsLocked(); }); },
            [&] { closeDialogs(), changeLanguage(); },
            [&] { closeDialogs(), changeTheme(); },
        };
        for (const Command& command : commands)
            errands << [&, command] { visit(command); };
        for (int table = 0; table < tableCount * (seed == 1 ? 1 : 3); ++table) {
            errands << [&, table] {
                closeDialogs();
                lay(static_cast<Table>(table % tableCount));
                play(stay_);
            };
        }
        random_.shuffle(errands);
        play(stay_);
        for (const auto& errand : errands) {
            errand();
            if (hasFailed())
                return;
        }

        const QStringList dialogs = dialogsInTheSource();
        QVERIFY(dialogs.contains("EntryDialog"));
        for (const QString& place : dialogs
                 + QStringList{"QFileDialog", "TodayPage", "CheckPage", "PathPage", "FinishPage",
                               "TextPage"})
            QVERIFY2(hand_->met().contains(place), qUtf8Printable(place + " was not reached."));
        qInfo("%d random actions, %d commands, %d dialogs of %d kinds", hand_->actionCount(),
              static_cast<int>(commands.size()), hand_->dialogCount(),
              static_cast<int>(dialogs.size()));
    }
};

NONET_TEST(TestRandomPlay, QApplication)

#include "play_test.moc"
