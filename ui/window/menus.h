#pragma once

#include "ui/window/play_area.h"

#include <functional>

class QMenu;
class QMenuBar;

namespace nonet {

class Features;

/// Fills the menu bar with every command and its key.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMenuBar& bar, Features& features, MarkingBars& marking);

    const PlayActions& playActions() const { return play_; }

private:
    void addGameMenu(QMenu& menu);
    void addEditMenu(QMenu& menu);
    void addCheckpoints(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addSolverMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu, const QMenuBar& bar);

    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& run);
    /// Keeps the action enabled exactly while the game allows it.
    QAction* enableWhile(QAction* action, const std::function<bool()>& isAllowed);
    /// Calls it now, and whenever the game changes.
    void follow(const std::function<void()>& update);
    bool isInPlay() const;

    Features& features_;
    MarkingBars& marking_;
    Document& document_;
    PlayActions play_;
};

} // namespace nonet
