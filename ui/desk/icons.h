#pragma once

#include <QIcon>

class QPushButton;

namespace nonet {

enum class Icon : std::uint8_t {
    Pause,
    Play,
    Close,
    Back,
    Forward,
    Flag,
    FlagPlanted,
    ToStart,
    Undo,
    Redo,
    Erase,
    Pointer,
    ColouredNote,
    StrongLink,
    WeakLink,
    FreeLine,
    Wipe
};

/// Drawn when needed, in the colours of the theme then in use.
QIcon makeIcon(Icon icon);
/// `name` is its tool tip, and what a screen reader calls it.
QPushButton* makeIconButton(Icon icon, const QString& name);

} // namespace nonet
