#pragma once

// Chains as forums write them: (5)r1c2 = (5)r1c7 - (5=3)r4c7 => r4c2<>3. It is never translated.

#include "core/logic/step.h"
#include "core/reasoning/chain_check.h"

#include <QString>

namespace nonet {

/// Cases have a line each. Empty for a pattern, and for a net, whose links make no line.
QString eurekaOf(const Step& step, const Shape& shape);
/// Empty unless the links hold, and make one path or one loop.
QString eurekaOf(const ChainCheck& check, const Shape& shape);

} // namespace nonet
