#pragma once

#include <string>
#include <string_view>

namespace nonet {

/// Undoes what mail, chat, terminals, word processors and other scripts do to a line: quoting,
/// markup, typographic spaces, dots and dashes, box drawing and other digits all become plain ASCII
/// or go. Upright bars come out as `|` and level ones as `=`. Letters stay as they are.
std::string folded(std::string_view line);

/// The part of a line that lies past the first `length` bytes of its folded form.
std::string_view unfoldedRest(std::string_view line, std::size_t length);

/// Removes a character from the text, which must not be empty, and appends its folded form.
void foldCharacter(std::string_view& text, std::string& out);

} // namespace nonet
