#include "ui/window/appraiser.h"

#include "core/explain/board_words.h"
#include "core/explain/hints/report.h"
#include "core/logic/path.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"

namespace nonet {

Appraiser::Appraiser(const WindowContext& app) : app_(app)
{
    connect(&app.document, &Document::replaced, this, &Appraiser::grade);
    connect(&app.cards, &CardHost::closed, this, [this](const QObject* owner) {
        if (owner == this)
            reporting_.cancel();
    });
    grade();
}

void Appraiser::grade()
{
    grading_.cancel();
    reporting_.cancel();
    app_.cards.close(this);
    if (app_.document.game().record().details.level || app_.document.game().shape().asDrawn())
        return;

    using Grade = std::pair<std::optional<Solvability>, std::optional<Level>>;
    const auto work = [puzzle = app_.document.game().puzzle()](const Job::Context& context) {
        const std::optional<Solvability> solvability = solvabilityOf(puzzle, context.stop());
        return solvability == Solvability::One ? Grade(solvability, levelOf(puzzle, context.stop()))
                                               : Grade(solvability, {});
    };
    curfew_.start();
    grading_.start(work, [this](const Grade& grade) {
        const auto [solvability, level] = grade;
        if (level) {
            app_.document.setLevel(*level);
            return;
        }
        // The player may already have asked for something, which says the same.
        if (app_.cards.card() || app_.document.isFinished())
            return;
        Card card{
            .title = tr("About this puzzle"),
            .paragraphs = {{BoardWords::solvability(app_.document.game().puzzle(), *solvability)}}};
        if (solvability != Solvability::OneWhenLoose) {
            card.kind = Card::Kind::Warning;
            card.primary = Card::Action{solvability == Solvability::None ? tr("Find the typo")
                                                                         : tr("Show where"),
                                        [this] { emit proofreadRequested(); }};
        }
        app_.cards.show(std::move(card), this);
    });
}

void Appraiser::showReport()
{
    const QString title = tr("About this puzzle");
    Card busy = Card::saying(Card::Kind::Busy, title, {tr("Working through the puzzle.")});
    busy.outlivesMoves = true;
    app_.cards.showBusy(std::move(busy), this);
    const auto work =
        [puzzle = app_.document.puzzleInSight(), details = app_.document.game().record().details](
            const Job::Context& context) { return reportOn(puzzle, details, context.stop()); };
    reporting_.start(work, [this, title](std::vector<Paragraph> report) {
        app_.cards.show({.title = title, .paragraphs = std::move(report), .outlivesMoves = true},
                        this);
    });
}

} // namespace nonet
