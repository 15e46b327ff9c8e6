#pragma once

#include "core/explain/explanation.h"

namespace nonet {

/// A page with what the window needs to show it among others.
struct Slide {
    QString title;
    Page page;
    /// The technique that the page is an instance of, for its lesson.
    std::optional<Technique> technique;
    /// The board that the words speak of, where that is not the player's.
    std::shared_ptr<const Position> position;
};

/// The pages of a step, after its nudge if that is asked for. A stop may leave some out.
std::vector<Slide> slidesOf(const Step& step, const Position& position, Notation notation,
                            bool withNudge = false, const std::stop_token& stop = {});

} // namespace nonet
