#pragma once

#include <QEvent>
#include <QObject>

class QWidget;

namespace nonet {

class CardHost;
class Document;

/// Stops the clock while the player is not at the board: the window is out of sight, or one of its
/// dialogs has their attention. A dialog that they leave open and play on beside does not stop it.
class Presence : public QObject {
public:
    /// It belongs to the window.
    Presence(QWidget& window, Document& document, const CardHost& cards);

    /// Until the player first touches the board, the clock also waits while this one has the card.
    void waitFor(const QObject& greeter) { greeter_ = &greeter; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(const QObject& watched, QEvent::Type type);
    void tellDocument();
    bool isOurDialog(const QWidget& widget) const;
    bool isInDialog() const;

    QWidget& window_;
    Document& document_;
    const CardHost& cards_;
    const QObject* greeter_ = nullptr;
    bool hasTouchedBoard_ = false;
    bool isOutOfSight_ = false;
    /// The player last turned to a dialog, and not to the window.
    bool hasTurnedToDialog_ = false;
};

} // namespace nonet
