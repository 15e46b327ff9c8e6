#include "app/cli/support/render.h"

#include "app/render/order.h"
#include "core/formats/nonet_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace nonet::cli {
namespace {

/// Found from this program's own place, so that an installation can be moved.
QString rendererPath()
{
    const QString name = QStringLiteral("nonet-render");
    const QString here = QCoreApplication::applicationDirPath();
    const QString beside = QStandardPaths::findExecutable(name, {here});
    return beside.isEmpty() ? QDir::cleanPath(here + "/" NONET_BIN_TO_LIBEXEC "/" + name) : beside;
}

} // namespace

Result<QByteArray, WriteError> render(Rendition rendition, std::span<const Record> records,
                                      const RenditionOptions& options)
{
    RenderOrder order{rendition, options};
    for (const Record& record : records)
        order.files.append(writeNonetFile(record));

    QProcess renderer;
    renderer.start(rendererPath(), {});
    const bool started = renderer.waitForStarted(-1);
    if (started) {
        renderer.write(order.encode());
        renderer.closeWriteChannel();
    }
    if (started && renderer.waitForFinished(-1) && renderer.exitStatus() == QProcess::NormalExit) {
        if (renderer.exitCode() == 0)
            return renderer.readAll();
        if (renderer.exitCode() == RenderOrder::refused)
            return WriteError{QString::fromUtf8(renderer.readAll())};
    }
    const QString said = started ? QString::fromLocal8Bit(renderer.readAllStandardError()) : "";
    return WriteError{
        QCoreApplication::translate("Render", "%1, which draws pages and pictures, failed: %2")
            .arg(renderer.program(), said.isEmpty() ? renderer.errorString() : said.trimmed())};
}

} // namespace nonet::cli
