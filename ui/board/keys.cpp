#include "ui/board/keys.h"

#include <QKeyEvent>

namespace nonet {
namespace {

// Scan codes name a key by its place. key() cannot: with Shift a US 1 is "!", on AZERTY it is "&"
// without, and a shifted number pad sends End. These are Linux's codes; Windows uses the same
// ones, and X11 and Wayland add 8. macOS has none, and goes by key() alone.
constexpr std::array<quint32, 10> topRowCodes{11, 2, 3, 4, 5, 6, 7, 8, 9, 10};
constexpr std::array<quint32, 10> numberPadCodes{82, 79, 80, 81, 75, 76, 77, 71, 72, 73};
constexpr std::array<quint32, 16> letterCodes{30, 48, 46, 32, 18, 33, 34, 35,
                                              23, 36, 37, 38, 50, 49, 24, 25};
#if defined(Q_OS_WIN)
constexpr quint32 scanCodeOffset = 0;
#else
constexpr quint32 scanCodeOffset = 8;
#endif

std::optional<int> placeIn(std::span<const quint32> codes, const QKeyEvent& event)
{
    const auto found = std::ranges::find(codes, event.nativeScanCode() - scanCodeOffset);
    return found == codes.end() ? std::nullopt : std::optional<int>(found - codes.begin());
}

std::optional<int> numberOf(const QKeyEvent& event)
{
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9)
        return event.key() - Qt::Key_0;
    return placeIn(event.modifiers() & Qt::KeypadModifier ? numberPadCodes : topRowCodes, event);
}

std::optional<int> letterOf(const QKeyEvent& event)
{
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_P)
        return event.key() - Qt::Key_A;
    // A layout without Latin letters has them where a US keyboard does.
    const bool isOtherScript = event.key() >= 0x370 && event.key() < Qt::Key_Escape;
    return isOtherScript ? placeIn(letterCodes, event) : std::nullopt;
}

std::optional<Layer> layerOf(Qt::KeyboardModifiers modifiers)
{
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    if (modifiers.testFlag(Qt::ControlModifier))
        return shift ? Layer::Colour : Layer::Centre;
    return shift ? std::optional(Layer::Corner) : std::nullopt;
}

} // namespace

std::optional<DigitKey> digitKeyOf(const QKeyEvent& event, int size)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    if (modifiers & (Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    if (const std::optional<int> number = numberOf(event))
        return DigitKey{static_cast<Digit>(*number), layerOf(modifiers)};
    const std::optional<int> letter = letterOf(event);
    if (!letter || *letter + 10 > size || modifiers.testFlag(Qt::ControlModifier))
        return std::nullopt;
    return DigitKey{static_cast<Digit>(*letter + 10), layerOf(modifiers)};
}

std::optional<Location> directionOf(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left:
        return Location{0, -1};
    case Qt::Key_Right:
        return Location{0, 1};
    case Qt::Key_Up:
        return Location{-1, 0};
    case Qt::Key_Down:
        return Location{1, 0};
    default:
        return std::nullopt;
    }
}

bool isEnterKey(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace nonet
