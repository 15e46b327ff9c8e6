#pragma once

#include "core/explain/hints/hint_script.h"

namespace nonet {

/// How much there is to read with every branch open. A translation has as many sentences as the
/// English, so this is the same in every language.
int sentenceCountOf(std::span<const Page> pages);
int sentenceCountOf(std::span<const Slide> slides);
/// Whether nobody should be led into so many sentences unwarned: about 700 English words.
bool isTooLong(int sentenceCount);

/// What the player is told before steps that are too long.
struct LongWay {
    Slide notice;
    /// How many of the first steps can be read within the limit.
    int readableSteps = 0;
};

/// Empty if the steps are of readable size.
std::optional<LongWay> longWayThrough(std::span<const HintStep> steps);
/// "The reasoning is very long…", for these slides.
Sentence lengthWarning(std::span<const Slide> slides);

} // namespace nonet
