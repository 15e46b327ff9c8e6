#include "core/formats/text/binary.h"

#include "core/formats/wording.h"

#include <algorithm>

namespace nonet {

std::optional<ReadError> refuseBinary(std::string_view head)
{
    const auto startsWithAny = [&](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(signatures, [&](auto each) { return head.starts_with(each); });
    };
    if (startsWithAny({"\xD0\xCF\x11\xE0", "\x1F\x8B"})) {
        return ReadError{
            Formats::tr("This is an archive, or an old or locked office file. Unpack "
                        "it, save it as .xlsx or CSV, or copy the grid and paste it.")};
    }
    head = head.substr(0, 512);
    const auto isControl = [](char c) { return c >= 0 && c < '\t'; };
    if (std::ranges::count_if(head, isControl) > std::max<std::ptrdiff_t>(3, std::ssize(head) / 64))
        return ReadError{Formats::tr("This is not a text file.")};
    return std::nullopt;
}

} // namespace nonet
