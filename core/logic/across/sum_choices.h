#pragma once

#include "core/logic/across/scales.h"

#include <functional>

namespace nonet {

using SumsVisitor = std::function<void(std::span<const KnownSum* const>)>;

/// The sums that a person might add together: those of a few clues that crowd one house, those of
/// neighbouring houses with the clues in them, and lines of low clues against lines of high ones.
void forEachChoiceOfSums(const Position& position, const SumsVisitor& visit);

} // namespace nonet
