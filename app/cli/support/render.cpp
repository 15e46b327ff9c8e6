#include "app/cli/support/render.h"

#include "app/render/order.h"
#include "core/formats/helper_program.h"
#include "core/formats/nonet_file.h"

#include <QCoreApplication>
#include <QProcess>

namespace nonet::cli {

Result<QByteArray, WriteError> render(Rendition rendition, std::span<const Record> records,
                                      const RenditionOptions& options)
{
    RenderOrder order{rendition, options};
    for (const Record& record : records)
        order.files.append(writeNonetFile(record));

    QProcess renderer;
    renderer.start(helperProgram(QStringLiteral("nonet-render")), {});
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
