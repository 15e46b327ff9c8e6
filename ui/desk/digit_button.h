#pragma once

#include "core/play/move.h"

#include <QPushButton>

namespace nonet {

/// A key of the keypad. It looks like what it would write, and tells how many are left to place.
class DigitButton : public QPushButton {
    Q_OBJECT

public:
    explicit DigitButton(Digit digit);

    /// Without a count, none is shown.
    void present(Layer layer, std::optional<int> remaining);
    /// On a colour, as the board has them.
    void setShowsPattern(bool shows);

    QSize minimumSizeHint() const override { return {24, 24}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCount(QPainter& painter) const;

    Digit digit_;
    Layer layer_ = Layer::Value;
    std::optional<int> remaining_;
    bool showsPattern_ = false;
};

} // namespace nonet
