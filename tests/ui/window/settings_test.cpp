#include "tests/support/disk.h"
#include "tests/ui/support/player.h"
#include "ui/dialogs/game_choice.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/paint/theme.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

using namespace nonet;

class TestSettings : public QObject {
    Q_OBJECT

    static QByteArray fixture()
    {
        return test::contentsOf(test::fixturePath("settings/version-1.json"));
    }

    static QDialog& dialogOf(test::Player& player)
    {
        if (!player.dialog<SettingsDialog>())
            test::Player::press(Qt::Key_Comma, Qt::ControlModifier);
        return *player.dialog<SettingsDialog>();
    }

    static QComboBox& boxOf(test::Player& player, const QString& name)
    {
        for (const QLabel* label : dialogOf(player).findChildren<QLabel*>()) {
            if (label->text().remove(u'&') == name)
                return *qobject_cast<QComboBox*>(label->buddy());
        }
        qFatal("No setting is called %s", qUtf8Printable(name));
    }

    /// With the arrow keys.
    static void pick(test::Player& player, const QString& name, const QString& option)
    {
        QComboBox& box = boxOf(player, name);
        const int steps = box.findText(option) - box.currentIndex();
        for (int step = 0; step < std::abs(steps); ++step)
            QTest::keyClick(&box, steps < 0 ? Qt::Key_Up : Qt::Key_Down);
    }

private slots:
    void opensVersion1()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("settings.json"), fixture());
        const Settings settings(folder.filePath("settings.json"));
        QCOMPARE(settings.preferences(), (Preferences{ThemeChoice::Dark, true}));
        QCOMPARE(
            GameChoice::rememberedIn(settings),
            (GameChoice{{.diagonal = true, .killer = true}, 6, Level::Medium, Symmetry::Mirror}));
    }

    void aFullDiskLeavesThemAsTheyWere()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("settings.json"), fixture());
        {
            const test::FullDisk full;
            Settings(folder.filePath("settings.json")).setPreferences({});
        }
        QCOMPARE(test::contentsOf(folder.filePath("settings.json")), fixture());
    }

    void everyKeyIsReadAndWritten()
    {
        const QTemporaryDir folder;
        const QByteArray file =
            test::contentsOf(test::fixturePath("settings/version-1-every-key.json"));
        test::writeFile(folder.filePath("old.json"), file);
        const Preferences unusual{ThemeChoice::HighContrast,
                                  true,
                                  "ja",
                                  LargeValues::Numbers,
                                  false,
                                  false,
                                  false,
                                  false,
                                  MistakeDisplay::AgainstSolution,
                                  InputOrder::DigitFirst,
                                  true};
        QCOMPARE(Settings(folder.filePath("old.json")).preferences(), unusual);

        Preferences today = unusual;
        today.noteHabit = NoteHabit::Reminders;
        today.showsLabels = true;
        QJsonObject keys = QJsonDocument::fromJson(file).object();
        keys.insert("hints/notes", "reminders");
        keys.insert("view/labels", true);
        for (const auto& [key, member] :
             {std::pair{"view/patterns", &Preferences::showsPatterns},
              {"view/filterBar", &Preferences::showsFilterBar},
              {"view/markingTools", &Preferences::showsMarkingTools},
              {"play/clickNotes", &Preferences::clicksNotes},
              {"play/notesRespectClues", &Preferences::notesRespectClues},
              {"play/fillLastCells", &Preferences::fillsLastCells}}) {
            today.*member = true;
            keys.insert(key, true);
        }
        Settings(folder.filePath("new.json")).setPreferences(today);
        QCOMPARE(test::contentsOf(folder.filePath("new.json")), QJsonDocument(keys).toJson());
        QCOMPARE(Settings(folder.filePath("new.json")).preferences(), today);
    }

    void anUnknownValueTakesItsDefault()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("settings.json"),
                        R"({"view/clock": [], "play/automaticNotes": "no", "play/input": 7})");
        QCOMPARE(Settings(folder.filePath("settings.json")).preferences(), Preferences());
    }

    void aThemeAppliesAtOnceAndIsRemembered()
    {
        test::Player player(test::easyLine);
        const auto cellColour = [&] {
            const QRectF cell = player.board().boardGeometry().cellRect(player.cell(9, 9));
            return player.board().grab().toImage().pixelColor(cell.center().toPoint());
        };
        pick(player, "Theme", "Dark");
        QTRY_COMPARE(cellColour(), darkTheme().surface);
        player.relaunch();
        QCOMPARE(cellColour(), darkTheme().surface);
        pick(player, "Theme", "High contrast");
        QTRY_COMPARE(cellColour(), highContrastTheme().surface);
        test::push(dialogOf(player), "Restore Defaults");
        QCOMPARE(boxOf(player, "Theme").currentText(), "As the system");
        pick(player, "Theme", "Light");
        QTRY_COMPARE(cellColour(), lightTheme().surface);
    }

    void eachSwitchShowsAtOnce()
    {
        test::Player player(test::easyLine);
        const Scene& scene = player.board().scene();
        const auto* clock = player.window().findChild<QWidget*>("clock");
        const QList<std::pair<QString, std::function<bool()>>> switches{
            {"Show the &clock", [&] { return clock->isVisible(); }},
            {"&Automatic notes", [&] { return scene.board[Cell{}].centre.empty(); }},
            {"The selected cell’s &row, column and box", [&] { return scene.showsPeers; }},
            {"Cells with the same &digit", [&] { return scene.showsSameValue; }},
            {"&Notes of the same digit", [&] { return scene.showsSameNotes; }},
            {"&Expert notation in hints (r7c5)",
             [&] { return !player.desktop().settings.preferences().expertNotation; }}};
        for (const auto& [label, isAsUsual] : switches) {
            QVERIFY2(isAsUsual(), qPrintable(label));
            test::push(dialogOf(player), label);
            QVERIFY2(!isAsUsual(), qPrintable(label));
        }
        QVERIFY(!player.document().game().canUndo());
    }

    void mistakesAreShownAsChosen()
    {
        test::Player player(test::easyLine);
        const Scene& scene = player.board().scene();
        player.enter(player.cell(1, 1), 5);
        QCOMPARE(scene.conflicts.count(), 2);
        pick(player, "Show mistakes", "Never");
        QCOMPARE(scene.amiss(), CellSet());
        QCOMPARE(player.said("conflict"), "");

        // A wrong digit that breaks no rule yet.
        const Puzzle& puzzle = scene.puzzle;
        const Cell cell = player.cell(1, 1);
        const Digit wrong = legalDigits(puzzle, puzzle.givens, cell)
                                .without(test::solutionOf(puzzle)[cell])
                                .first();
        player.document().play(moves::Write{Layer::Value, {cell}, wrong});
        pick(player, "Show mistakes", "As conflicts");
        QCOMPARE(scene.amiss(), CellSet());
        pick(player, "Show mistakes", "Against the solution");
        QTRY_COMPARE(scene.amiss(), CellSet{cell});
        QCOMPARE(player.said("conflict"),
                 QString("The %1 at row 1, column 1 is wrong.").arg(wrong));
        player.open({test::puzzleOf("1..4.4.22.4..3.1")});
        QCOMPARE(scene.amiss(), CellSet());
    }

    void aFullBoardThatIsWrongSaysSoEvenWithoutMistakes()
    {
        test::Player player("123434122143432.");
        player.prefer(&Preferences::mistakes, MistakeDisplay::Never);
        player.enter(player.cell(4, 4), 2);
        QVERIFY(player.said("conflict").startsWith("The board is full"));
        QCOMPARE(player.board().scene().amiss(), CellSet());
    }

    void theLanguageChangesAtOnceAndPlayGoesOn()
    {
        test::Player player(test::easyLine);
        player.enter(player.cell(1, 1), 5);
        pick(player, "Language", "Deutsch");
        QTRY_VERIFY(player.window().menuBar()->actions().first()->text().contains("Spiel"));
        QCOMPARE(player.window().menuBar()->actions().size(), 5);
        QTRY_VERIFY(player.said("conflict").contains("Zeile 1 "));
        QCOMPARE(player.dialog<SettingsDialog>()->windowTitle(), "Einstellungen");

        player.dialog<SettingsDialog>()->close();
        player.window().activateWindow();
        QTRY_VERIFY(player.board().hasFocus());
        test::Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.at(1, 1).value, noDigit);
        player.relaunch();
        QVERIFY(player.window().menuBar()->actions().first()->text().contains("Spiel"));
    }

    void aChangeOfLanguageKeepsAPuzzleHalfTyped()
    {
        test::Player player(test::easyLine);
        test::Player::press(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClicks(player.dialog<QDialog>()->findChild<BoardView*>(), "47");
        player.dialog<QDialog>()->close();
        player.prefer(&Preferences::language, "fr");
        for (const QMenu* menu : player.window().findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->objectName() == "enter")
                    action->trigger();
            }
        }
        QCOMPARE(player.dialog<QDialog>()->findChild<BoardView*>()->scene().board[toCell(1)].value,
                 7);
    }

    void theWindowsSizeIsRememberedWithoutWaitingForTheEnd()
    {
        test::Player player(test::easyLine);
        player.window().resize(640, 600);
        const auto remembered = [&] {
            QWidget next;
            next.restoreGeometry(QByteArray::fromBase64(
                Settings(player.path("settings.json")).value("window/geometry").toByteArray()));
            return next.size();
        };
        QTRY_COMPARE(remembered(), QSize(640, 600));
    }

    void theWindowGoesFullScreenAndComesBackToItsSize()
    {
        test::Player player(test::easyLine);
        const QSize size = player.window().size();
        test::Player::press(Qt::Key_F11);
        QVERIFY(player.window().isFullScreen());
        test::Player::press(Qt::Key_F11);
        QVERIFY(!player.window().isFullScreen());
        QTRY_COMPARE(player.window().size(), size);
    }
};

NONET_TEST(TestSettings, QApplication)
#include "settings_test.moc"
