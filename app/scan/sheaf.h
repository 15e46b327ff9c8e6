#pragma once

#include "core/formats/pictures/picture_kind.h"
#include "core/formats/pictures/scanning.h"
#include "core/model/result.h"

#include <QImage>

#include <functional>

namespace nonet::scanning {

using Decoded = Result<QImage, Fault>;

/// The pages of a file, each decoded when it is asked for. A picture is one page.
struct Sheaf {
    int pageCount = 1;
    /// Upright, but of any size and format.
    std::function<Decoded(int page)> decode;
};

Result<Sheaf, Fault> openImage(const QByteArray& file, PictureKind kind);
Result<Sheaf, Fault> openHeif(const QByteArray& file);
Result<Sheaf, Fault> openPdf(const QByteArray& file);

} // namespace nonet::scanning
