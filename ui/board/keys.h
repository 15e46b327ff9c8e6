#pragma once

#include "core/play/move.h"

class QKeyEvent;

namespace nonet {

struct DigitKey {
    /// noDigit for 0, which clears.
    Digit digit = noDigit;
    /// What the modifiers ask for; without any, the mode in use decides.
    std::optional<Layer> layer;
    bool operator==(const DigitKey&) const = default;
};

/// The digit that a key stands for on a board of this size, whatever the keyboard's layout.
std::optional<DigitKey> digitKeyOf(const QKeyEvent& event, int size);
/// The step that an arrow key stands for.
std::optional<Location> directionOf(const QKeyEvent& event);
/// Return, or the number pad's Enter.
bool isEnterKey(const QKeyEvent& event);

} // namespace nonet
