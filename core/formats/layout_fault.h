#pragma once

#include "core/model/layout.h"

#include <QString>

namespace nonet {

/// Why these rules make no board, as a translated sentence.
QString describe(const Layout& layout, LayoutError error);

} // namespace nonet
