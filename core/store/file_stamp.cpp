#include "core/store/file_stamp.h"

#include <QFileInfo>

#include <qplatformdefs.h>

#include <filesystem>

namespace nonet {

FileStamp FileStamp::of(const QString& path)
{
    QT_STATBUF status{};
    if (QT_STAT(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    std::error_code ignored;
    const auto time =
        std::filesystem::last_write_time(QFileInfo(path).filesystemFilePath(), ignored);
    return {static_cast<quint64>(status.st_dev), status.st_ino, status.st_size,
            time.time_since_epoch().count()};
}

} // namespace nonet
