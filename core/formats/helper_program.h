#pragma once

#include <QString>

namespace nonet {

/// The path of a program that only Nonet starts. It is found from the running program's own place,
/// so that an installation can be moved.
QString helperProgram(const QString& name);

} // namespace nonet
