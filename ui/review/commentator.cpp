#include "ui/review/commentator.h"

#include "core/explain/review/summary_words.h"
#include "core/explain/review/turn_words.h"
#include "core/play/input.h"
#include "ui/desk/card_host.h"
#include "ui/desk/settings.h"
#include "ui/desk/walkthrough.h"
#include "ui/dialogs/step_viewer.h"

namespace nonet {

Commentator::Commentator(std::shared_ptr<const Review> review, StepViewer& viewer,
                         const Preferences& preferences)
    : review_(std::move(review)), viewer_(viewer), preferences_(preferences)
{
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(150));
    connect(&patience_, &QTimer::timeout, this, &Commentator::showBusy);
}

void Commentator::show(int stop)
{
    job_.cancel();
    patience_.stop();
    stop_ = stop;

    if (stop > review_->history.size()) {
        present(review_->history.size(), summaryCard());
        return;
    }
    const Moment* moment = review_->momentAt(stop);
    Card card = moment ? momentCard(*moment) : overviewCard();
    card.marks = markTurn(*review_, stop);
    present(stop, std::move(card));
}

void Commentator::proceed() { CardHost::run(primary_); }

Card Commentator::overviewCard()
{
    Card card{.title = tr("Your game"), .paragraphs = overviewOf(*review_), .primary = goOn()};
    if (!review_->moments.empty() && stop_ < review_->moments.back().turn)
        card.aside = {tr("Skip to the summary"), [this] { emit summaryRequested(); }};
    return card;
}

Card Commentator::momentCard(const Moment& moment)
{
    Card card{.title = titleOf(moment),
              .corner = tr("Moment %1 of %2")
                            .arg(&moment - review_->moments.data() + 1)
                            .arg(review_->moments.size()),
              .paragraphs = storyOf(*review_, moment, preferences_.notation())};
    card.primary = {tr("Show the step"), [&] { explain(slidesOfWayOn, moment, moment.turn - 1); }};
    if (moment.isWrong())
        card.aside = {tr("Why is it wrong?"),
                      [&] { explain(slidesOfRefutation, moment, moment.turn); }};
    return card;
}

Card Commentator::summaryCard()
{
    Card card{.title = tr("Summary"), .paragraphs = summaryOf(*review_)};
    if (review_->advice) {
        const Technique technique = review_->advice->technique;
        card.primary = {tr("Practise it"),
                        [this, technique] { emit practiceRequested(technique); }};
        card.aside = learn(technique);
    }
    return card;
}

void Commentator::explain(Explainer explainer, const Moment& moment, int turns)
{
    patience_.start();
    job_.start(
        [explainer, review = review_, moment,
         notation = preferences_.notation()](const Job::Context& context) {
            return explainer(*review, moment, notation, context.stop());
        },
        [this, turns](std::vector<Slide> slides) {
            patience_.stop();
            showSlide(std::make_shared<Walk>(std::move(slides)), turns);
        });
}

void Commentator::showSlide(const std::shared_ptr<Walk>& walk, int turns)
{
    Card card = cardOf(walk, [this, walk, turns] { showSlide(walk, turns); });
    if (walk->pageCount() > 1)
        card.corner = tr("%1 of %2").arg(walk->pageNumber()).arg(walk->pageCount());
    if (!card.primary)
        card.primary = goOn();
    if (!card.back)
        card.back = goBack(tr("Back"));
    if (const std::optional<Technique> technique = walk->slide().technique)
        card.aside = learn(*technique);
    present(turns, std::move(card));
}

void Commentator::showBusy()
{
    Card card = Card::saying(Card::Kind::Busy, tr("Searching…"),
                             {tr("This is a hard spot, and needs a long search.")});
    card.primary = goBack(tr("Cancel"));
    card.marks = markTurn(*review_, stop_);
    present(stop_, std::move(card));
}

void Commentator::present(int turns, Card card)
{
    primary_ = card.primary;
    const History& history = review_->history;
    Scene scene{.puzzle = history.puzzle(),
                .board = history.boardAfter(turns),
                .wrong = review_->standings[turns].wrongEntries};
    if (preferences_.automaticNotes)
        scene.board = withAutomaticNotes(scene.puzzle, std::move(scene.board));
    viewer_.show(std::move(scene), std::move(card));
}

Card::Action Commentator::goOn()
{
    const std::vector<Moment>& moments = review_->moments;
    QString label = tr("Summary");
    if (!moments.empty() && stop_ < moments.back().turn)
        label = stop_ < moments.front().turn ? tr("First moment") : tr("Next moment");
    return {label, [this] { emit nextMomentRequested(); }};
}

Card::Action Commentator::goBack(const QString& label)
{
    return {label, [this] { show(stop_); }};
}

Card::Action Commentator::learn(Technique technique)
{
    return {tr("Learn this technique"), [this, technique] { emit lessonRequested(technique); }};
}

} // namespace nonet
