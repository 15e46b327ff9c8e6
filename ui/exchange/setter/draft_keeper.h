#pragma once

#include "core/store/stored_game.h"

#include <QObject>

namespace nonet {

class DraftDocument;
class GameStore;

/// Stores a draft at every change, as GameSession does a game.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    /// Without an id it is a new draft, which is stored from its first change.
    DraftKeeper(const DraftDocument& document, GameStore& store, QString id, QObject* parent);

    StoredGame draft() const;
    /// Takes it out of the library, until it changes again.
    void discard();

private:
    void save();

    const DraftDocument& document_;
    GameStore& store_;
    QString id_;
};

} // namespace nonet
