#pragma once

#include "app/cli/support/command.h"

#include <QStringList>

// Each function says the commands in one language, as lines for its template in packaging/.

namespace nonet::cli {

QStringList describeForMan(const std::vector<Command>& commands);
QStringList describeForBash(const std::vector<Command>& commands);
QStringList describeForZsh(const std::vector<Command>& commands);
QStringList describeForFish(const std::vector<Command>& commands);

} // namespace nonet::cli
