#pragma once

#include "core/explain/hints/slide.h"
#include "core/review/review.h"

namespace nonet {

/// "A long think"
QString titleOf(const Moment& moment);
/// What happened, what it cost, and which technique the next digit needed.
std::vector<Paragraph> storyOf(const Review& review, const Moment& moment, Notation notation);

// These two search as a hint does. They give at least one slide, and nothing of use if stopped.

/// The simplest way to the next digit, drawn on the board that the player faced.
std::vector<Slide> slidesOfWayOn(const Review& review, const Moment& moment, Notation notation,
                                 const std::stop_token& stop = {});
/// Why a wrong move is wrong, drawn on the board after it.
std::vector<Slide> slidesOfRefutation(const Review& review, const Moment& moment, Notation notation,
                                      const std::stop_token& stop = {});

} // namespace nonet
