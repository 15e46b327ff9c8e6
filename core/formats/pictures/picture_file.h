#pragma once

#include "core/formats/found.h"

namespace nonet {

class LineSource;

/// Takes all of an input that is a picture or a PDF.
std::unique_ptr<FoundSource> readPictureFile(LineSource& source, const std::stop_token& stop);

} // namespace nonet
