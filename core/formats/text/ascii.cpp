#include "core/formats/text/ascii.h"

#include <algorithm>
#include <charconv>

namespace nonet::ascii {

std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

std::string_view trimmed(std::string_view text, std::string_view set)
{
    while (!text.empty() && isOneOf(text.front(), set))
        text.remove_prefix(1);
    while (!text.empty() && isOneOf(text.back(), set))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != npos; text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    while (true) {
        takeWhile(text, [&](char c) { return isOneOf(c, separators); });
        if (text.empty())
            return parts;
        parts.push_back(takeWhile(text, [&](char c) { return !isOneOf(c, separators); }));
    }
}

std::vector<std::string_view> characters(std::string_view text)
{
    std::vector<std::string_view> parts(text.size());
    for (std::size_t i = 0; i < text.size(); ++i)
        parts[i] = text.substr(i, 1);
    return parts;
}

std::optional<int> toNumber(std::string_view text, int base)
{
    int number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number, base);
    if (error != std::errc() || stop != end || text.front() == '-')
        return std::nullopt;
    return number;
}

bool skip(std::string_view& text, std::string_view prefix)
{
    if (!std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, toLower))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

} // namespace nonet::ascii
