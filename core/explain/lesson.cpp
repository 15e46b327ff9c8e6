#include "core/explain/lesson.h"

#include "core/explain/technique_words.h"
#include "core/logic/finders.h"

namespace nonet {

Lesson lessonFor(Technique technique)
{
    const TechniqueWords words = wordsOf(technique);
    Position position = positionOf(words.example, technique);
    Step step = firstStep(position, technique).value();
    return {paragraphsFrom(words.idea.split(u'\n')), paragraphsFrom(words.howToSpot.split(u'\n')),
            std::move(position), std::move(step)};
}

} // namespace nonet
