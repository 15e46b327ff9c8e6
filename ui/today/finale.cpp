#include "ui/today/finale.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/store/daybook.h"
#include "core/store/game_store.h"
#include "core/today/finish_words.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/jobs/when_ready.h"
#include "ui/skills/skill_keeper.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nonet {

Finale::Finale(const WindowContext& app, SkillKeeper& skills) : app_(app), skills_(skills)
{
    // After the host has taken down the card of the position before.
    connect(&app.document, &Document::boardChanged, this, [this] {
        ++position_;
        remarks_.clear();
        nextLevel_.reset();
        isCopied_ = false;
        show();
    });
    connect(&app.document, &Document::finished, this, &Finale::lookBack);
}

void Finale::show()
{
    if (!app_.document.isFinished())
        return;
    Card card = verdict();
    for (const QString& remark : remarks_)
        card.paragraphs.push_back({Sentence::plain(remark)});
    if (nextLevel_) {
        //: %1 is the name of a level.
        card.links.push_back({tr("Try the level “%1”").arg(nameOf(*nextLevel_)),
                              [this, level = *nextLevel_] { emit nextLevelRequested(level); }});
    }
    if (isPlayersOwn()) {
        card.links.push_back({isCopied_ ? tr("Your result is copied") : tr("Copy your result"),
                              [this] { copyResult(); }});
    }
    card.primary = Card::Action{tr("Next game"), [this] { emit nextGameRequested(); }};
    card.aside = Card::Action{tr("Review"), [this] { emit reviewRequested(); }};
    emit aboutToShow(card);
    app_.cards.show(std::move(card), this);
}

bool Finale::isPlayersOwn() const
{
    return app_.document.isSolved() && !app_.document.game().endsWith<moves::Solve>();
}

Card Finale::verdict() const
{
    const Game& game = app_.document.game();
    const QString time = BoardWords::duration(app_.document.elapsed());
    if (!app_.document.isSolved()) {
        return Card::saying(
            Card::Kind::Plain, tr("Filled in"),
            {tr("You filled the board in %1, and broke no rule that Nonet checks.").arg(time),
             BoardWords::solvability(game.puzzle(), Solvability::Unknown).text()});
    }
    if (!isPlayersOwn()) {
        return Card::saying(Card::Kind::Plain, tr("Solved for you"),
                            {tr("Undo takes the solution off the board again.")});
    }
    return Card::saying(Card::Kind::Success, tr("Solved"),
                        {game.record().assists == 0
                             ? tr("You finished it in %1, all on your own.").arg(time)
                             : tr("You finished it in %1, with some help.").arg(time)});
}

void Finale::lookBack()
{
    if (!isPlayersOwn())
        return;
    app_.store.note(zoneEntry(app_.document.id(), QDateTime::currentDateTime()));
    // Both answers go onto the card together, so that it changes only once.
    const QFuture<std::vector<Finish>> finishes = app_.store.finishes();
    skills_.debrief(*this, [this, finishes, position = position_](const Debrief& debrief) {
        whenReady(finishes, *this, [this, debrief, position](std::vector<Finish> all) {
            if (position != position_)
                return;
            remarks_ = FinishWords::of(
                notableOf(app_.document.id(), std::move(all), QDateTime::currentDateTime()));
            if (!debrief.firsts.empty())
                remarks_.prepend(FinishWords::firstUnaidedUses(debrief.firsts));
            nextLevel_ = debrief.nextLevel;
            if (nextLevel_)
                remarks_ << tr("You are ready for the next level.");
            if (!remarks_.isEmpty() && app_.cards.isShowing(this))
                show();
        });
    });
}

void Finale::copyResult()
{
    QGuiApplication::clipboard()->setText(FinishWords::result(app_.document.record()));
    isCopied_ = true;
    show();
}

} // namespace nonet
