#pragma once

#include <string>
#include <string_view>

namespace nonet {

/// What a reader would see, with a tab between the cells of a table, up to limits::textBytes.
std::string textOfRichText(std::string_view rtf);

} // namespace nonet
