#include "core/formats/documents/unpacker.h"

#include "core/formats/documents/unpacking.h"
#include "core/formats/helper_program.h"
#include "core/formats/wording.h"

#include <QProcess>

namespace nonet {
namespace {

Result<std::string, ReadError> unpack(const char* kind, std::string_view bytes,
                                      const ReadError& tooLarge)
{
    QProcess unpacker;
    unpacker.start(helperProgram(QStringLiteral("nonet-unpack")), {QString::fromLatin1(kind)});
    QString failure;
    if (unpacker.waitForStarted(-1)) {
        unpacker.write(bytes.data(), std::ssize(bytes));
        unpacker.closeWriteChannel();
        unpacker.waitForFinished(-1);
        // The system ends it when its time is up.
        const bool wasStopped = unpacker.exitStatus() == QProcess::CrashExit;
        switch (wasStopped ? unpacking::TooLarge : unpacker.exitCode()) {
        case unpacking::Done:
            return unpacker.readAllStandardOutput().toStdString();
        case unpacking::TooLarge:
            return tooLarge;
        case unpacking::Damaged:
            return ReadError{Formats::tr("This workbook or archive is damaged or cut short.")};
        case unpacking::NotAWorkbook:
            return ReadError{Formats::tr("This archive or office document is not an .xlsx or .ods "
                                         "workbook. Unpack it, or copy the grid and paste it.")};
        default:
            failure = QString::fromLocal8Bit(unpacker.readAllStandardError()).simplified();
        }
    }
    return ReadError{
        Formats::tr("%1, which reads web pages and workbooks, failed: %2")
            .arg(unpacker.program(), failure.isEmpty() ? unpacker.errorString() : failure)};
}

} // namespace

Result<std::string, ReadError> textOfWebPage(std::string_view html)
{
    return unpack(
        unpacking::webPage, html,
        {Formats::tr("The web page has more than the limit of %L1 tags, or is too tangled "
                     "to read. Copy the grid and paste it.")
             .arg(unpacking::pageTags)});
}

Result<std::string, ReadError> textOfWorkbook(std::string_view file)
{
    return unpack(unpacking::workbook, file, workbookTooLarge());
}

ReadError workbookTooLarge()
{
    return {Formats::tr("The workbook is larger than the limit of %1 MiB, %2 MiB once unpacked, or "
                        "%L3 filled cells. Save the sheet as CSV.")
                .arg(limits::documentBytes / limits::mebibyte)
                .arg(unpacking::workbookBytes / limits::mebibyte)
                .arg(unpacking::workbookCells)};
}

} // namespace nonet
