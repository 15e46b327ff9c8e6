#include "ui/reasoning/reason_checker.h"

#include "core/explain/hints/walk.h"
#include "core/play/diagnosis.h"
#include "core/play/marking.h"
#include "core/reasoning/check_words.h"
#include "core/reasoning/eureka.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/settings.h"
#include "ui/desk/walkthrough.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nonet {
namespace {

std::vector<DrawnLink> linksOn(const Document& document)
{
    return linksInPlay(document.puzzleInSight(), document.game().board());
}

Card cardSaying(CheckWords::Answer answer)
{
    return {.title = std::move(answer.title),
            .paragraphs = std::move(answer.page.paragraphs),
            .marks = std::move(answer.page.marks),
            .needsLabels = true};
}

void walkThrough(const std::shared_ptr<Walk>& walk, const std::optional<Card::Action>& ending,
                 CardHost& cards, const QObject* owner)
{
    Card card = cardOf(walk, [=, &cards] { walkThrough(walk, ending, cards, owner); });
    if (walk->atEnd())
        card.primary = ending;
    cards.show(std::move(card), owner);
}

} // namespace

template <typename Work, typename CardOf>
void ReasonChecker::start(Work work, CardOf cardOf)
{
    struct Checked {
        Position position;
        bool hasMistakes = false;
        std::invoke_result_t<Work, const Position&, const std::stop_token&> check;
    };
    app_.cards.showBusy(
        Card::saying(Card::Kind::Busy, tr("Checking"), {tr("Working out what follows.")}), this);
    job_.start(
        [work, game = app_.document.game(), habit = app_.settings.preferences().noteHabit](
            const Job::Context& context) -> std::optional<Checked> {
            const std::optional<Diagnosis> diagnosis = diagnose(game, context.stop(), habit);
            if (!diagnosis || diagnosis->solvability == Solvability::None)
                return std::nullopt;
            const Position position = correctedPosition(game, *diagnosis);
            if (footingOf(position, *diagnosis, context.stop()) == Footing::DeadEnd)
                return std::nullopt;
            return Checked{position, !diagnosis->mistakes.empty(), work(position, context.stop())};
        },
        [this, cardOf](const std::optional<Checked>& checked) {
            if (!checked) {
                refuse(tr("This position has no solution, so nothing can be proved in it."));
                return;
            }
            Card card = std::invoke(cardOf, this, checked->check, checked->position);
            if (checked->hasMistakes)
                card.paragraphs.push_back(
                    {Sentence::plain(tr("The board has a mistake, which this check leaves out. A "
                                        "hint will show it."))});
            app_.document.countAssist();
            app_.cards.show(std::move(card), this);
        });
}

void ReasonChecker::check()
{
    job_.cancel();
    if (app_.document.selection().cells.count() > 1)
        checkCells();
    else if (hasLinks())
        checkLinks();
    else
        explainUse();
}

bool ReasonChecker::hasLinks() const { return !linksOn(app_.document).empty(); }

void ReasonChecker::explainUse()
{
    Card card =
        Card::saying(Card::Kind::Plain, tr("Check my reasoning"),
                     {tr("Select the cells of a pattern, or draw a chain of strong and weak links "
                         "between notes. Then ask again, and Nonet says what follows.")});
    if (!app_.settings.preferences().showsMarkingTools) {
        card.links.push_back({tr("Show the marking tools"), [this] {
                                  app_.cards.close(this);
                                  app_.settings.prefer(&Preferences::showsMarkingTools, true);
                              }});
    }
    app_.cards.show(std::move(card), this);
}

void ReasonChecker::checkLinks()
{
    const std::vector<DrawnLink> links = linksOn(app_.document);
    if (std::ssize(links) > mostLinksChecked) {
        refuse(tr("Nonet checks at most %n link(s) at a time.", nullptr, mostLinksChecked));
        return;
    }
    start([links](const Position& position,
                  const std::stop_token& stop) { return checkChain(position, links, stop); },
          &ReasonChecker::chainCard);
}

void ReasonChecker::checkCells()
{
    const CellSet cells = app_.document.selection().cells;
    const auto isEmpty = [&](Cell cell) {
        return app_.document.game().board()[cell].value == noDigit;
    };
    if (std::count_if(cells.begin(), cells.end(), isEmpty) > mostCellsChecked) {
        refuse(tr("Nonet checks at most %n empty cell(s) at a time.", nullptr, mostCellsChecked));
        return;
    }
    start([cells](const Position& position,
                  const std::stop_token& stop) { return checkPattern(position, cells, stop); },
          &ReasonChecker::patternCard);
}

Card ReasonChecker::chainCard(const ChainCheck& check, const Position& position)
{
    Card card = cardSaying(CheckWords::of(check, position, app_.settings.preferences().notation()));
    if (const LinkVerdict* fault = check.firstFault()) {
        const auto redraw = [this, link = fault->link](std::optional<LinkStrength> strength) {
            app_.document.play(moves::Link{link.from, link.to, strength});
            if (hasLinks())
                checkLinks();
        };
        card.kind = Card::Kind::Warning;
        if (fault->holdsAsWeak)
            card.links.push_back(
                {tr("Make it a weak link"), [redraw] { redraw(LinkStrength::Weak); }});
        card.links.push_back({tr("Remove this link"), [redraw] { redraw(std::nullopt); }});
    }
    offerToApply(card, check.upshot);
    if (const QString eureka = eurekaOf(check, position.shape()); !eureka.isEmpty()) {
        const auto copy = [this, eureka] {
            QGuiApplication::clipboard()->setText(eureka);
            const Paragraph copied{Sentence::plain(tr("Copied: %1").arg(eureka))};
            Card shown = *app_.cards.card();
            if (textOf(shown.paragraphs.back()) != textOf(copied))
                shown.paragraphs.push_back(copied);
            app_.cards.show(std::move(shown), this);
        };
        card.aside = Card::Action{tr("Copy as Eureka"), copy};
    }
    return card;
}

Card ReasonChecker::patternCard(const PatternCheck& check, const Position& position)
{
    const Notation notation = app_.settings.preferences().notation();
    Card card = cardSaying(CheckWords::of(check, position, notation));
    offerToApply(card, check.upshot);
    if (check.named) {
        Card ending;
        offerToApply(ending, {check.named->placed, check.named->removed});
        card.aside = Card::Action{
            tr("Show why"),
            [this, slides = slidesOf(*check.named, position, notation), apply = ending.primary] {
                walkThrough(std::make_shared<Walk>(slides), apply, app_.cards, this);
            }};
    }
    if (hasLinks())
        card.links.push_back({tr("Check my links instead"), [this] { checkLinks(); }});
    return card;
}

void ReasonChecker::offerToApply(Card& card, const Upshot& upshot)
{
    if (upshot.empty())
        return;
    card.kind = Card::Kind::Success;
    card.primary =
        Card::Action{tr("Apply"), [this, move = moves::Hint{upshot.placed, upshot.removed}] {
                         app_.document.play(move);
                     }};
}

void ReasonChecker::refuse(const QString& why)
{
    app_.cards.show(Card::saying(Card::Kind::Warning, tr("Not checked"), {why}), this);
}

} // namespace nonet
