#pragma once

#include "core/formats/read.h"

#include <string>
#include <string_view>

namespace nonet {

// Both run nonet-unpack, and return what it prints: see unpacking.h.
Result<std::string, ReadError> textOfWebPage(std::string_view html);
Result<std::string, ReadError> textOfWorkbook(std::string_view file);

ReadError workbookTooLarge();

} // namespace nonet
