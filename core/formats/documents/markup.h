#pragma once

#include <string_view>

namespace nonet {

/// Whether a line starts an XML file or a web page.
bool startsMarkup(std::string_view line);
bool isWebPage(std::string_view markup);

} // namespace nonet
