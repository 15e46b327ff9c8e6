#pragma once

// The reading of whatever is opened, pasted or dropped. All but OfferedPicture::in() run off the UI
// thread.

#include "ui/picture/picture_flow.h"

#include <QImage>

#include <variant>

class QMimeData;

namespace nonet {

using Intake = std::variant<ReadError, Collection, ScannedFile>;

struct IntakeWatch {
    Collection::Progress puzzles;
    ScanOptions scan;
};

/// A picture on the clipboard or in a drag: a file's bytes if they are offered, or else pixels.
struct OfferedPicture {
    QByteArray file;
    QImage image;

    static bool isIn(const QMimeData& data);
    static OfferedPicture in(const QMimeData& data);
};

Intake intakeOfFile(const QString& path, const IntakeWatch& watch);
Intake intakeOfText(const QByteArray& text, const IntakeWatch& watch);
/// The text that comes with a picture is mostly its address, but is taken if it is a puzzle.
Intake intakeOfPicture(OfferedPicture picture, const QByteArray& text, const IntakeWatch& watch);

} // namespace nonet
