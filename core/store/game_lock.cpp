#include "core/store/game_lock.h"

#include <QUuid>

namespace nonet {

void GameLock::aimAt(const QString& id)
{
    if (id != id_)
        file_.reset();
    id_ = id;
}

void GameLock::renew()
{
    const QString path = pathOf(id_);
    if (id_.isEmpty() || (file_ && file_->isLocked() && QFileInfo::exists(path)))
        return;
    folder_.mkpath(".");
    file_ = std::make_unique<QLockFile>(path);
    file_->setStaleLockTime(0);
    // Qt removes the file only if it can take the system's lock on it.
    if (!file_->tryLock() && file_->removeStaleLockFile())
        file_->tryLock();
}

bool GameLock::isHeldElsewhere(const QString& id) const
{
    if (id == id_ && file_ && file_->isLocked())
        return false;
    const QFileInfo file(pathOf(id));
    return file.isFile() && file.isWritable() && QFileInfo(folder_.path()).isWritable()
        && !QLockFile(file.filePath()).removeStaleLockFile() && QFileInfo::exists(file.filePath());
}

QString GameLock::pathOf(const QString& id) const
{
    // Through QUuid, so that no id from a database can name a path of its own.
    return folder_.filePath(QUuid::createUuidV5({}, id).toString(QUuid::Id128) + ".lock");
}

} // namespace nonet
