#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nonet {

struct WebLink {
    /// In lower case.
    std::string host;
    /// Without the first slash.
    std::string_view path;
    std::string_view query;
    /// The end of the line, in which a payload may go on past a space.
    const char* lineEnd = nullptr;

    bool isAt(std::string_view site) const { return host.ends_with(site); }
    /// The name is in lower case, and matches either.
    std::optional<std::string_view> parameter(std::string_view name) const;
    std::string_view toLineEnd(std::string_view part) const { return {part.data(), lineEnd}; }
};

std::optional<WebLink> linkIn(std::string_view word, const char* lineEnd);

} // namespace nonet
