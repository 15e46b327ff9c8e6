#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace nonet {

class Settings;

struct FileKind {
    QString name;
    /// Without the dot.
    QString suffix;
};

// Both return at once, start in the folder last used, and call `use` only if a file is chosen.
using UsePath = std::function<void(const QString&)>;
void chooseFileToRead(QWidget& parent, Settings& settings, UsePath use);
void chooseFileToRead(QWidget& parent, Settings& settings, const QString& caption,
                      const FileKind& kind, UsePath use);
/// `title` is what the file holds, from which it gets a name.
void chooseFileToWrite(QWidget& parent, Settings& settings, const FileKind& kind,
                       const QString& title, UsePath use);

} // namespace nonet
