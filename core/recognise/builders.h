#pragma once

// The ways from marks to clues, for the rows of meanings.cpp.

#include "core/recognise/meaning.h"

namespace nonet::recognition::builders {

/// A clue for each mark, with its cells and numbers.
std::vector<Clue> eachMark(const Draft& draft);
/// The same, with the number of the text in place of the mark's.
std::vector<Clue> lines(const Draft& draft);
std::vector<Clue> dutchLines(const Draft& draft);
std::vector<Clue> cages(const Draft& draft);
std::vector<Clue> differences(const Draft& draft);
std::vector<Clue> ratios(const Draft& draft);

std::vector<Clue> eachCell(const Draft& draft);
std::vector<Clue> oddCells(const Draft& draft);
std::vector<Clue> evenCells(const Draft& draft);
/// Without marks, the cells of the first, the middle and the last column.
std::vector<Clue> columnIndexers(const Draft& draft);
/// Without marks, the windows of a windoku.
std::vector<Clue> regions(const Draft& draft);
std::vector<Clue> clones(const Draft& draft);
/// Without marks, both.
std::vector<Clue> diagonals(const Draft& draft);
std::vector<Clue> wholeBoard(const Draft& draft);

/// Lines that meet end to end, where no third one does, as the one line that they look like.
std::vector<Mark> joinedLines(std::vector<Mark> marks);

} // namespace nonet::recognition::builders
