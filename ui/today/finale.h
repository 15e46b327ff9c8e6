#pragma once

#include "core/model/level.h"
#include "ui/desk/card.h"
#include "ui/desk/window_context.h"

#include <QObject>

namespace nonet {

class SkillKeeper;

/// The card of a finished game. It is up at once, and what was notable joins it when the store and
/// the skills have been asked.
class Finale : public QObject {
    Q_OBJECT

public:
    Finale(const WindowContext& app, SkillKeeper& skills);

    /// Does nothing unless the game on the table is finished.
    void show();

signals:
    /// Others may add to the card. It can come more than once for one finish.
    void aboutToShow(nonet::Card& card);
    void nextGameRequested();
    void nextLevelRequested(nonet::Level level);
    void reviewRequested();

private:
    bool isPlayersOwn() const;
    Card verdict() const;
    void lookBack();
    void copyResult();

    WindowContext app_;
    SkillKeeper& skills_;
    /// Counts the changes of the board, so that a late answer is known to be stale.
    int position_ = 0;
    QStringList remarks_;
    std::optional<Level> nextLevel_;
    bool isCopied_ = false;
};

} // namespace nonet
