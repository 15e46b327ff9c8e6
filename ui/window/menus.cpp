#include "ui/window/menus.h"

#include "core/reasoning/sums/clue_notes.h"
#include "core/reasoning/sums/house_remainder.h"
#include "core/recognise/sight.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/menu_switch.h"
#include "ui/marking/marking_bars.h"
#include "ui/today/day_words.h"
#include "ui/window/features.h"

#include <QMenuBar>

namespace nonet {
namespace {

constexpr double zoomStep = 1.4;

} // namespace

Menus::Menus(QMenuBar& bar, Features& features, MarkingBars& marking)
    : features_(features), marking_(marking), document_(features.app.document)
{
    addGameMenu(*bar.addMenu(tr("&Game")));
    addEditMenu(*bar.addMenu(tr("&Edit")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addSolverMenu(*bar.addMenu(tr("&Solver")));
    addHelpMenu(*bar.addMenu(tr("&Help")), bar);
}

void Menus::addGameMenu(QMenu& menu)
{
    play_.today =
        add(menu, tr("Toda&y"), {Qt::CTRL | Qt::Key_D}, [this] { features_.today.show(); });
    play_.newGame = add(menu, tr("&New Game…"), {Qt::CTRL | Qt::Key_N},
                        [this] { features_.dealer.askForNewGame(); });
    add(menu, tr("A Puzzle &for Me"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { features_.matchmaker.deal(); });
    QMenu& daily = *menu.addMenu(tr("Puzzle of the &Day"));
    for (const DailyKind kind : allDailyKinds) {
        add(daily, DayWords::name(kind), {}, [this, kind] {
            features_.dealer.dealDaily({QDate::currentDate(), kind});
        });
    }
    menu.addSeparator();
    features_.library.addActions(menu);
    menu.addSeparator();
    features_.exchange.addOpenActions(menu);
    play_.open = menu.findChild<QAction*>("open");
    menu.addSeparator();
    features_.exchange.addSaveActions(menu);
    menu.addSeparator();

    QAction* pause = add(menu, tr("Pa&use"), {Qt::CTRL | Qt::Key_Space, Qt::Key_Pause},
                         [this] { document_.setPaused(!document_.isPaused()); });
    pause->setCheckable(true);
    enableWhile(pause, [this] { return !document_.isFinished(); });
    follow([this, pause] { pause->setChecked(document_.isPaused()); });
    enableWhile(add(menu, tr("Res&tart"), {}, [this] { document_.play(moves::Restart{}); }),
                [this] { return !document_.isPaused() && document_.game().canUndo(); });
    menu.addSeparator();
    add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] {
        features_.app.window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu(QMenu& menu)
{
    play_.undo =
        enableWhile(add(menu, tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { document_.undo(); }),
                    [this] { return !document_.isPaused() && document_.game().canUndo(); });
    play_.redo =
        enableWhile(add(menu, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [this] { document_.redo(); }),
                    [this] { return !document_.isPaused() && document_.game().canRedo(); });
    menu.addSeparator();
    features_.exchange.addClipboardActions(menu);
    menu.addSeparator();
    play_.clear = enableWhile(
        add(menu, tr("C&lear"), {Qt::Key_Delete}, [this] { features_.board.pen().type({}); }),
        [this] { return isInPlay(); });
    play_.fillNotes =
        enableWhile(add(menu, tr("&Fill In All Notes"), {Qt::CTRL | Qt::Key_F},
                        [this] {
                            document_.play(moveToFillNotes(
                                document_.puzzleInSight(), document_.game().board(),
                                features_.app.settings.preferences().notesRespectClues));
                        }),
                    [this] { return isInPlay(); });
    add(menu, tr("&Select All"), {Qt::CTRL | Qt::Key_A}, [this] {
        document_.select({document_.selection().cursor, CellSet(document_.game().shape().cells())});
    });
    enableWhile(add(menu, tr("Select Box, Row or Colum&n"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                    [this] {
                        const auto& [cursor, cells] = document_.selection();
                        document_.select(
                            {cursor, nextHouseOf(document_.game().shape(), cursor, cells).set});
                    }),
                [this] { return document_.game().shape().hasHouses(); });
    menu.addSeparator();
    marking_.addEditActions(menu);
    addCheckpoints(menu);
    menu.addSeparator();
    add(menu, tr("S&ettings…"), {Qt::CTRL | Qt::Key_Comma}, [this] {
        features_.help.showSettings();
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addCheckpoints(QMenu& menu)
{
    QAction* mark =
        add(menu, tr("Chec&kpoint Here"), {Qt::Key_F5}, [this] { document_.toggleCheckpoint(); });
    mark->setCheckable(true);
    follow([this, mark] { mark->setChecked(document_.game().isAtCheckpoint()); });
    play_.checkpoint = enableWhile(mark, [this] { return isInPlay(); });
    play_.backToCheckpoint =
        enableWhile(add(menu, tr("&Back to Checkpoint"), {Qt::Key_F9},
                        [this] { document_.returnToCheckpoint(); }),
                    [this] { return isInPlay() && document_.game().movesSinceCheckpoint(); });
}

void Menus::addViewMenu(QMenu& menu)
{
    GameBoard& board = features_.board;
    add(menu, tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [&board] { board.setZoom(board.zoom() * zoomStep); });
    add(menu, tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus},
        [&board] { board.setZoom(board.zoom() / zoomStep); });
    add(menu, tr("&Whole Board"), {Qt::CTRL | Qt::Key_0}, [&board] { board.setZoom(1); });
    menu.addSeparator();
    marking_.addViewActions(menu);
    addSwitch(menu, tr("Always Number &Rows and Columns"), features_.app.settings,
              &Preferences::showsLabels);
    menu.addSeparator();
    QWidget& window = features_.app.window;
    QAction* fullScreen = add(menu, tr("&Full Screen"), {Qt::Key_F11}, [&window] {
        window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
    });
    fullScreen->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, fullScreen,
            [fullScreen, &window] { fullScreen->setChecked(window.isFullScreen()); });
}

void Menus::addSolverMenu(QMenu& menu)
{
    play_.hint = enableWhile(
        add(menu, tr("&Hint"), {Qt::CTRL | Qt::Key_H}, [this] { features_.hinter.press(); }),
        [this] { return isInPlay(); });
    enableWhile(add(menu, tr("&Solve"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                    [this] { features_.solver.solve(); }),
                [this] { return isInPlay(); });
    enableWhile(add(menu, tr("&Check My Reasoning"), {Qt::CTRL | Qt::Key_J},
                    [this] { features_.checker.check(); }),
                [this] { return isInPlay(); });
    menu.addSeparator();
    add(menu, tr("&About This Puzzle"), {Qt::CTRL | Qt::Key_I},
        [this] { features_.appraiser.showReport(); });
    play_.tell = enableWhile(
        add(menu, tr("Say What the &Drawings Mean…"), {}, [this] { features_.interpreter.ask(); }),
        [this] { return !document_.isPaused() && canBeTold(document_.game().shape()); });
    play_.tell->setObjectName("tell");
    enableWhile(add(menu, tr("S&teps…"), {},
                    [this] {
                        features_.skills.noteStepsShown();
                        features_.tutor.showSteps();
                    }),
                [this] { return !document_.isPaused() && document_.game().shape().hasHouses(); });
    enableWhile(add(menu, tr("&Watch…"), {}, [this] { features_.tutor.watchSolver(); }),
                [this] { return !document_.isPaused() && !document_.game().shape().asDrawn(); });
    menu.addSeparator();
    enableWhile(add(menu, tr("&Review…"), {Qt::CTRL | Qt::Key_R},
                    [this] { features_.reviewer.review(document_.record()); }),
                [this] { return document_.isFinished(); });
    add(menu, tr("&Practice…"), {}, [this] { features_.course.practise(); });
}

void Menus::addHelpMenu(QMenu& menu, const QMenuBar& bar)
{
    play_.rules = menu.addAction(tr("&Rules of This Puzzle"));
    play_.rules->setShortcut(Qt::Key_F2);
    add(menu, tr("&How to Play…"), {}, [this] { features_.help.showRules(); });
    add(menu, tr("&Course…"), {Qt::CTRL | Qt::Key_K}, [this] { features_.course.showOverview(); });
    add(menu, tr("&Techniques…"), {}, [this] { features_.course.teach(); });
    add(menu, tr("&Shortcuts…"), {Qt::Key_F1}, [this, &bar] { features_.help.showShortcuts(bar); });
    menu.addSeparator();
    add(menu, tr("&About Nonet"), {}, [this] {
        features_.help.showAbout();
    })->setMenuRole(QAction::AboutRole);
}

QAction* Menus::add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run)
{
    QAction* action = menu.addAction(text, this, run);
    action->setShortcuts(keys);
    return action;
}

QAction* Menus::enableWhile(QAction* action, const std::function<bool()>& isAllowed)
{
    follow([action, isAllowed] { action->setEnabled(isAllowed()); });
    return action;
}

void Menus::follow(const std::function<void()>& update)
{
    for (const auto signal :
         {&Document::boardChanged, &Document::pausedChanged, &Document::checkpointsChanged})
        connect(&document_, signal, this, update);
    update();
}

bool Menus::isInPlay() const { return !document_.isPaused() && !document_.isSolved(); }

} // namespace nonet
