#include "ui/course/quiz.h"

#include "core/course/words/objection.h"
#include "core/course/words/question.h"
#include "ui/course/bench.h"
#include "ui/course/page_card.h"
#include "ui/desk/settings.h"
#include "ui/desk/walkthrough.h"

namespace nonet {

Quiz::Quiz(Bench& bench, const Settings& settings) : bench_(bench), settings_(settings)
{
    connect(&bench, &Bench::moved, this, &Quiz::judgeBoard);
}

void Quiz::ask(Terms terms)
{
    stop();
    terms_ = std::move(terms);
    bench_.clear();
    say(Card::saying(Card::Kind::Busy, nameOf(terms_.technique),
                     {tr("Looking for a position that needs this technique.")}));
    tasks_.ask(terms_.technique, [this](Task task) {
        task_ = std::make_shared<const Task>(std::move(task));
        slips_ = 0;
        clock_.start();
        bench_.setUp(*task_);
        pose();
    });
}

void Quiz::stop()
{
    isJudging_ = isPosing_ = false;
    task_.reset();
    tasks_.withdraw();
    objector_.cancel();
}

void Quiz::pose()
{
    isJudging_ = true;
    objector_.cancel();
    Card card = cardOf(nameOf(terms_.technique),
                       questionOf(*task_, terms_.aid, settings_.preferences().notation()));
    if (terms_.isTest) {
        card.aside = {tr("I don’t know this one"), [this] {
                          settle(Showing::Missed);
                          explainStep(0);
                      }};
    } else {
        card.primary = {terms_.aid == Aid::Pattern ? tr("Show me") : tr("Help me"),
                        [this] { giveMoreHelp(); }};
        card.aside = {tr("Another position"), terms_.askAnother};
    }
    say(std::move(card));
    isPosing_ = true;
}

void Quiz::giveMoreHelp()
{
    settle(Showing::Helped);
    if (std::exchange(terms_.aid, moreThan(terms_.aid)) == Aid::Pattern)
        explainStep(0);
    else
        pose();
}

void Quiz::judgeBoard()
{
    if (!isJudging_ || isUntouched(*task_, bench_.cells()))
        return;
    const std::vector<Attempt> attempts = attemptsOn(*task_, bench_.cells());
    if (!attempts.empty()) {
        const Attempt worst = std::ranges::max(
            attempts, {}, [this](Attempt each) { return judge(*task_, each).verdict; });
        const Judgement judgement = judge(*task_, worst);
        if (judgement.verdict == Judgement::Verdict::Follows) {
            praise(judgement.step);
            return;
        }
        object(worst, judgement.verdict == Judgement::Verdict::Wrong);
    }
    while (bench_.takeBack() && !isUntouched(*task_, bench_.cells())) {
    }
}

void Quiz::praise(std::size_t step)
{
    isJudging_ = false;
    objector_.cancel();
    const bool isSlow = isSlowFind(terms_.technique, std::chrono::milliseconds(clock_.elapsed()));
    settle(isSlow ? Showing::Slow : Showing::Unaided);
    Card card = Card::saying(Card::Kind::Success, tr("Right"),
                             {tr("Your move follows from this technique.")});
    card.marks = marksWithoutResult(task_->steps[step], task_->position);
    card.aside = {tr("Show why"), [this, step] { explainStep(step); }};
    terms_.leadOn(card);
    say(std::move(card));
}

void Quiz::object(Attempt attempt, bool isWrong)
{
    slips_ += isWrong ? 2 : 1;
    if (slips_ >= (terms_.isTest ? 3 : 2)) {
        settle(Showing::Missed);
        isJudging_ = !terms_.isTest;
    }
    const auto work = [attempt, task = task_,
                       notation = settings_.preferences().notation()](const Job::Context& context) {
        return objectionTo(attempt, *task, notation, context.stop()).page;
    };
    objector_.start(work, [this, isWrong](Page page) {
        Card card =
            cardOf(isWrong ? tr("Not this one") : tr("Not by this technique"), std::move(page));
        card.kind = Card::Kind::Warning;
        if (isJudging_)
            card.primary = {tr("Try again"), [this] { pose(); }};
        else
            terms_.leadOn(card);
        say(std::move(card));
    });
}

void Quiz::explainStep(std::size_t step)
{
    isJudging_ = false;
    objector_.cancel();
    bench_.takeAllBack();
    showSlide(std::make_shared<Walk>(
        slidesOf(task_->steps[step], task_->position, settings_.preferences().notation())));
}

void Quiz::showSlide(const std::shared_ptr<Walk>& walk)
{
    Card card = cardOf(walk, [this, walk] { showSlide(walk); });
    if (walk->atEnd())
        terms_.leadOn(card);
    say(std::move(card));
}

void Quiz::settle(Showing showing)
{
    if (const auto report = std::exchange(terms_.settle, nullptr))
        report(showing);
}

void Quiz::say(Card card)
{
    isPosing_ = false;
    card.corner = terms_.corner;
    bench_.say(std::move(card));
}

} // namespace nonet
