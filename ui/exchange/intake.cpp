#include "ui/exchange/intake.h"

#include "core/formats/input_file.h"
#include "core/formats/limits.h"
#include "core/formats/pictures/picture_kind.h"
#include "ui/print/picture.h"

#include <QFile>
#include <QMimeData>

namespace nonet {
namespace {

Intake intakeOf(Result<Collection, ReadError> read)
{
    return read ? Intake(*std::move(read)) : read.error();
}

Intake scannedIntakeOf(QByteArray file, const IntakeWatch& watch)
{
    Result<Scan, ReadError> scan = scanPicture(file, watch.scan);
    return scan ? Intake(ScannedFile{std::move(file), *std::move(scan)}) : scan.error();
}

/// Empty if there is none.
QString pictureTypeIn(const QMimeData& data)
{
    const QStringList offered = data.formats();
    for (const char* type :
         {"image/png", "image/jpeg", "image/webp", "image/heic", "application/pdf"}) {
        if (offered.contains(QLatin1String(type)))
            return type;
    }
    return {};
}

} // namespace

bool OfferedPicture::isIn(const QMimeData& data)
{
    return data.hasImage() || !pictureTypeIn(data).isEmpty();
}

OfferedPicture OfferedPicture::in(const QMimeData& data)
{
    const QString type = pictureTypeIn(data);
    if (QByteArray bytes = type.isEmpty() ? QByteArray() : data.data(type); !bytes.isEmpty())
        return {.file = std::move(bytes)};
    return {.image = data.imageData().value<QImage>()};
}

Intake intakeOfFile(const QString& path, const IntakeWatch& watch)
{
    QFile file(path);
    if (std::optional<ReadError> error = openFile(file))
        return *std::move(error);
    if (isPicture(file.peek(pictureHeadBytes).toStdString()))
        return scannedIntakeOf(file.read(limits::pictureBytes + 1), watch);
    return intakeOf(Collection::read(file, watch.scan.stop, watch.puzzles));
}

Intake intakeOfText(const QByteArray& text, const IntakeWatch& watch)
{
    if (isPicture(text.left(pictureHeadBytes).toStdString()))
        return scannedIntakeOf(text, watch);
    return intakeOf(Collection::ofText(text, watch.scan.stop));
}

Intake intakeOfPicture(OfferedPicture picture, const QByteArray& text, const IntakeWatch& watch)
{
    if (Result<Collection, ReadError> read = Collection::ofText(text, watch.scan.stop))
        return *std::move(read);
    if (picture.file.isEmpty()) {
        constexpr int hardlyCompressed = 85;
        picture.file = pngOf(picture.image, watch.scan.stop, hardlyCompressed);
    }
    return scannedIntakeOf(std::move(picture.file), watch);
}

} // namespace nonet
