#include "core/store/game_files.h"

#include "core/formats/nonet_file.h"

#include <QDir>

namespace nonet {

QString freeNameLike(const QString& path)
{
    const QFileInfo wanted(path);
    QFileInfo file = wanted;
    // A link that leads nowhere would still be followed.
    for (int number = 2; file.exists() || file.isSymLink(); ++number) {
        file.setFile(wanted.dir(),
                     QString("%1-%2.%3")
                         .arg(wanted.completeBaseName(), QString::number(number), wanted.suffix()));
    }
    return file.filePath();
}

std::optional<WriteError> saveGameFile(GameStore& store, const StoredGame& game,
                                       const QString& path)
{
    std::optional<WriteError> error = writeAtomically(path, writeNonetFile(game.record));
    if (!error)
        store.markSaved(game.id, game.record);
    return error;
}

} // namespace nonet
