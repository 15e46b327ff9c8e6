#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace nonet {

/// Heif is the box that holds HEIC and AVIF photographs.
enum class PictureKind : std::uint8_t { Png, Jpeg, WebP, Gif, Bmp, Tiff, Heif, Pdf };

/// As many bytes as pictureKindOf() looks at.
inline constexpr int pictureHeadBytes = 16;

/// By how a file starts.
std::optional<PictureKind> pictureKindOf(std::string_view head);
inline bool isPicture(std::string_view head) { return pictureKindOf(head).has_value(); }

} // namespace nonet
