#pragma once

#include "core/formats/pictures/picture_kind.h"
#include "core/formats/pictures/scanning.h"
#include "core/formats/read.h"

#include <functional>

namespace nonet {

/// Runs nonet-scan, and hands over each of its reports. Says why, if it did not come to its end.
std::optional<ReadError> runScanner(scanning::Order order, const std::stop_token& stop,
                                    const std::function<void(const scanning::Report&)>& take);

ReadError wordsFor(scanning::Fault fault, PictureKind kind);

} // namespace nonet
