#include "core/explain/hints/slide.h"

namespace nonet {

std::vector<Slide> slidesOf(const Step& step, const Position& position, Notation notation,
                            bool withNudge, const std::stop_token& stop)
{
    Explanation explanation = explain(step, position, notation, stop);
    std::vector<Slide> slides;
    if (withNudge) {
        slides.push_back({QCoreApplication::translate("Hint", "Where to look"),
                          {{{explanation.nudge}}, std::move(explanation.nudgeMarks)}});
    }
    for (Page& page : explanation.pages)
        slides.push_back({explanation.title, std::move(page), step.technique});
    return slides;
}

} // namespace nonet
