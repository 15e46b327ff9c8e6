#include "ui/course/placement_guide.h"

#include "core/course/words/course_words.h"
#include "core/explain/names.h"
#include "ui/course/bench.h"
#include "ui/course/ledger.h"
#include "ui/course/quiz.h"
#include "ui/skills/skill_keeper.h"

namespace nonet {

void PlacementGuide::start()
{
    test_ = {};
    askNext();
}

void PlacementGuide::askNext()
{
    const Technique technique = test_.question().value();
    quiz_.ask({.technique = technique,
               .isTest = true,
               .corner = tr("Question %1").arg(test_.questionNumber()),
               .settle =
                   [this, technique](Showing showing) {
                       // What the player has yet to meet is no weakness to be reviewed.
                       if (showing != Showing::Missed)
                           skills_.recordTry(technique, showing);
                       takeAnswer(showing != Showing::Missed);
                   },
               .leadOn = [this](Card& card) { leadOn(card); }});
}

void PlacementGuide::takeAnswer(bool isFound)
{
    test_.answer(isFound);
    if (const std::optional<Technique> next = test_.question()) {
        quiz_.prepare(*next);
        return;
    }
    ledger_.change(test_.knownStages(), [](StageProgress& stage) { stage.isSkipped = true; });
    if (const std::optional<Level> level = test_.knownLevel())
        skills_.stateLevel(*level);
}

void PlacementGuide::leadOn(Card& card)
{
    if (test_.question())
        card.primary = {tr("Next question"), [this] { askNext(); }};
    else
        card.primary = {tr("See the result"), [this] { tellResult(); }};
}

void PlacementGuide::tellResult()
{
    const std::vector<Technique> known = test_.knownStages();
    Card card = Card::saying(
        Card::Kind::Success, tr("Your place in the course"),
        {known.empty() ? tr("The best place for you is the very beginning.")
                       : tr("You can skip the first %n stages, up to the end of the chapter “%1”. "
                            "They stay open to you.",
                            nullptr, static_cast<int>(known.size()))
                             .arg(CourseWords::chapter(chapterOf(known.back())))});
    if (const std::optional<Technique> next = ledger_.progress().nextStage()) {
        card.paragraphs.push_back({Sentence::plain(tr("Next stage: %1.").arg(nameOf(*next)))});
        card.primary = {tr("Start there"), [this, next] { emit stageRequested(*next); }};
    }
    bench_.say(std::move(card));
}

} // namespace nonet
