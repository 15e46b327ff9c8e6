#include "ui/exchange/setter/path_page.h"

#include "core/setting/setting_words.h"
#include "ui/desk/card_view.h"
#include "ui/desk/game_board.h"
#include "ui/desk/walkthrough.h"
#include "ui/exchange/entry/draft_document.h"
#include "ui/exchange/setter/effort_chart.h"

#include <QBoxLayout>

namespace nonet {

PathPage::PathPage(const DraftDocument& document)
    : document_(document), chart_(new EffortChart), card_(new CardView)
{
    card_->setObjectName("path");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(chart_);
    layout->addWidget(card_, 1);
    connect(chart_, &QSlider::valueChanged, this,
            [this](int step) { step == 0 ? showOverview() : showStep(step - 1); });
    connect(card_, &CardView::pointedAt, this, &PathPage::pointedAt);
    connect(&document, &DraftDocument::touched, this, &PathPage::leaveStep);
}

void PathPage::present(const Assessment* assessment)
{
    const std::shared_ptr<const Journey> journey = assessment ? assessment->journey : nullptr;
    if (journey && journey == journey_)
        return;
    journey_ = journey;
    puzzle_ = document_.puzzle();
    chart_->setJourney(journey);
    chart_->setVisible(journey != nullptr);
    if (journey) {
        showOverview();
    } else if (assessment && assessment->count.isUnique()) {
        card_->setCard(Card::saying(Card::Kind::Busy, tr("Solving it step by step…"), {}));
    } else {
        QStringList texts{tr("There is a solve path once the puzzle has exactly one solution.")};
        if (assessment && assessment->isFinal)
            texts << SettingWords::count(assessment->count);
        card_->setCard(Card::saying(Card::Kind::Plain, tr("No path yet"), texts));
    }
}

void PathPage::leaveStep() { chart_->setValue(0); }

void PathPage::showOverview()
{
    job_.cancel();
    if (std::exchange(scene_, std::nullopt))
        emit sceneChanged();
    if (!journey_)
        return;
    QStringList texts{SettingWords::level(*journey_), SettingWords::wayIn(puzzle_, *journey_),
                      SettingWords::hardestStep(puzzle_, *journey_)};
    texts.removeAll(QString());
    Card card = Card::saying(Card::Kind::Plain, nameOf(journey_->level), texts);
    if (journey_->firstDigit)
        card.aside = {tr("The way in"), [this] { chart_->setValue(1); }};
    if (const std::optional<int> hardest = journey_->hardest)
        card.primary = {tr("Hardest step"), [this, hardest] { chart_->setValue(*hardest + 1); }};
    card_->setCard(std::move(card));
}

void PathPage::showStep(int leg)
{
    // The card still speaks of a puzzle that has just been changed.
    if (!journey_ || puzzle_ != document_.puzzle())
        return;
    chart_->setAccessibleDescription(SettingWords::leg(puzzle_, *journey_, leg));
    job_.start(
        [puzzle = puzzle_, journey = journey_, leg](const Job::Context& context) {
            const Position position = positionBefore(puzzle, *journey, leg);
            return std::pair(
                slidesOf(journey->legs[leg].step, position, Notation::Words, false, context.stop()),
                Scene::of(position));
        },
        [this](std::pair<std::vector<Slide>, Scene>&& step) {
            showSlide(std::make_shared<Walk>(std::move(step.first)), step.second);
        });
}

void PathPage::showSlide(const std::shared_ptr<Walk>& walk, const Scene& before)
{
    Card card = cardOf(walk, [this, walk, before] { showSlide(walk, before); });
    const int step = chart_->value();
    card.corner = tr("Step %1 of %2").arg(step).arg(chart_->maximum());
    if (walk->atEnd() && step < chart_->maximum())
        card.primary = {tr("Next step"), [this, step] { chart_->setValue(step + 1); }};
    card.aside = {tr("Overview"), [this] { leaveStep(); }};
    scene_ = before;
    illustrate(*scene_, card);
    card_->setCard(std::move(card));
    emit sceneChanged();
}

} // namespace nonet
