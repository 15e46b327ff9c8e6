#pragma once

#include "core/recognise/open_questions.h"
#include "core/recognise/text/passages.h"

namespace nonet::recognition {

/// Both are translated.
QString nameOf(const Kind& kind);
QString nameOf(const Said& said);

/// Tells apart kinds whose colours have one name.
void numberNamesakes(std::vector<DrawingKind>& kinds);

} // namespace nonet::recognition
