#pragma once

#include <QDir>
#include <QLockFile>

#include <memory>

namespace nonet {

/// Stops two running copies from playing one game. A game is in use only while the system says that
/// a living process holds its lock file. What the file says counts for nothing, and neither does a
/// file that cannot be tested.
class GameLock {
public:
    explicit GameLock(const QDir& folder) : folder_(folder) {}

    const QString& id() const { return id_; }
    /// Lets go of the game before, and leaves this one to renew().
    void aimAt(const QString& id);
    /// Locks the game, unless it is locked and its lock file is still there.
    void renew();
    bool isHeldElsewhere(const QString& id) const;

private:
    QString pathOf(const QString& id) const;

    QDir folder_;
    QString id_;
    std::unique_ptr<QLockFile> file_;
};

} // namespace nonet
