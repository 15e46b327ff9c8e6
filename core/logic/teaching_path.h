#pragma once

#include "core/logic/path.h"

namespace nonet {

/// The path that people are shown, step by step for as long as the sink asks for more. It has the
/// whole repertoire, but shows the technique that grades the position, short of a net, or among
/// clues of any forcing: where others would take its place, they wait until it has been shown.
void walkTeachingPath(const Position& position, const PathOptions& options, const StepSink& sink);
Path teachingPath(const Position& position, const PathOptions& options = {});

} // namespace nonet
