#pragma once

#include <string>
#include <string_view>

namespace nonet {

/// Whether a line starts an XML file or a web page.
bool startsMarkup(std::string_view line);
bool isWebPage(std::string_view markup);

/// What a reader would see, with a tab between the cells of a table, up to limits::textBytes.
std::string textOfRichText(std::string_view rtf);

} // namespace nonet
