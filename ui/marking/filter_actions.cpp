#include "ui/marking/filter_actions.h"

#include "core/explain/names.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/settings.h"

#include <QActionGroup>
#include <QMenu>

namespace nonet {
namespace {

QKeySequence filterKeysOf(Digit digit)
{
    // Alt and a letter alone open a menu.
    return digit <= 9 ? QKeySequence(Qt::ALT | Qt::Key(Qt::Key_0 + digit))
                      : QKeySequence(Qt::ALT | Qt::SHIFT | Qt::Key(Qt::Key_A + digit - 10));
}

} // namespace

FilterActions::FilterActions(const WindowContext& app, GameBoard& board) : app_(app), board_(board)
{
    addChoice({}, tr("&All Notes"), Qt::ALT | Qt::Key_0);
    for (Digit digit = 1; digit <= maxSize; ++digit)
        addChoice({.digit = digit}, {}, filterKeysOf(digit));
    addChoice({.twoCandidateCells = true}, tr("Cells with &Two Notes"), Qt::ALT | Qt::Key_X);
    auto* group = new QActionGroup(this);
    for (const Choice& choice : choices_)
        group->addAction(choice.action);

    connect(&board, &GameBoard::filterChanged, this, [this] {
        if (board_.filter() != NoteFilter())
            app_.settings.prefer(&Preferences::showsFilterBar, true);
        refresh();
    });
    connect(&app.settings, &Settings::preferencesChanged, this, [this] {
        if (!app_.settings.preferences().showsFilterBar)
            board_.setFilter({});
        refresh();
    });
    connect(&app.document, &Document::replaced, this, &FilterActions::refresh);
    refresh();
}

void FilterActions::addTo(QMenu& menu)
{
    menu.addActions({&allNotes(), &twoNotes()});
    menu.addAction(tr("&Next Digit"), Qt::ALT | Qt::Key_Right, this, [this] { step(1); });
    menu.addAction(tr("&Previous Digit"), Qt::ALT | Qt::Key_Left, this, [this] { step(-1); });
    menu.addSeparator();
    for (Digit digit = 1; digit <= maxSize; ++digit)
        menu.addAction(&only(digit));
}

void FilterActions::addChoice(NoteFilter filter, const QString& text, const QKeySequence& keys)
{
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, filter] {
        board_.setFilter(filter == board_.filter() ? NoteFilter() : filter);
    });
    choices_.push_back({filter, action});
}

int FilterActions::digitCount() const { return app_.document.game().shape().size(); }

void FilterActions::step(int by)
{
    const int count = digitCount();
    const int from = board_.filter().digit == noDigit && by < 0 ? 1 : board_.filter().digit;
    board_.setFilter({.digit = static_cast<Digit>((from - 1 + by + count) % count + 1)});
}

void FilterActions::refresh()
{
    for (const auto& [filter, action] : choices_) {
        action->setChecked(filter == board_.filter());
        if (filter.digit == noDigit)
            continue;
        action->setText(tr("Only %1").arg(Names::digit(filter.digit)));
        action->setVisible(filter.digit <= digitCount());
    }
    emit refreshed();
}

} // namespace nonet
