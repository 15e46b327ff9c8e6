#include "ui/window/presence.h"

#include "ui/desk/card_host.h"
#include "ui/desk/document.h"

#include <QApplication>
#include <QDialog>
#include <QWindow>

#include <algorithm>

namespace nonet {
namespace {

bool isTurningTo(QEvent::Type type)
{
    return type == QEvent::WindowActivate || type == QEvent::KeyPress
        || type == QEvent::MouseButtonPress || type == QEvent::TouchBegin;
}

bool isComingOrGoing(QEvent::Type type)
{
    return type == QEvent::Show || type == QEvent::Hide || type == QEvent::Expose
        || type == QEvent::WindowStateChange;
}

} // namespace

Presence::Presence(QWidget& window, Document& document, const CardHost& cards)
    : QObject(&window), window_(window), document_(document), cards_(cards)
{
    // On the application, so that no dialog has to announce itself, and Qt's own count too.
    QCoreApplication::instance()->installEventFilter(this);
    connect(&cards, &CardHost::changed, this, &Presence::tellDocument);
    for (const auto signal : {&Document::selectionChanged, &Document::boardChanged}) {
        connect(&document, signal, this, [this] {
            if (!std::exchange(hasTouchedBoard_, true))
                tellDocument();
        });
    }
}

bool Presence::eventFilter(QObject* watched, QEvent* event)
{
    if (isTurningTo(event->type()) || isComingOrGoing(event->type()))
        follow(*watched, event->type());
    return false;
}

void Presence::follow(const QObject& watched, QEvent::Type type)
{
    const auto* widget = qobject_cast<const QWidget*>(&watched);
    if (const QWindow* window = window_.windowHandle(); &watched == window) {
        // Wayland never says that a window is minimised; it only stops exposing it.
        if (type == QEvent::Expose || type == QEvent::WindowStateChange)
            isOutOfSight_ =
                !window->isExposed() || window->windowStates().testFlag(Qt::WindowMinimized);
    } else if (widget && isOurDialog(*widget->window())) {
        hasTurnedToDialog_ |= isTurningTo(type) || (type == QEvent::Show && widget->isWindow());
    } else if (widget && widget->window() == &window_ && isTurningTo(type)) {
        hasTurnedToDialog_ = false;
    } else {
        return;
    }
    tellDocument();
}

void Presence::tellDocument()
{
    const bool isBeingGreeted = !hasTouchedBoard_ && greeter_ && cards_.isShowing(greeter_);
    document_.setAway(isOutOfSight_ || isBeingGreeted || isInDialog());
}

bool Presence::isOurDialog(const QWidget& widget) const
{
    if (!qobject_cast<const QDialog*>(&widget))
        return false;
    const QWidget* owner = &widget;
    while (owner && owner != &window_)
        owner = owner->parentWidget();
    return owner != nullptr;
}

bool Presence::isInDialog() const
{
    return std::ranges::any_of(QApplication::topLevelWidgets(), [this](const QWidget* each) {
        return each->isVisible() && isOurDialog(*each) && (hasTurnedToDialog_ || each->isModal());
    });
}

} // namespace nonet
