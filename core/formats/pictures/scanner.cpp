#include "core/formats/pictures/scanner.h"

#include "core/formats/helper_program.h"
#include "core/formats/limits.h"
#include "core/formats/wording.h"

#include <QProcess>

namespace nonet {
namespace {

std::optional<ReadError> failureOfScanner(QProcess& scanner)
{
    const bool hasStarted = scanner.error() != QProcess::FailedToStart;
    if (hasStarted && scanner.exitStatus() == QProcess::CrashExit) {
        return ReadError{Formats::tr("Reading stopped here: the picture is damaged, or takes more "
                                     "time or memory than the limit.")};
    }
    if (hasStarted && scanner.exitCode() == 0)
        return std::nullopt;
    const QString said =
        hasStarted ? QString::fromLocal8Bit(scanner.readAllStandardError()).simplified() : "";
    return ReadError{Formats::tr("%1, which reads pictures, failed: %2")
                         .arg(scanner.program(), said.isEmpty() ? scanner.errorString() : said)};
}

} // namespace

std::optional<ReadError> runScanner(scanning::Order order, const std::stop_token& stop,
                                    const std::function<void(const scanning::Report&)>& take)
{
    constexpr int millisecondsToStop = 20;
    if (std::cmp_greater(order.file.size(), limits::pictureBytes)) {
        return ReadError{Formats::tr("The picture or PDF is larger than the limit of %1 MiB.")
                             .arg(limits::pictureBytes / limits::mebibyte)};
    }
    QProcess scanner;
    // OpenCV loads the system's BLAS, which may start a thread for each core before main().
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("OPENBLAS_NUM_THREADS"), QStringLiteral("1"));
    scanner.setProcessEnvironment(environment);
    scanner.start(helperProgram(QStringLiteral("nonet-scan")), {QStringLiteral("order")});
    if (scanner.waitForStarted(-1)) {
        scanning::send(scanner, std::move(order));
        scanner.closeWriteChannel();
    }
    while (scanner.state() != QProcess::NotRunning) {
        if (stop.stop_requested()) {
            scanner.kill();
            scanner.waitForFinished(-1);
            return ReadError{Formats::tr("Reading was cancelled.")};
        }
        scanner.waitForFinished(millisecondsToStop);
        while (const auto report = scanning::receive<scanning::Report>(scanner))
            take(*report);
    }
    return failureOfScanner(scanner);
}

ReadError wordsFor(scanning::Fault fault, PictureKind kind)
{
    using enum scanning::Fault;
    const bool isPdf = kind == PictureKind::Pdf;
    switch (fault) {
    case Damaged:
        break;
    case CutShort:
        return {isPdf ? Formats::tr("The PDF is cut short. Download or copy it again.")
                      : Formats::tr("The picture is cut short. Download or copy it again.")};
    case Encrypted:
        return {Formats::tr("The PDF is encrypted. Open it with its password, and print it to a "
                            "new PDF or take a screenshot.")};
    case TooManyPixels:
        return {Formats::tr("The picture has more than the limit of %1 megapixels. Crop it, or "
                            "save it smaller.")
                    .arg(limits::pictureMegapixels)};
    case TooManyPages:
        return {Formats::tr("The document has more than the limit of %1 pages. Print the pages "
                            "that you need to a new PDF.")
                    .arg(limits::picturePages)};
    case NoDecoder:
        return {Formats::tr("This system cannot decode such a picture. Save it as PNG or JPEG, or "
                            "install Qt’s image format plugins.")};
    case NoHeifDecoder:
        return {Formats::tr("This system cannot decode a HEIC or AVIF photograph. Export it as "
                            "JPEG, take a screenshot of it, or install libheif.")};
    case NoPdfReader:
        return {Formats::tr("This copy of Nonet was built without Qt PDF, and cannot read a PDF. "
                            "Take a screenshot of the page.")};
    }
    return {isPdf ? Formats::tr("The PDF is damaged.")
                  : Formats::tr("The picture is damaged or cut short.")};
}

} // namespace nonet
