#pragma once

// What stands round a drawn grid: our own detail lines, and those of .sdk and .ss files.

#include "core/formats/text/line.h"

namespace nonet {

/// "Title: …", "Author: …" or "Description: …": the user's words, whatever those look like.
bool isDetailLine(std::string_view line);
/// False for any other line.
bool readDetailLine(std::string_view line, Details& details);
std::string writeDetailLines(const Details& details);

/// "#A…" for the author, "#D…" for the title, "#C…" for the description.
bool readSdkHeader(std::string_view line, Details& details);
std::string writeSdkHeaders(const Details& details);

/// An entry or a removal: "I055", "E10003".
bool isSimpleSudokuProgress(std::string_view line);
/// Takes the entries and struck candidates that Simple Sudoku lists under a 9x9 grid.
void takeSimpleSudokuProgress(LineWindow& window, Found& grid);
/// Takes the lines under SadMan's heading [PencilMarks], if there are any.
std::optional<Found> takePencilMarks(LineWindow& window);

} // namespace nonet
