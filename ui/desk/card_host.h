#pragma once

#include "ui/desk/card.h"

#include <QObject>
#include <QTimer>

namespace nonet {

class Document;

/// Holds the one card that is showing. No box interrupts play: features speak through here.
class CardHost : public QObject {
    Q_OBJECT

public:
    explicit CardHost(const Document& document);

    const std::optional<Card>& card() const { return card_; }
    bool isShowing(const QObject* owner) const { return card_ && owner_ == owner; }

    void show(Card card, const QObject* owner = nullptr);
    /// Waits a moment first, so that quick work does not flash a card. Called again, it updates it.
    /// Closing the card is how the player cancels: listen to closed().
    void showBusy(Card card, const QObject* owner);
    void warn(const QString& title, const QString& message);
    void close();
    /// Closes the card, or withdraws a busy one that is yet to appear, if it is this owner's.
    void close(const QObject* owner);
    /// Closes the card, and withdraws any busy one.
    void clear();

    /// Runs one of the card's actions, which may replace the card.
    static void run(std::optional<Card::Action> action);

signals:
    void changed();
    /// The owner's card has gone, and no other of theirs has taken its place.
    void closed(const QObject* owner);

private:
    void replace(std::optional<Card> card, const QObject* owner);

    std::optional<Card> card_;
    const QObject* owner_ = nullptr;
    Card waiting_;
    const QObject* waitingOwner_ = nullptr;
    QTimer patience_;
};

} // namespace nonet
