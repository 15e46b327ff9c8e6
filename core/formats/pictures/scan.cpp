#include "core/formats/pictures/scan.h"

#include "core/formats/nonet_file.h"
#include "core/formats/pictures/answer_grids.h"
#include "core/formats/pictures/scanner.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

using scanning::Order;
using scanning::Report;

Result<ScannedGrid, ReadError> scannedGridOf(const Report& report)
{
    Entry game = readNonetFile(report.game);
    if (!game)
        return ReadError{game.error().cause};
    ScannedGrid grid{.record = *std::move(game),
                     .doubts = {.hasUnreadMarkings = report.hasUnreadMarkings},
                     .page = report.page,
                     .corners = report.corners,
                     .picture = report.picture};
    for (const int index : report.doubts)
        grid.doubts.cells.push_back(toCell(index));
    return grid;
}

/// Empty for the only grid of the only page.
QString placeOfGrid(const Scan& scan, int page, int number)
{
    const bool isAlone = std::ranges::count(scan.grids, page, &ScannedGrid::page) == 1;
    if (scan.pageCount == 1)
        return isAlone ? QString() : Formats::tr("Grid %1").arg(number);
    return isAlone ? Formats::tr("Page %1").arg(page + 1)
                   : Formats::tr("Page %1, grid %2").arg(page + 1).arg(number);
}

void namePlaces(Scan& scan)
{
    for (int page = 0, number = 0; ScannedGrid & grid : scan.grids) {
        number = std::exchange(page, grid.page) == grid.page ? number + 1 : 1;
        grid.doubts.place = placeOfGrid(scan, page, number);
    }
}

/// The one report of this kind that the order brings, or `ifNone`.
Result<Report, ReadError> onlyReport(Order order, Report::Kind kind, const std::stop_token& stop,
                                     const ReadError& ifNone)
{
    Result<Report, ReadError> result = ifNone;
    const PictureKind fileKind = order.fileKind();
    const auto failure = runScanner(std::move(order), stop, [&](const Report& report) {
        if (report.kind == kind)
            result = report;
        else if (report.kind == Report::Kind::Fault)
            result = wordsFor(report.fault, fileKind);
    });
    return failure ? *failure : result;
}

} // namespace

Result<Scan, ReadError> scanPicture(const QByteArray& file, const ScanOptions& options)
{
    Scan scan;
    int page = 0;
    const auto addFault = [&](const ReadError& fault) {
        const QString place = scan.pageCount > 1 ? Formats::tr("Page %1").arg(page + 1) : QString();
        scan.faults.push_back({withPlace(place, fault.cause)});
    };
    const Order order{options.wantsPictures ? Order::Task::GridsToCompare : Order::Task::Grids,
                      file};
    const auto failure = runScanner(order, options.stop, [&](const Report& report) {
        page = report.page;
        scan.pageCount = report.pageCount;
        if (report.kind == Report::Kind::Fault) {
            addFault(wordsFor(report.fault, order.fileKind()));
        } else if (report.kind == Report::Kind::Grid) {
            if (Result<ScannedGrid, ReadError> grid = scannedGridOf(report))
                scan.grids.push_back(*std::move(grid));
            else
                addFault(grid.error());
        } else if (options.progress) {
            options.progress(page, scan.pageCount, (page + report.share) / scan.pageCount);
        }
    });
    if (failure && options.stop.stop_requested())
        return *failure;
    if (failure)
        addFault(*failure);
    if (scan.grids.empty() && !scan.faults.empty())
        return scan.faults.front();
    dropAnswerGrids(scan.grids, options.stop);
    namePlaces(scan);
    return scan;
}

Result<ScannedGrid, ReadError> scanMarkedGrid(const QByteArray& file, int page,
                                              const GridCorners& corners,
                                              const std::stop_token& stop)
{
    const Result<Report, ReadError> report =
        onlyReport({Order::Task::MarkedGrid, file, page, corners}, Report::Kind::Grid, stop,
                   {Formats::tr("No Sudoku could be read within these corners.")});
    return report ? scannedGridOf(*report) : report.error();
}

Result<QByteArray, ReadError> pictureOfPage(const QByteArray& file, int page,
                                            const std::stop_token& stop)
{
    const Result<Report, ReadError> report =
        onlyReport({Order::Task::PictureOfPage, file, page}, Report::Kind::Picture, stop,
                   {Formats::tr("There is no such page.")});
    if (!report)
        return report.error();
    return report->picture;
}

ReadError noGridFound(const Scan& scan)
{
    return {scan.pageCount > 1 ? Formats::tr("No Sudoku was found on any of these pages.")
                               : Formats::tr("No Sudoku was found in this picture.")};
}

} // namespace nonet
