#include "ui/skills/matchmaker.h"

#include "core/explain/names.h"
#include "core/skill/match.h"
#include "ui/desk/card_host.h"
#include "ui/desk/game_session.h"
#include "ui/skills/skill_keeper.h"

#include <QRandomGenerator>

namespace nonet {

Matchmaker::Matchmaker(const WindowContext& app, SkillKeeper& keeper) : app_(app), keeper_(keeper)
{
    const auto giveUp = [this] {
        job_.cancel();
        if (const std::unique_ptr<QObject> wish = std::move(wish_))
            app_.cards.close(wish.get());
    };
    connect(&app.session, &GameSession::superseded, this, giveUp);
    connect(&app.cards, &CardHost::closed, this, [this, giveUp](const QObject* owner) {
        if (wish_ && owner == wish_.get())
            giveUp();
    });
}

void Matchmaker::deal()
{
    beginWaiting();
    keeper_.whenReady(*wish_, [this] { make(keeper_.skills().edge()); });
}

void Matchmaker::dealFor(Technique technique)
{
    beginWaiting();
    make(technique);
}

void Matchmaker::beginWaiting()
{
    app_.session.supersede();
    wish_ = std::make_unique<QObject>();
    Card card = Card::saying(Card::Kind::Busy, tr("Making your puzzle"),
                             {tr("You can play on while you wait.")});
    card.outlivesMoves = true;
    app_.cards.showBusy(std::move(card), wish_.get());
}

void Matchmaker::make(Technique technique)
{
    const auto work =
        [technique, seed = QRandomGenerator::global()->generate64()](const Job::Context& context) {
            return matchFor(technique, seed, context.stop());
        };
    job_.start(work, [this](std::optional<Match> match) {
        if (match)
            handOver(std::move(*match));
    });
}

void Matchmaker::handOver(Match match)
{
    app_.session.put({.record = {std::move(match.puzzle), {.level = match.level}}});
    Card card = Card::saying(Card::Kind::Plain, tr("A puzzle for you"),
                             {tr("It is at the level that you are working on.")});
    if (const std::optional<Technique> technique = match.technique) {
        const bool isNew = keeper_.skills().of(*technique).mastery == Mastery::Unseen;
        card = Card::saying(
            Card::Kind::Plain, card.title,
            {isNew
                 ? tr("It needs a technique that Nonet has not seen you use yet: %1.")
                       .arg(nameOf(*technique))
                 : tr("It needs a technique that you are working on: %1.").arg(nameOf(*technique)),
             summaryOf(*technique)});
        card.aside = Card::Action{tr("Learn this technique"),
                                  [this, technique] { emit lessonRequested(*technique); }};
    }
    app_.cards.show(std::move(card));
}

} // namespace nonet
