#pragma once

#include <cstddef>

/// Past one of these, input is refused at once, with a message that names it.
namespace nonet::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// A line of text, a pasted text, or a link once unpacked.
inline constexpr std::size_t textBytes = mebibyte;
/// JSON or XML.
inline constexpr std::size_t documentBytes = 32 * mebibyte;
inline constexpr int documentDepth = 64;
/// How much text may come before an input's first puzzle.
inline constexpr std::size_t preambleBytes = 2 * mebibyte;
/// The text of the rules in a link, which is searched for what it says.
inline constexpr std::size_t rulesBytes = std::size_t{64} << 10;
inline constexpr int collectionPuzzles = 1'000'000;
/// A picture or a PDF.
inline constexpr std::size_t pictureBytes = 64 * mebibyte;
inline constexpr int pictureMegapixels = 70;
inline constexpr int picturePages = 500;

} // namespace nonet::limits
