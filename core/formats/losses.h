#pragma once

#include "core/play/record.h"

#include <QStringList>

namespace nonet {

/// A translated sentence for each kind of thing that a record has and its copy lacks.
QStringList findLosses(const Record& record, const Record& copy);

} // namespace nonet
