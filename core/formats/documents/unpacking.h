#pragma once

// What the readers and nonet-unpack agree on. That program takes a web page or a workbook on its
// standard input, and prints its text with a tab between cells.

#include "core/formats/limits.h"

namespace nonet::unpacking {

inline constexpr const char* webPage = "page";
inline constexpr const char* workbook = "workbook";

/// Before each sheet of a workbook stands this, the sheet's name and a line feed.
inline constexpr char sheetMark = '\f';

/// The exit codes. 1 is left to whatever else stops a program.
enum Outcome : int { Done = 0, Damaged = 10, TooLarge, NotAWorkbook };

inline constexpr int pageTags = 200'000;
inline constexpr std::size_t workbookBytes = 64 * limits::mebibyte;
inline constexpr int workbookCells = 2'000'000;

} // namespace nonet::unpacking
