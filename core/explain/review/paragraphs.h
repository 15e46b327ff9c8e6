#pragma once

#include "core/explain/sentence.h"

#include <QStringList>

#include <algorithm>

namespace nonet {

/// A paragraph for each list of sentences, in markup, that is not empty.
inline std::vector<Paragraph> paragraphsOf(std::initializer_list<QStringList> markup)
{
    std::vector<Paragraph> paragraphs;
    for (const QStringList& sentences : markup) {
        if (!sentences.isEmpty()) {
            std::ranges::transform(sentences, std::back_inserter(paragraphs.emplace_back()),
                                   &Sentence::fromMarkup);
        }
    }
    return paragraphs;
}

} // namespace nonet
