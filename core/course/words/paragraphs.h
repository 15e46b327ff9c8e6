#pragma once

#include "core/explain/sentence.h"

#include <QStringList>

namespace nonet {

/// A paragraph for each piece of Sentence markup.
inline std::vector<Paragraph> paragraphsFrom(const QStringList& markups)
{
    std::vector<Paragraph> paragraphs;
    for (const QString& markup : markups)
        paragraphs.push_back({Sentence::fromMarkup(markup)});
    return paragraphs;
}

} // namespace nonet
