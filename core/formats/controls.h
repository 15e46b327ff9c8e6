#pragma once

#include "core/play/record.h"

#include <QString>

#include <optional>

namespace nonet {

/// Whether it commands a terminal, turns the text after it round, or is forbidden in XML. A tab and
/// a line feed are text.
bool isControl(QChar character);

/// The details without such characters, or nothing if they have none.
std::optional<Details> withoutControls(const Details& details);
/// The warning that goes with that.
QString controlsDropped();

} // namespace nonet
