// Draws pages and pictures for `nonet-cli convert`, which would start twice as slowly if it loaded
// Qt Gui itself. The two talk as app/render/order.h says; this is no command for people.

#include "app/render/order.h"
#include "core/formats/nonet_file.h"
#include "translations/language.h"

#include <QFile>
#include <QGuiApplication>

using namespace nonet;

namespace {

Result<QByteArray, WriteError> carryOut(const QByteArray& input)
{
    const std::optional<RenderOrder> order = RenderOrder::decode(input);
    if (!order)
        return WriteError{"nonet-render only works for the nonet-cli that it was built with."};
    std::vector<Record> records;
    for (const QByteArray& file : order->files) {
        Entry entry = readNonetFile(file);
        if (!entry)
            return WriteError{entry.error().cause};
        records.push_back(std::move(*entry));
    }
    return writeRendition(order->rendition, records, order->options);
}

bool writeTo(FILE* stream, const QByteArray& bytes)
{
    QFile file;
    return file.open(stream, QIODevice::WriteOnly) && file.write(bytes) == bytes.size()
        && file.flush();
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plugin would look for a display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(argc, argv);
    nonet::useLanguage();

    QFile input;
    const auto result = carryOut(input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : "");
    if (!result)
        return writeTo(stdout, result.error().message.toUtf8()) ? RenderOrder::refused : 1;
    return writeTo(stdout, *result) ? 0 : 1;
}
