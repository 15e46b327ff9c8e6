#pragma once

#include "core/generate/generate.h"
#include "core/generate/generation_context.h"
#include "core/logic/position.h"

namespace nonet {

using DraftSearch = Result<Draft, Refusal> (*)(GenerationContext& context);

/// For a technique that only teaches: a puzzle whose teaching path uses it. It comes from the stock
/// if the technique has one, and otherwise from `ordinary`, which is asked for no technique.
Result<Generated, Refusal> searchForTeaching(GenerationContext& context, DraftSearch ordinary);

/// Where the teaching path of a puzzle with one solution first uses the technique, if it does so
/// before any net.
std::optional<Position> whereTaught(const Puzzle& puzzle, Technique technique,
                                    const std::stop_token& stop,
                                    const std::function<void(Technique)>& onTrying = {});

} // namespace nonet
