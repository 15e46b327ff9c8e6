#pragma once

#include "core/model/layout.h"

namespace nonet {

/// The layout without its fog, and with all the rules that the fog hid.
Layout withFogLifted(Layout layout);

/// Lays fog over a layout that has none, and moves into it the rules that cannot be seen whole.
Layout coveredBy(Fog fog, Layout layout);

} // namespace nonet
