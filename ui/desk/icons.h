#pragma once

#include <QIcon>

class QPainter;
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
    Notes,
    Tick,
    Calendar,
    Plus,
    Folder,
    Pointer,
    ColouredNote,
    StrongLink,
    WeakLink,
    FreeLine,
    Wipe
};

void paintIcon(QPainter& painter, const QRectF& area, Icon icon, const QColor& ink);
/// Drawn when needed, in the colours of the theme then in use.
QIcon makeIcon(Icon icon);
/// `name` is its tool tip, and what a screen reader calls it.
QPushButton* makeIconButton(Icon icon, const QString& name);

} // namespace nonet
