#pragma once

#include "ui/print/exhibit.h"

namespace nonet {

/// One HTML file in which the puzzles can be played. It needs nothing else. Empty if stopped.
QByteArray webPageOf(std::span<const Exhibit> exhibits, const QString& title = {},
                     const std::stop_token& stop = {});

} // namespace nonet
