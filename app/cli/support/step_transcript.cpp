#include "app/cli/support/step_transcript.h"

#include <QJsonObject>

namespace nonet::cli {
namespace {

std::string indentedTextOf(const Explanation& explanation)
{
    std::string text;
    for (const Page& page : explanation.pages) {
        for (const Paragraph& paragraph : page.paragraphs)
            text.append(3 + 2 * page.depth, ' ').append(textOf(paragraph).toStdString()) += '\n';
    }
    return text;
}

QJsonArray sentencesOf(const Explanation& explanation)
{
    QJsonArray sentences;
    for (const Page& page : explanation.pages) {
        for (const Paragraph& paragraph : page.paragraphs)
            std::ranges::transform(paragraph, std::back_inserter(sentences), &Sentence::text);
    }
    return sentences;
}

} // namespace

void StepTranscript::add(const QString& heading, const Step& step, const Explanation& explanation)
{
    if (isJson_) {
        json_ << QJsonObject{{"technique", QString::fromUtf8(idOf(step.technique))},
                             {"placements", jsonOf(step.placed, shape_)},
                             {"eliminations", jsonOf(step.removed, shape_)},
                             {"nudge", explanation.nudge.text()},
                             {"text", sentencesOf(explanation)}};
    } else {
        texts_.push_back(heading.toStdString() + '\n' + indentedTextOf(explanation));
        texts_.back().shrink_to_fit();
    }
}

void StepTranscript::print(Reply& reply) const
{
    for (const std::string& text : texts_)
        reply.text(text);
}

QJsonArray jsonOf(std::span<const Candidate> candidates, const Shape& shape)
{
    QJsonArray list;
    for (const auto [cell, digit] : candidates) {
        const auto [row, column] = shape.locationOf(cell);
        list << QJsonObject{{"row", row + 1}, {"column", column + 1}, {"value", digit}};
    }
    return list;
}

} // namespace nonet::cli
