#pragma once

#include "core/play/obstacle.h"
#include "ui/board/keys.h"

#include <QDeadlineTimer>
#include <QObject>

#include <functional>

namespace nonet {

class Document;
class Settings;

/// Turns keys, the keypad and taps on the board into moves, in the way that the player prefers.
class Pen : public QObject {
    Q_OBJECT

public:
    Pen(Document& document, const Settings& settings);

    /// When the digit comes first: the one that a tap writes, or noDigit.
    Digit held() const { return held_; }

    /// Whether the key would complete a number of two figures.
    bool completesNumber(DigitKey key) const;
    void type(DigitKey key);
    /// A key of the keypad.
    void press(Digit digit);
    /// The selection has been clicked or touched. False if that means nothing.
    bool tap();
    void putDown() { hold(noDigit); }

    /// Takes a digit key. `amends` is set for the second figure of
    /// a number, which takes the place of the first.
    using Borrower = std::function<void(DigitKey key, bool amends)>;
    /// Until it is lent to nobody, keys without Ctrl or Shift go there, and so do colours.
    void lendTo(Borrower borrower);

signals:
    void heldChanged();
    /// A key or a tap has done nothing, for a reason that the player may not see.
    void refused(nonet::Obstacle obstacle);

private:
    /// A key that may yet turn out to be the tens of a number.
    struct FirstFigure {
        DigitKey key;
        bool madeMove = false;
        QDeadlineTimer deadline;
    };

    bool takesDigitFirst() const;
    bool fits(Digit digit, std::optional<Layer> layer) const;
    void hold(Digit digit);
    /// `noDigit` clears. False if nothing changes.
    bool write(Digit digit, Layer layer, bool valuesToggle = false);

    Document& document_;
    const Settings& settings_;
    Digit held_ = noDigit;
    std::optional<FirstFigure> first_;
    Borrower borrower_;
};

} // namespace nonet
