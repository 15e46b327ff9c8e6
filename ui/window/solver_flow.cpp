#include "ui/window/solver_flow.h"

#include "core/explain/board_words.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/settings.h"

namespace nonet {

void SolverFlow::solve()
{
    app_.cards.showBusy(
        Card::saying(Card::Kind::Busy, tr("Solving"), {tr("Searching for the solution.")}), this);
    job_.start([game = app_.document.game(), habit = app_.settings.preferences().noteHabit](
                   const Job::Context& context) { return diagnose(game, context.stop(), habit); },
               [this](const std::optional<Diagnosis>& diagnosis) { finish(*diagnosis); });
}

void SolverFlow::finish(const Diagnosis& diagnosis)
{
    Document& document = app_.document;
    const Sentence verdict =
        BoardWords::solvability(document.game().puzzle(), diagnosis.solvability);
    if (!hasSolution(diagnosis.solvability)) {
        app_.cards.show(
            {.kind = Card::Kind::Warning, .title = tr("No solution"), .paragraphs = {{verdict}}},
            this);
        return;
    }
    app_.cards.close(this);
    if (!document.play(moves::Solve{diagnosis.solution}))
        return;
    document.countAssist();

    // The card for a finished game is up by now; this adds what only the solver knows.
    Card card = app_.cards.card().value_or(Card());
    if (!isSettled(diagnosis.solvability))
        card.paragraphs.insert(card.paragraphs.begin(), {verdict});
    if (const auto wrong =
            std::ranges::count(diagnosis.mistakes, Mistake::Kind::Value, &Mistake::kind);
        wrong > 0)
        card.paragraphs.push_back({Sentence::plain(
            tr("The solution replaces %n of your entries.", nullptr, static_cast<int>(wrong)))});
    app_.cards.show(std::move(card));
}

} // namespace nonet
