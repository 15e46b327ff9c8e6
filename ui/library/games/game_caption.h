#pragma once

#include "core/store/stored_game.h"

#include <QCoreApplication>

namespace nonet {

/// The words of a game's row, in plain text.
struct GameCaption {
    Q_DECLARE_TR_FUNCTIONS(GameCaption)

public:
    GameCaption(const GameSummary& game, bool isOnTable);

    /// All of them, for a screen reader.
    QString spoken() const;

    QString level;
    QString rules;
    QString title;
    QString progress;
    QString time;
    QString date;
    /// Of the cells to fill, from 0 to 1.
    double filled = 0;
};

} // namespace nonet
