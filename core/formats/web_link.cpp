#include "core/formats/web_link.h"

#include "core/formats/text/ascii.h"

namespace nonet {
namespace {

bool isHostCharacter(char c) { return ascii::isAlphanumeric(c) || c == '.' || c == '-'; }

} // namespace

std::optional<std::string_view> WebLink::parameter(std::string_view name) const
{
    for (std::string_view rest = query; !rest.empty(); ascii::skip(rest, "&")) {
        std::string_view pair = ascii::takeWhile(rest, [](char c) { return c != '&'; });
        if (ascii::skip(pair, name) && ascii::skip(pair, "="))
            return pair.substr(0, pair.find('#'));
    }
    return std::nullopt;
}

std::optional<WebLink> linkIn(std::string_view word, const char* lineEnd)
{
    if (const std::size_t scheme = word.rfind("://"); scheme != ascii::npos)
        word.remove_prefix(scheme + 3);
    WebLink link{.host = ascii::lowered(ascii::takeWhile(word, isHostCharacter)),
                 .lineEnd = lineEnd};
    if (!ascii::contains(link.host, ".") || word.empty() || !ascii::isOneOf(word.front(), "/?")
        || !ascii::isLetter(link.host.back()))
        return std::nullopt;
    ascii::skip(word, "/");
    link.path = ascii::takeWhile(word, [](char c) { return c != '?'; });
    link.query = word.substr(word.empty() ? 0 : 1);
    return link;
}

} // namespace nonet
