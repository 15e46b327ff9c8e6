#pragma once

#include "core/formats/found.h"

namespace nonet {

/// If `second` only shows `first` again (solved, in another form, or with pencil marks), adds to
/// `first` what it has to add and returns true.
bool absorb(Found& first, const Found& second);

/// If one of the two has the regions or cages that the other lacks, makes `first` the whole puzzle
/// and returns true.
bool complete(Found& first, const Found& second);
/// The same if one of the two is a grid, but no puzzle, and the other has no single solution: that
/// grid is then left over.
bool takeAsLeftover(Found& first, const Found& second);

/// Whether `second` is full, and keeps the givens of `first`.
bool mayBeSolution(const Found& first, const Found& second);
/// Whether `second` could be the middle one of givens, current digits and pencil marks.
bool mayBeCurrentDigits(const Found& first, const Found& second);
/// Takes in the other two of such a three, if they are that.
bool absorb(Found& first, const Found& digits, const Found& marks);

} // namespace nonet
