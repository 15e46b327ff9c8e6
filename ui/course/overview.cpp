#include "ui/course/overview.h"

#include "core/explain/names.h"
#include "ui/course/ledger.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/skills/skill_keeper.h"
#include "ui/skills/skill_map.h"

#include <QBoxLayout>
#include <QLabel>

namespace nonet {

CourseOverview::CourseOverview(const CourseLedger& ledger, SkillKeeper& skills)
    : ledger_(ledger), skills_(skills), next_(new CardView), reviews_(new CardView)
{
    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    for (CardView* card : {next_, reviews_}) {
        card->setMinimumHeight(scaled(130));
        card->setMaximumHeight(scaled(190));
        cards->addWidget(card, 1);
    }
    auto* map = new SkillMap(skills);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(roomForLabels(), 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(cards, 1);
    layout->addSpacing(14);
    layout->addWidget(makeLabel(tr("Your skills"), LabelStyle::Title));
    layout->addWidget(map, 1);

    connect(map, &SkillMap::chosen, this, &CourseOverview::stageRequested);
    connect(&ledger, &CourseLedger::changed, this, &CourseOverview::refresh);
    connect(&skills, &SkillKeeper::changed, this, &CourseOverview::refresh);
}

void CourseOverview::showEvent(QShowEvent*) { refresh(); }

void CourseOverview::refresh()
{
    // A screen reader speaks a card that changes, in sight or not.
    if (!isVisible())
        return;
    showReviews();
    showNextStage();
}

void CourseOverview::showNextStage()
{
    const std::optional<Technique> stage = ledger_.progress().nextStage();
    if (!stage) {
        next_->setCard(Card::saying(Card::Kind::Success, tr("The whole course is behind you"),
                                    {tr("Every stage stays open for practice.")}));
        return;
    }
    const StageProgress& progress = ledger_.progress()[*stage];
    Card card = Card::saying(Card::Kind::Plain, tr("Next: %1", "stage").arg(nameOf(*stage)),
                             {summaryOf(*stage)});
    card.primary = {progress.stepsDone() == 0 ? tr("Start") : tr("Continue"),
                    [this, stage] { emit stageRequested(*stage); }};
    card.aside = {tr("Take the placement test"), [this] { emit placementRequested(); }};
    if (chapterOf(*stage) == Chapter::Singles)
        card.links = {
            {tr("Never played? Start with the rules"), [this] { emit firstMovesRequested(); }}};
    next_->setCard(std::move(card));
}

void CourseOverview::showReviews()
{
    constexpr std::size_t mostNamed = 3;
    const std::vector<Technique> due = skills_.due();
    Card card = Card::saying(
        Card::Kind::Plain, tr("Due for review"),
        {tr("Nothing is due. A technique that gave you trouble comes back here after a while.")});
    if (!due.empty()) {
        card.paragraphs.clear();
        card.corner = QString::number(due.size());
        for (const Technique technique : std::span(due).first(std::min(due.size(), mostNamed)))
            card.links.push_back(
                {nameOf(technique), [this, technique] { emit practiceRequested(technique); }});
        card.primary = {tr("Review"), card.links.front().run};
    }
    card.aside = {tr("A puzzle for me"), [this] { emit matchRequested(); }};
    reviews_->setCard(std::move(card));
}

} // namespace nonet
