#include "core/formats/helper_program.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace nonet {

QString helperProgram(const QString& name)
{
    const QString here = QCoreApplication::applicationDirPath();
    const QString beside = QStandardPaths::findExecutable(name, {here});
    return beside.isEmpty() ? QDir::cleanPath(here + "/" NONET_BIN_TO_LIBEXEC "/" + name) : beside;
}

} // namespace nonet
