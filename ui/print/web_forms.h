#pragma once

#include "core/model/constraints/constraint.h"

#include <QJsonObject>

namespace nonet {

/// What a constraint demands, without its cells: a Form in resources/web/clue_types.d.ts.
QJsonObject webFormOf(const Constraint& constraint, int size);

} // namespace nonet
