#include "ui/course/filter_strip.h"

#include "core/explain/names.h"
#include "ui/desk/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace nonet {
namespace {

/// The ids before it are digits.
constexpr int twoNotesId = 10;

} // namespace

FilterStrip::FilterStrip() : Segments(tr("Show notes"))
{
    addFilter(noDigit, tr("All notes"), tr("Show all notes"), Qt::Key_0);
    for (Digit digit = 1; digit < twoNotesId; ++digit)
        addFilter(digit, Names::digit(digit), tr("Show only the note %1").arg(Names::digit(digit)),
                  static_cast<Qt::Key>(Qt::Key_0 + digit));
    addFilter(twoNotesId, tr("Pairs", "cells with two notes"), tr("Show cells with two notes"),
              Qt::Key_X);
    for (const int word : {int{noDigit}, twoNotesId})
        static_cast<QBoxLayout*>(layout())->setStretch(word, 2);
    connect(this, &Segments::chosen, this, [this](int id) {
        emit filterChosen(id == twoNotesId ? NoteFilter{.twoCandidateCells = true}
                                           : NoteFilter{.digit = static_cast<Digit>(id)});
    });
    reset();
}

void FilterStrip::addFilter(int id, const QString& text, const QString& name, Qt::Key key)
{
    QPushButton& choice = add(id, text);
    const QKeySequence keys(Qt::ALT | key);
    choice.setAccessibleName(name);
    if (text.size() == 1)
        choice.setMinimumWidth(scaled(17));
    choice.setToolTip(
        tr("%1 (%2)", "a command and its key").arg(name, keys.toString(QKeySequence::NativeText)));
    // A button's own shortcut would take the keyboard away from the board.
    addAction(name, keys, &choice, &QPushButton::click);
}

} // namespace nonet
