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
    /// Null for the forcing net, which has explainForcingNet().
    Explanation (*explain)(const Step& step, const Position& position, Notation notation) = nullptr;
    Example example;
};

// Each is defined beside the words for its steps.
#define NONET_DECLARE_WORDS(name, ...) TechniqueWords wordsOf(For<Technique::name>);
NONET_TECHNIQUES(NONET_DECLARE_WORDS)
#undef NONET_DECLARE_WORDS

TechniqueWords wordsOf(Technique technique);

} // namespace nonet
