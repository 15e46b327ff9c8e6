#include "ui/window/menus.h"

#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/guide.h"
#include "ui/desk/settings.h"
#include "ui/window/features.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>

namespace nonet {
namespace {

constexpr double zoomStep = 1.4;

} // namespace

Menus::Menus(QMenuBar& bar, Features& features)
    : features_(features), document_(features.desk.document)
{
    addGameMenu(*bar.addMenu(tr("&Game")));
    addEditMenu(*bar.addMenu(tr("&Edit")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addSolverMenu(*bar.addMenu(tr("&Solver")));
    addHelpMenu(*bar.addMenu(tr("&Help")));
}

void Menus::addGameMenu(QMenu& menu)
{
    add(menu, tr("&New Game…"), {Qt::CTRL | Qt::Key_N},
        [this] { features_.dealer.askForNewGame(); });
    QMenu& daily = *menu.addMenu(tr("Puzzle of the &Day"));
    for (const Level level : allLevels)
        add(daily, nameOf(level), {}, [this, level] { features_.dealer.dealDaily(level); });
    menu.addSeparator();
    features_.library.addActions(menu);
    menu.addSeparator();
    features_.exchange.addOpenActions(menu);
    menu.addSeparator();
    features_.exchange.addSaveActions(menu);
    menu.addSeparator();

    QAction* pause = add(menu, tr("Pa&use"), {Qt::CTRL | Qt::Key_Space, Qt::Key_Pause},
                         [this] { document_.setPaused(!document_.isPaused()); });
    pause->setCheckable(true);
    enableWhile(pause, [this] { return !document_.isFinished(); });
    connect(&document_, &Document::pausedChanged, pause,
            [this, pause] { pause->setChecked(document_.isPaused()); });
    enableWhile(add(menu, tr("Res&tart"), {}, [this] { document_.play(moves::Restart{}); }),
                [this] { return !document_.isPaused() && document_.game().canUndo(); });
    menu.addSeparator();
    add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] {
        features_.desk.window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu(QMenu& menu)
{
    const auto isInPlay = [this] { return !document_.isPaused() && !document_.isFinished(); };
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
        add(menu, tr("C&lear"), {Qt::Key_Delete}, [this] { document_.clear(); }), isInPlay);
    enableWhile(add(menu, tr("&Fill In All Notes"), {Qt::CTRL | Qt::Key_F},
                    [this] { document_.play(moves::FillNotes{}); }),
                isInPlay);
    add(menu, tr("&Select All"), {Qt::CTRL | Qt::Key_A}, [this] {
        document_.select({document_.selection().cursor, CellSet(document_.game().shape().cells())});
    });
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
    addNoteFilters(*menu.addMenu(tr("Show &Notes")));
    addThemes(*menu.addMenu(tr("T&heme")));

    Settings& settings = features_.desk.settings;
    QAction* notation = add(menu, tr("Expert No&tation"), {}, [&settings] {
        Preferences preferences = settings.preferences();
        preferences.expertNotation = !preferences.expertNotation;
        settings.setPreferences(preferences);
    });
    notation->setCheckable(true);
    notation->setChecked(settings.preferences().expertNotation);
}

void Menus::addThemes(QMenu& menu)
{
    Settings& settings = features_.desk.settings;
    auto* group = new QActionGroup(&menu);
    const auto addTheme = [&](const QString& text, ThemeChoice theme) {
        QAction* action = group->addAction(add(menu, text, {}, [&settings, theme] {
            Preferences preferences = settings.preferences();
            preferences.theme = theme;
            settings.setPreferences(preferences);
        }));
        action->setCheckable(true);
        action->setChecked(settings.preferences().theme == theme);
    };
    addTheme(tr("As the &System"), ThemeChoice::System);
    addTheme(tr("&Light"), ThemeChoice::Light);
    addTheme(tr("&Dark"), ThemeChoice::Dark);
}

void Menus::addNoteFilters(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto addFilter = [&](const QString& text, NoteFilter filter,
                               const QList<QKeySequence>& keys) {
        QAction* action =
            add(menu, text, keys, [this, filter] { features_.board.setFilter(filter); });
        action->setCheckable(true);
        const auto reset = [this, action, filter] {
            action->setVisible(filter.digit <= document_.game().shape().size());
            action->setChecked(filter == NoteFilter());
        };
        connect(&document_, &Document::replaced, action, reset);
        reset();
        group->addAction(action);
    };
    addFilter(tr("&All"), {}, {Qt::ALT | Qt::Key_0});
    addFilter(tr("Cells with &Two Notes"), {.twoCandidateCells = true}, {Qt::ALT | Qt::Key_X});
    menu.addSeparator();
    for (Digit digit = 1; digit <= maxSize; ++digit) {
        addFilter(tr("Only %1").arg(Names::digit(digit)), {.digit = digit},
                  digit <= 9 ? QList<QKeySequence>{Qt::ALT | Qt::Key(Qt::Key_0 + digit)}
                             : QList<QKeySequence>());
    }
}

void Menus::addSolverMenu(QMenu& menu)
{
    const auto isInPlay = [this] { return !document_.isPaused() && !document_.isFinished(); };
    const auto isVisible = [this] { return !document_.isPaused(); };
    play_.hint = enableWhile(
        add(menu, tr("&Hint"), {Qt::CTRL | Qt::Key_H}, [this] { features_.hinter.press(); }),
        isInPlay);
    play_.solve = enableWhile(add(menu, tr("&Solve"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                                  [this] { features_.solver.solve(); }),
                              isInPlay);
    menu.addSeparator();
    add(menu, tr("&About This Puzzle"), {Qt::CTRL | Qt::Key_I},
        [this] { features_.appraiser.showReport(); });
    enableWhile(add(menu, tr("S&teps…"), {}, [this] { features_.tutor.showSteps(); }), isVisible);
    enableWhile(add(menu, tr("&Watch…"), {}, [this] { features_.tutor.watchSolver(); }), isVisible);
    menu.addSeparator();
    enableWhile(add(menu, tr("&Review…"), {Qt::CTRL | Qt::Key_R},
                    [this] { features_.reviewer.review(document_.record()); }),
                [this] { return document_.isFinished(); });
    add(menu, tr("&Practice…"), {}, [this] { features_.tutor.practise(); });
}

void Menus::addHelpMenu(QMenu& menu)
{
    add(menu, tr("&Keys"), {Qt::Key_F1}, [this] {
        Card card = Card::saying(
            Card::Kind::Plain, tr("Keys"),
            {tr("The arrows move the selection, and with Shift extend it. A double click selects "
                "every cell with that value."),
             tr("Type a value to enter it. With Ctrl it is a note, with Shift a corner note, and "
                "with both a colour. Space changes the mode."),
             tr("Enter goes on with a hint, and Esc closes it. The menus show the other keys.")});
        card.outlivesMoves = true;
        features_.desk.guide.show(std::move(card));
    });
    add(menu, tr("&Techniques…"), {}, [this] { features_.tutor.teach(); });
    menu.addSeparator();
    add(menu, tr("&About Nonet"), {}, [this] {
        features_.desk.guide.show(Card::saying(
            Card::Kind::Plain, tr("Nonet %1").arg(QCoreApplication::applicationVersion()),
            {tr("A Sudoku game that explains every step."),
             tr("It is free software under the MIT licence, and uses no network.")}));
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
    const auto follow = [action, isAllowed] { action->setEnabled(isAllowed()); };
    connect(&document_, &Document::boardChanged, action, follow);
    connect(&document_, &Document::pausedChanged, action, follow);
    follow();
    return action;
}

} // namespace nonet
