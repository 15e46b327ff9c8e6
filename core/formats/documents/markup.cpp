#include "core/formats/documents/markup.h"

#include "core/formats/text/ascii.h"

#include <algorithm>

namespace nonet {
namespace {

using TagNames = std::initializer_list<std::string_view>;

bool startsWithOneOf(std::string_view text, TagNames prefixes)
{
    return std::ranges::any_of(prefixes,
                               [&](std::string_view each) { return ascii::skip(text, each); });
}

} // namespace

bool startsMarkup(std::string_view line)
{
    // A game of OpenSudoku on its own, unless its cells are plain enough for any reader.
    if (line.starts_with("<game ") || line.starts_with("<folder "))
        return ascii::contains(line, "version:") || ascii::contains(line, " created=");
    return line.starts_with('<')
        && startsWithOneOf(line,
                           {"<?xml", "<!doctype", "<opensudoku", "<onegravitysudoku", "<ksudoku",
                            "<svg", "<html", "<head", "<meta", "<body", "<table"});
}

bool isWebPage(std::string_view markup)
{
    const std::string head = ascii::lowered(markup.substr(0, 1024));
    return !ascii::contains(head, "<opensudoku") && !ascii::contains(head, "<ksudoku")
        && std::ranges::any_of(
            TagNames{"<!doctype html", "<html", "<head", "<meta", "<body", "<table"},
            [&](std::string_view tag) { return ascii::contains(head, tag); });
}

} // namespace nonet
