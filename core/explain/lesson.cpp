#include "core/explain/lesson.h"

#include "core/explain/technique_words.h"
#include "core/logic/finders.h"

namespace nonet {
namespace {

std::vector<Paragraph> lessonParagraphs(const QString& markup)
{
    std::vector<Paragraph> paragraphs;
    for (const QString& line : markup.split(u'\n'))
        paragraphs.push_back({Sentence::fromMarkup(line)});
    return paragraphs;
}

} // namespace

Lesson lessonFor(Technique technique)
{
    const TechniqueWords words = wordsOf(technique);
    Position position = positionOf(words.example, technique);
    Step step = firstStep(position, technique).value();
    return {lessonParagraphs(words.idea), lessonParagraphs(words.howToSpot), std::move(position),
            std::move(step)};
}

} // namespace nonet
