#pragma once

// Pictures and PDFs. All of these run nonet-scan and wait for it, and end it at once when stopped.

#include "core/formats/read.h"

#include <QList>
#include <QPointF>

#include <functional>

namespace nonet {

/// The corners of a grid, clockwise, in shares of its page's width and height.
using GridCorners = QList<QPointF>;

struct ScannedGrid {
    /// Print is the givens; entries and notes are progress.
    Record record;
    Doubts doubts;
    /// From 0.
    int page = 0;
    GridCorners corners;
    /// The grid alone, upright and square, as a JPEG file. Only if it was asked for.
    QByteArray picture;
};

struct Scan {
    int pageCount = 0;
    /// In reading order, without those that only show a solution. There may be none.
    std::vector<ScannedGrid> grids;
    /// Of single pages.
    std::vector<ReadError> faults;
};

struct ScanOptions {
    std::stop_token stop;
    bool wantsPictures = false;
    /// Told the page that is being read, from 0, and what share of the whole work is done.
    std::function<void(int page, int pageCount, double share)> progress;
};

Result<Scan, ReadError> scanPicture(const QByteArray& file, const ScanOptions& options = {});

/// The grid within corners that a person has marked, with its picture.
Result<ScannedGrid, ReadError> scanMarkedGrid(const QByteArray& file, int page,
                                              const GridCorners& corners,
                                              const std::stop_token& stop = {});

/// The whole page as the scanner sees it, as a JPEG file.
Result<QByteArray, ReadError> pictureOfPage(const QByteArray& file, int page,
                                            const std::stop_token& stop = {});

/// What to say of a scan without a grid.
ReadError noGridFound(const Scan& scan);

} // namespace nonet
