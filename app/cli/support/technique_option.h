#pragma once

#include "app/cli/support/command.h"

namespace nonet::cli {

/// The option, with the name of any technique as its value.
Option takingTechnique(Option option);

} // namespace nonet::cli
