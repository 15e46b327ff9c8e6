#pragma once

#include "core/model/level.h"
#include "ui/desk/card.h"
#include "ui/desk/window_context.h"

#include <QObject>

#include <span>

namespace nonet {

/// The card of a first launch, which asks how much the player knows. A puzzle is on the table
/// already, so it can as well be ignored.
class Welcome : public QObject {
    Q_OBJECT

public:
    explicit Welcome(const WindowContext& app) : app_(app) {}

    void ask();

signals:
    void firstMovesRequested();
    void placementRequested();
    /// The player wants a game of this level, and has said that they know the one below it.
    void levelChosen(nonet::Level level);

private:
    void offerLevels(const QString& title, const QString& text, std::span<const Level> levels,
                     std::vector<Card::Action> first = {});
    void show(Card card);

    WindowContext app_;
};

} // namespace nonet
