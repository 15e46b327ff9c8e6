#pragma once

#include <QByteArray>
#include <QSaveFile>
#include <QString>

#include <optional>

namespace nonet {

struct WriteError {
    /// A translated sentence in plain text.
    QString message;
};

/// Replaces a file whole, or leaves it as it was: nothing shows before commit() succeeds, and after
/// that a power cut loses nothing.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    [[nodiscard]] std::optional<WriteError> write(const QByteArray& bytes);
    [[nodiscard]] std::optional<WriteError> commit();

private:
    WriteError failure(const QString& cause = {}) const;

    QSaveFile file_;
};

/// Waits until the disk has what was written to the open file. False if it would not take it.
[[nodiscard]] bool syncFile(QFileDevice& file);
/// Waits until the disk has the file's name, so that a power cut does not undo a rename.
void syncFolderOf(const QString& path);

/// An AtomicFile in one step. Every file we write goes through one of the two.
[[nodiscard]] std::optional<WriteError> writeAtomically(const QString& path,
                                                        const QByteArray& bytes);

} // namespace nonet
