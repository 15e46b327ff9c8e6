#include "ui/desk/card_host.h"

#include "ui/desk/document.h"

namespace nonet {

Card Card::saying(Kind kind, const QString& title, const QStringList& texts)
{
    Card card{.kind = kind, .title = title};
    for (const QString& text : texts)
        card.paragraphs.push_back({Sentence::plain(text)});
    return card;
}

CardHost::CardHost(const Document& document)
{
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(150));
    connect(&patience_, &QTimer::timeout, this,
            [this] { show(std::move(waiting_), waitingOwner_); });
    connect(&document, &Document::boardChanged, this, [this] {
        if (card_ && !card_->outlivesMoves)
            replace({}, nullptr);
    });
}

void CardHost::show(Card card, const QObject* owner)
{
    if (waitingOwner_ == owner)
        patience_.stop();
    replace(std::move(card), owner);
}

void CardHost::showBusy(Card card, const QObject* owner)
{
    card.kind = Card::Kind::Busy;
    card.primary = Card::Action{tr("Cancel"), [this] { close(); }};
    if (isShowing(owner) && card_->kind == Card::Kind::Busy) {
        show(std::move(card), owner);
        return;
    }
    waiting_ = std::move(card);
    if (std::exchange(waitingOwner_, owner) != owner || !patience_.isActive())
        patience_.start();
}

void CardHost::warn(const QString& title, const QString& message)
{
    Card card = Card::saying(Card::Kind::Warning, title, {message});
    // The player may be typing, and must still get to read it.
    card.outlivesMoves = true;
    show(std::move(card));
}

void CardHost::close()
{
    if (card_)
        replace({}, nullptr);
}

void CardHost::close(const QObject* owner)
{
    if (waitingOwner_ == owner)
        patience_.stop();
    if (isShowing(owner))
        close();
}

void CardHost::clear()
{
    patience_.stop();
    close();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the copy outlives the card that it came from
void CardHost::run(std::optional<Card::Action> action)
{
    if (action)
        action->run();
}

void CardHost::replace(std::optional<Card> card, const QObject* owner)
{
    card_ = std::move(card);
    const QObject* before = std::exchange(owner_, owner);
    emit changed();
    if (before && before != owner)
        emit closed(before);
}

} // namespace nonet
