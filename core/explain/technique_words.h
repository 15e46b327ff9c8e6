#pragma once

#include "core/explain/examples.h"
#include "core/explain/explanation.h"

namespace nonet {

/// The context of the names, summaries and lessons of techniques and levels.
struct Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

/// All that Nonet says of one technique.
struct TechniqueWords {
    QString name;
    /// The idea in one sentence.
    QString summary;
    /// The lesson: Sentence markup, with a line break between paragraphs.
    QString idea;
    QString howToSpot;
    Explanation (*explain)(const Step& step, const Position& position, Notation notation,
                           const std::stop_token& stop) = nullptr;
    Example example;
};

/// A TechniqueWords::explain that lets a class tell the step. One whose words may run to thousands
/// of pages takes the stop.
template <class Words, auto Tell = &Words::tellAll>
Explanation explainWith(const Step& step, const Position& position, Notation notation,
                        const std::stop_token& stop)
{
    Words words(step, position, notation);
    if constexpr (std::is_invocable_v<decltype(Tell), Words&, const std::stop_token&>)
        return (words.*Tell)(stop);
    else
        return (words.*Tell)();
}

// Each is defined beside the words for its steps.
#define NONET_DECLARE_WORDS(name, ...) TechniqueWords wordsOf(For<Technique::name>);
NONET_TECHNIQUES(NONET_DECLARE_WORDS)
#undef NONET_DECLARE_WORDS

TechniqueWords wordsOf(Technique technique);

} // namespace nonet
