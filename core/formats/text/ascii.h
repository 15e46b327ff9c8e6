#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small text tools that no locale can change.
namespace nonet::ascii {

inline constexpr std::size_t npos = std::string_view::npos;
inline constexpr std::string_view spaces = " \t\r\n";

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLetter(char c) { return isLower(c) || isUpper(c); }
constexpr bool isAlphanumeric(char c) { return isDigit(c) || isLetter(c); }
constexpr bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
constexpr char toLower(char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isOneOf(char c, std::string_view set)
{
    for (const char member : set) {
        if (member == c)
            return true;
    }
    return false;
}
constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != npos;
}

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view set = spaces);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Drops empty parts.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = spaces);
std::vector<std::string_view> characters(std::string_view text);
/// The whole text must be one number that is not negative.
std::optional<int> toNumber(std::string_view text, int base = 10);

/// Removes the prefix, which is in lower case, if the text starts with it in either case.
bool skip(std::string_view& text, std::string_view prefix);
/// Removes and returns the longest prefix whose characters pass the test.
template <class Test>
constexpr std::string_view takeWhile(std::string_view& text, Test test)
{
    std::size_t length = 0;
    while (length < text.size() && test(text[length]))
        ++length;
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(length);
    return taken;
}

} // namespace nonet::ascii
