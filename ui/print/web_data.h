#pragma once

#include "ui/print/exhibit.h"

#include <QJsonObject>

namespace nonet {

/// The shapes, rules, clues and puzzles of PageData in resources/web/types.d.ts. Empty if stopped.
QJsonObject webDataOf(std::span<const Exhibit> exhibits, const std::stop_token& stop = {});

} // namespace nonet
