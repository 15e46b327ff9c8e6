#include "core/formats/pictures/picture_kind.h"

#include <algorithm>
#include <array>

namespace nonet {
namespace {

using namespace std::string_view_literals;

struct PictureSignature {
    /// A question mark stands for any byte.
    std::string_view start;
    PictureKind kind;
};

constexpr auto pictureSignatures = std::to_array<PictureSignature>({
    {"\x89PNG", PictureKind::Png},
    {"\xFF\xD8\xFF", PictureKind::Jpeg},
    {"RIFF????WEBP", PictureKind::WebP},
    {"GIF87a", PictureKind::Gif},
    {"GIF89a", PictureKind::Gif},
    {"BM????\0\0\0\0"sv, PictureKind::Bmp},
    {"II*\0"sv, PictureKind::Tiff},
    {"MM\0*"sv, PictureKind::Tiff},
    {"\0???ftyphe"sv, PictureKind::Heif},
    {"\0???ftypmif"sv, PictureKind::Heif},
    {"\0???ftypmsf"sv, PictureKind::Heif},
    {"\0???ftypavi"sv, PictureKind::Heif},
    {"%PDF-", PictureKind::Pdf},
    // The scripts of some web sites print a line end or a byte order mark first.
    {"\n%PDF-", PictureKind::Pdf},
    {"?\n%PDF-", PictureKind::Pdf},
    {"\xEF\xBB\xBF%PDF-", PictureKind::Pdf},
});

} // namespace

std::optional<PictureKind> pictureKindOf(std::string_view head)
{
    const auto fits = [](char wanted, char byte) { return wanted == '?' || wanted == byte; };
    for (const auto& [start, kind] : pictureSignatures) {
        if (std::ranges::equal(start, head.substr(0, start.size()), fits))
            return kind;
    }
    return std::nullopt;
}

} // namespace nonet
