#pragma once

#include "core/formats/documents/unpacking.h"
#include "core/model/result.h"

#include <string>

namespace nonet::unpacking {

using Text = Result<std::string, Outcome>;

} // namespace nonet::unpacking
