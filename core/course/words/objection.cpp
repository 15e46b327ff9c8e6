#include "core/course/words/objection.h"

#include "core/course/syllabus.h"
#include "core/course/words/objector.h"
#include "core/logic/path.h"

namespace nonet {

Objector::Objector(Attempt attempt, const Task& task, Notation notation, std::stop_token stop)
    : attempt_(attempt), cell_(attempt.candidate.cell), digit_(attempt.candidate.digit),
      task_(task), position_(task.position), shape_(position_.shape()), notation_(notation),
      names_(Names::pointing(shape_, notation)), stop_(std::move(stop))
{}

Objection Objector::write() &&
{
    newParagraph();
    const Objection::Ground ground =
        attempt_.kind == Attempt::Kind::Places ? objectToDigit() : objectToRemoval();
    if (isTrue())
        creditOtherTechnique();
    page_.marks.frames.push_back({cell_, isTrue() ? Tone::Context : Tone::Wrong});
    return {ground, std::move(page_)};
}

Objection::Ground Objector::objectToDigit()
{
    using enum Objection::Ground;
    if (tellRepeat() || tellBreach() || tellCrowding())
        return BrokenRule;
    if (tellOtherResult())
        return RealStep;
    if (task_.technique == Technique::FullHouse)
        tellEmptyCells();
    else if (task_.technique == Technique::HiddenSingle)
        tellOtherPlaces();
    else
        tellOtherDigits();
    return Alternatives;
}

Objection::Ground Objector::objectToRemoval()
{
    if (tellPartOfPattern())
        return Objection::Ground::RealStep;
    const bool worksOneClue =
        levelOf(task_.technique) <= Level::Easy || chapterOf(task_.technique) == Chapter::OneClue;
    if (!worksOneClue && tellAlmostStep())
        return Objection::Ground::AlmostStep;
    if (tellFilling())
        return Objection::Ground::Alternatives;
    tellNothingNear();
    return Objection::Ground::NothingNear;
}

void Objector::creditOtherTechnique()
{
    newParagraph();
    for (const Technique other : techniquesFor(shape_)) {
        if (levelOf(other) == Level::Grandmaster)
            break;
        if (other != task_.technique
            && std::ranges::any_of(allSteps(position_, other, stop_), [this](const Step& step) {
                   return isResultOf(step, attempt_);
               })) {
            say(tr("Your move is sound all the same. It follows from another technique: %1.")
                    .arg(nameOf(other)));
            return;
        }
    }
    say(tr("Your move does agree with the solution, but it takes more than this to prove it."));
}

bool Objector::isTrue() const
{
    return (task_.solution[cell_] == digit_) == (attempt_.kind == Attempt::Kind::Places);
}

void Objector::say(const QString& markup)
{
    page_.paragraphs.back().push_back(Sentence::fromMarkup(markup));
}

void Objector::tint(HouseId house, Tone tone)
{
    page_.marks.tints.push_back({shape_.house(house).cells, tone});
}

void Objector::badge(Candidate candidate, Tone tone, Style style)
{
    page_.marks.badges.push_back({candidate, tone, style});
}

Objection objectionTo(Attempt attempt, const Task& task, Notation notation,
                      const std::stop_token& stop)
{
    return Objector(attempt, task, notation, stop).write();
}

} // namespace nonet
