#pragma once

#include "ui/desk/window_context.h"
#include "ui/paint/scene.h"

#include <QObject>

class QAction;
class QMenu;

namespace nonet {

class GameBoard;

/// The commands that filter the notes. Setting a filter brings out the filter bar, and putting the
/// bar away ends the filter.
class FilterActions : public QObject {
    Q_OBJECT

public:
    FilterActions(const WindowContext& app, GameBoard& board);

    void addTo(QMenu& menu);

    QAction& allNotes() const { return *choices_.front().action; }
    QAction& only(Digit digit) const { return *choices_[digit].action; }
    QAction& twoNotes() const { return *choices_.back().action; }
    int digitCount() const;

signals:
    /// The digits may be others, or have other names.
    void refreshed();

private:
    struct Choice {
        NoteFilter filter;
        QAction* action = nullptr;
    };

    void addChoice(NoteFilter filter, const QString& text, const QKeySequence& keys);
    void step(int by);
    void refresh();

    WindowContext app_;
    GameBoard& board_;
    /// All notes, the digits in order, and cells with two notes.
    std::vector<Choice> choices_;
};

} // namespace nonet
