#pragma once

#include <QStringConverter>

#include <optional>
#include <string>
#include <string_view>

namespace nonet {

/// The form of Unicode that a text which starts like this is in, if it says so or is a wide one.
std::optional<QStringConverter::Encoding> unicodeFormOf(std::string_view head);

/// Text that is not UTF-8 is taken as Windows-1252, which Notepad and spreadsheets call ANSI.
/// Detectors are no help here: a puzzle has too few letters, and they take its dots for Cyrillic.
std::string asUtf8(std::string_view bytes);

/// DOS boxes and East Asian full-width digits come out of Windows-1252 as other signs. Removes such
/// a sign from the start of the text, and returns the one that was meant.
std::optional<char16_t> takeGarbledSign(std::string_view& text);

} // namespace nonet
