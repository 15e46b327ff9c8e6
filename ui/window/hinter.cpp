#include "ui/window/hinter.h"

#include "core/recognise/sight.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/settings.h"
#include "ui/desk/walkthrough.h"

#include <QScopedValueRollback>

#include <tuple>

namespace nonet {
namespace {

/// The preferences that a hint's steps and words depend on.
auto bearingOnHints(const Preferences& preferences)
{
    return std::tuple(preferences.language, preferences.largeValues, preferences.expertNotation,
                      preferences.automaticNotes, preferences.noteHabit);
}

} // namespace

Hinter::Hinter(const WindowContext& app) : app_(app)
{
    // Not after every key: a player who is typing does not want a hint yet.
    lull_.setSingleShot(true);
    lull_.setInterval(std::chrono::milliseconds(250));
    lull_.start();
    connect(&lull_, &QTimer::timeout, this, [this] {
        if (!worksAhead_)
            return;
        prepare();
        curfew_.start();
    });
    connect(&app.document, &Document::replaced, this, [this] {
        shown_.clear();
        worksAhead_ = true;
    });
    connect(&app.document, &Document::boardChanged, this, &Hinter::followBoard);
    connect(&app.settings, &Settings::preferencesChanged, this,
            [this, last = bearingOnHints(app.settings.preferences())]() mutable {
                const auto now = bearingOnHints(app_.settings.preferences());
                if (std::exchange(last, now) != now)
                    followBoard();
            });
    connect(&app.cards, &CardHost::closed, this, &Hinter::followClosing);
}

void Hinter::press()
{
    if (isWaiting_)
        return;
    isRetelling_ = false;
    if (app_.cards.isShowing(this)) {
        CardHost::run(app_.cards.card()->primary);
    } else if (script_) {
        begin();
    } else {
        isWaiting_ = true;
        curfew_.lift();
        if (!job_.isRunning())
            prepare();
        showProgress();
    }
}

void Hinter::followBoard()
{
    if (isMoving_)
        return;
    job_.cancel();
    script_.reset();
    isWaiting_ = false;
    app_.cards.close(this);
    // What was explained in a position that has been taken back may not follow in this one.
    const Game& game = app_.document.game();
    std::erase_if(shown_, [&](const Shown& shown) {
        return game.endsWith<moves::Restart>() || shown.movesPlayed > game.movesPlayed();
    });
    lull_.start();
}

void Hinter::followClosing(const QObject* owner)
{
    if (owner != this || isMoving_)
        return;
    walk_.reset();
    script_.reset();
    if (std::exchange(isWaiting_, false))
        job_.cancel();
    else
        lull_.start();
}

void Hinter::prepare(bool digitOnly)
{
    lull_.stop();
    trying_.reset();
    HintOptions options{.notation = app_.settings.preferences().notation(),
                        .automaticNotes = app_.settings.preferences().automaticNotes,
                        .noteHabit = app_.settings.preferences().noteHabit,
                        .digitOnly = digitOnly};
    for (const Shown& shown : shown_)
        options.shown.insert(options.shown.end(), shown.removed.begin(), shown.removed.end());

    const auto work = [this, options,
                       game = app_.document.game()](const Job::Context& context) mutable {
        options.search.stop = context.stop();
        options.search.onTrying = [&, hardest = Technique::FullHouse](Technique technique) mutable {
            if (technique <= hardest)
                return;
            hardest = technique;
            context.post([this, technique] {
                trying_ = technique;
                showProgress();
            });
        };
        return scriptHint(game, options);
    };
    job_.start(work, [this](std::optional<HintScript> script) {
        script_ = std::move(script);
        if (std::exchange(isWaiting_, false) && script_)
            begin();
    });
}

void Hinter::showProgress()
{
    if (!isWaiting_)
        return;
    Card card =
        Card::saying(Card::Kind::Busy, tr("Looking for a hint"),
                     {trying_ ? tr("This is a hard position. Now trying: %1.").arg(nameOf(*trying_))
                              : tr("Checking the position.")});
    if (trying_)
        card.aside = Card::Action{tr("Just give me a digit"), [this] { prepare(true); }};
    app_.cards.showBusy(std::move(card), this);
}

void Hinter::begin()
{
    if (!std::exchange(isRetelling_, false) && script_->steps.front().move)
        app_.document.countAssist();
    stepsAgreed_ = 0;
    approachStep(0);
}

void Hinter::approachStep(int index)
{
    stepIndex_ = index;
    const std::optional<LongWay> way = script_->shortcut && index >= stepsAgreed_
        ? longWayThrough(std::span(script_->steps).subspan(index))
        : std::nullopt;
    if (way)
        showLongWay(index, *way);
    else
        showStep(index);
}

void Hinter::showLongWay(int index, const LongWay& way)
{
    const auto read = [this, index](const QString& label, int count) {
        return Card::Action{label, [this, index, count] {
                                stepsAgreed_ = index + count;
                                showStep(index);
                            }};
    };
    Card card = cardOf(std::make_shared<Walk>(std::vector{way.notice}), {});
    card.primary = Card::Action{tr("Show the digit"), [this] { takeShortcut(); }};
    if (way.readableSteps > 0)
        card.links.push_back(read(tr("Read the first part"), way.readableSteps));
    card.links.push_back(
        read(tr("Read all the reasoning"), static_cast<int>(script_->steps.size()) - index));
    if (index == 0)
        askAboutNotes(card);
    app_.cards.show(std::move(card), this);
}

void Hinter::takeShortcut()
{
    const HintStep& step = *script_->shortcut;
    Card card = cardOf(std::make_shared<Walk>(step.slides), {});
    card.primary = Card::Action{step.moveLabel, [this] { finishWith(*script_->shortcut->move); }};
    card.back = Card::Action{tr("Back"), [this] { approachStep(stepIndex_); }};
    app_.cards.show(std::move(card), this);
}

void Hinter::showStep(int index)
{
    stepIndex_ = index;
    hasShownStep_ = false;
    walk_ = std::make_shared<Walk>(script_->steps[index].slides);
    showSlide();
}

void Hinter::showSlide()
{
    const HintStep& step = script_->steps[stepIndex_];
    Card card = cardOf(walk_, [this] { showSlide(); });
    if (script_->steps.size() > 1)
        card.corner = tr("Step %1 of %2").arg(stepIndex_ + 1).arg(script_->steps.size());
    // Within a long explanation, how far along it is matters more than which step it belongs to.
    // The nudge is no page, nor is what a mistake's reason is led up to with.
    const int before = step.namingSlide.value_or(0) + 1;
    const int page = walk_->pageNumber() - before;
    if (const int pages = walk_->pageCount() - before; pages > 3 && page > 1)
        card.corner = tr("Page %1 of %2").arg(page).arg(pages);
    if (const std::optional<Technique> technique = walk_->slide().technique)
        card.aside = Card::Action{tr("Learn this technique"),
                                  [this, technique] { emit lessonRequested(*technique); }};
    if (card.primary && walk_->index() == 0)
        card.primary->label = tr("Show me");
    if (step.namingSlide && walk_->index() >= *step.namingSlide && !walk_->atEnd())
        offerMending(card, step);
    if (const int count = script_->movesSinceCorrect; count > 0 && !walk_->isInBranch()) {
        card.links.push_back({tr("Go back to the last correct position"),
                              [this, count] { app_.document.undo(count); }});
    }
    if (stepIndex_ == 0 && walk_->index() == 0 && !script_->shortcut)
        askAboutNotes(card);
    if (!walk_->slide().technique && !step.namingSlide && canBeTold(app_.document.game().shape()))
        card.links.push_back(
            {tr("Say what the drawings mean…"), [this] { emit tellingRequested(); }});
    if (walk_->atEnd() && step.move) {
        card.primary = Card::Action{step.moveLabel, [this] { makeMove(); }};
        const auto* hint = std::get_if<moves::Hint>(&*step.move);
        if (hint && !std::exchange(hasShownStep_, true))
            shown_.push_back({app_.document.game().movesPlayed(), hint->removed});
    }
    app_.cards.show(std::move(card), this);
}

void Hinter::offerMending(Card& card, const HintStep& step)
{
    Card::Action lesser{step.moveLabel, [this] { makeMove(); }};
    if (walk_->index() == *step.namingSlide) {
        card.primary->label = tr("Show why");
        if (step.isReasonTooLong)
            std::swap(*card.primary, lesser);
        card.links.insert(card.links.begin(), std::move(lesser));
    } else if (const auto lesson = std::exchange(card.aside, std::move(lesser))) {
        // In the footer, the move cannot scroll out of sight.
        card.links.push_back(*lesson);
    }
}

void Hinter::askAboutNotes(Card& card)
{
    if (script_->noteDoubt == NoteDoubt::None)
        return;
    const NoteHabit habit = app_.settings.preferences().noteHabit;
    card.paragraphs.push_back({noteRemark(script_->noteDoubt, habit)});
    const auto offer = [&](const QString& label, NoteHabit other) {
        card.links.push_back({label, [this, other] { adoptHabit(other); }});
    };
    if (habit != NoteHabit::Judged) {
        offer(tr("Let Nonet judge my notes"), NoteHabit::Judged);
        return;
    }
    offer(tr("My notes are only reminders"), NoteHabit::Reminders);
    offer(tr("My notes list every possible digit"), NoteHabit::Complete);
}

void Hinter::adoptHabit(NoteHabit habit)
{
    app_.settings.prefer(&Preferences::noteHabit, habit);
    press();
    isRetelling_ = true;
}

void Hinter::makeMove()
{
    const Move move = *script_->steps[stepIndex_].move;
    if (stepIndex_ + 1 == std::ssize(script_->steps)) {
        finishWith(move);
        return;
    }
    // The script foresaw this move, so it stays good.
    const QScopedValueRollback guard(isMoving_, true);
    app_.document.play(move);
    approachStep(stepIndex_ + 1);
}

void Hinter::finishWith(Move move)
{
    const auto* hint = std::get_if<moves::Hint>(&move);
    if (hint && !hint->placed.empty())
        app_.document.select(Selection::only(hint->placed.front().cell));
    app_.cards.close(this);
    app_.document.play(std::move(move));
}

} // namespace nonet
