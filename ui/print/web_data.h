#pragma once

#include "ui/print/exhibit.h"

#include <QJsonObject>

namespace nonet {

/// The shapes, rules, clues and puzzles of PageData in resources/web/types.d.ts.
QJsonObject webDataOf(std::span<const Exhibit> exhibits);

} // namespace nonet
