#include "ui/course/first_moves_guide.h"

#include "core/course/words/objection.h"
#include "ui/course/bench.h"
#include "ui/course/page_card.h"

namespace nonet {

FirstMovesGuide::FirstMovesGuide(Bench& bench) : bench_(bench)
{
    connect(&bench, &Bench::moved, this, &FirstMovesGuide::judgeBoard);
}

void FirstMovesGuide::start()
{
    moves_.emplace();
    bench_.setUp(moves_->task(), Bench::Tools::DigitsOnly);
    bench_.select(*moves_->askedCell());
    guide();
}

void FirstMovesGuide::judgeBoard()
{
    if (!moves_ || isUntouched(moves_->task(), bench_.cells()))
        return;
    std::optional<Candidate> wrong;
    for (const Attempt attempt : attemptsOn(moves_->task(), bench_.cells())) {
        if (!moves_->place(attempt.candidate))
            wrong = attempt.candidate;
    }
    bench_.showEntries(moves_->task().position.values());
    if (wrong) {
        object(*wrong);
        return;
    }
    guide();
    if (moves_->isOver()) {
        bench_.celebrate();
        emit finished();
    }
}

void FirstMovesGuide::guide()
{
    Card card = cardOf(moves_->title(), moves_->page());
    if (moves_->isOver()) {
        card.kind = Card::Kind::Success;
        card.primary = {tr("Play a 6×6 game"), [this] { emit gameRequested(6); }};
        card.links = {{tr("Go straight to 9×9"), [this] { emit gameRequested(9); }}};
    } else if (!moves_->askedCell()) {
        card.primary = {tr("Hint"), [this] { showEasiest(); }};
    }
    bench_.say(std::move(card));
}

void FirstMovesGuide::object(Candidate wrong)
{
    Card card =
        cardOf(tr("Not this one"),
               objectionTo({Attempt::Kind::Places, wrong}, moves_->task(), Notation::Words).page);
    card.kind = Card::Kind::Warning;
    card.paragraphs.push_back({Sentence::plain(tr("No harm done. Just enter another digit."))});
    card.primary = {tr("Try again"), [this] { guide(); }};
    bench_.say(std::move(card));
}

void FirstMovesGuide::showEasiest()
{
    Explanation explanation = explain(moves_->easiestStep(), moves_->task().position);
    bench_.say(cardOf(moves_->title(), std::move(explanation.pages.back())));
}

} // namespace nonet
