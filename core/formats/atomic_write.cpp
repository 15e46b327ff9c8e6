#include "core/formats/atomic_write.h"

#include "core/formats/wording.h"

#include <QDir>

#include <qplatformdefs.h>

#include <cerrno>

namespace nonet {

AtomicFile::AtomicFile(const QString& path) : file_(path)
{
    // A failure shows at the first write.
    static_cast<void>(file_.open(QIODevice::WriteOnly));
}

std::optional<WriteError> AtomicFile::write(const QByteArray& bytes)
{
    if (file_.isOpen() && file_.write(bytes) == bytes.size())
        return std::nullopt;
    return failure();
}

std::optional<WriteError> AtomicFile::commit()
{
    // Without the flush, commit() reports success on a full disk and installs a cut-off file.
    if (!file_.isOpen() || !file_.flush())
        return failure();
    // Qt syncs too, but ignores the answer, and a network disk says only now that it is full.
    if (!syncFile(file_))
        return failure(qt_error_string());
    if (!file_.commit())
        return failure();
    syncFolderOf(file_.fileName());
    return std::nullopt;
}

WriteError AtomicFile::failure(const QString& cause) const
{
    return {Formats::tr("%1 could not be saved: %2.")
                .arg(QDir::toNativeSeparators(file_.fileName()),
                     cause.isEmpty() ? file_.errorString() : cause)};
}

bool syncFile(QFileDevice& file)
{
#ifdef Q_OS_UNIX
    // Some file systems cannot sync at all.
    return ::fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
#else
    return ::_commit(file.handle()) == 0;
#endif
}

void syncFolderOf([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    const int folder = QT_OPEN(QFile::encodeName(QFileInfo(path).canonicalPath()).constData(),
                               O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        QT_CLOSE(folder);
    }
#endif
}

std::optional<WriteError> writeAtomically(const QString& path, const QByteArray& bytes)
{
    AtomicFile file(path);
    std::optional<WriteError> error = file.write(bytes);
    return error ? error : file.commit();
}

} // namespace nonet
