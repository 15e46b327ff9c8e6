#include "tests/ui/random/random_hand.h"

#include "tests/ui/random/diary.h"
#include "ui/exchange/printing/print_dialog.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QThread>
#include <QWindow>

namespace nonet::test {
namespace {

QString classOf(const QObject& object)
{
    return QString(object.metaObject()->className()).section("::", -1);
}

QString placeOf(const QWidget& widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const QString name =
        button && !button->text().isEmpty() ? button->text() : widget.accessibleName();
    return QString("%1 “%2” of %3")
        .arg(classOf(widget), name.simplified().left(40), classOf(*widget.window()));
}

QList<QWidget*> showingIn(const QWidget& window)
{
    QList<QWidget*> parts = window.findChildren<QWidget*>();
    parts.removeIf(
        [&](const QWidget* part) { return !part->isVisible() || part->window() != &window; });
    return parts;
}

/// Qt Test warns of a point outside the window.
QPoint within(const QWindow& window, QPoint point)
{
    return {std::min(point.x(), window.width() - 1), std::min(point.y(), window.height() - 1)};
}

} // namespace

RandomHand::RandomHand(Player& player, Random& random, QString folder)
    : player_(player), random_(random), folder_(std::move(folder))
{
    qApp->installEventFilter(this);
    awaitNestedLoop();
}

bool RandomHand::eventFilter(QObject* watched, QEvent* event)
{
    auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
    if (!dialog)
        return false;
    dialogs_.removeAll(dialog);
    dialogs_.removeAll(nullptr);
    dialogs_ << dialog;
    ++dialogCount_;
    if (dialog->inherits("QPrintDialog"))
        qFatal("The way to the printer is open.");
    if (qobject_cast<PrintDialog*>(dialog)) {
        for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
            if (button->isDefault())
                disconnect(button, &QPushButton::clicked, dialog, nullptr);
        }
    }
    return false;
}

/// Some of Qt's menus and boxes run a loop of their own, and hold up the action that opened them.
void RandomHand::awaitNestedLoop()
{
    QTimer::singleShot(std::chrono::milliseconds(20), this, [this] {
        awaitNestedLoop();
        const int level = QThread::currentThread()->loopLevel();
        if (level <= loopLevel_)
            return;
        const QScopedValueRollback nested(loopLevel_, level);
        if (random_.below(4) == 0)
            closeTop();
        else
            act();
    });
}

QList<QDialog*> RandomHand::dialogs() const
{
    QList<QDialog*> visible;
    for (QDialog* dialog : dialogs_) {
        if (dialog && dialog->isVisible())
            visible << dialog;
    }
    return visible;
}

bool RandomHand::closeTop()
{
    QWidget* top = QApplication::activePopupWidget();
    top = top ? top : QApplication::activeModalWidget();
    if (!top && dialogs().isEmpty())
        return false;
    close(top ? *top : *dialogs().last());
    return true;
}

void RandomHand::act()
{
    static constexpr std::array<std::pair<int, void (RandomHand::*)(QWidget&)>, 11> habits{{
        {32, &RandomHand::pushAButton},
        {18, &RandomHand::clickAround},
        {7, &RandomHand::drag},
        {4, &RandomHand::turnWheel},
        {10, &RandomHand::typeDigits},
        {14, &RandomHand::pressAKey},
        {5, &RandomHand::pressAShortcut},
        {2, &RandomHand::resize},
        {2, &RandomHand::readAloud},
        {5, &RandomHand::wait},
        {1, &RandomHand::close},
    }};
    ++actionCount_;
    const QPointer window(&chooseWindow());
    met_.insert(classOf(*window));
    for (const QWidget* part : showingIn(*window))
        met_.insert(classOf(*part));
    if (!QApplication::activePopupWidget() && QApplication::activeWindow() != window) {
        window->activateWindow();
        QCoreApplication::processEvents();
    }
    if (!window || !window->isVisible())
        return;
    if (auto* chooser = qobject_cast<QFileDialog*>(window)) {
        answer(*chooser);
        return;
    }
    int percent = random_.below(100);
    const auto isDrawn = [&](const auto& habit) { return (percent -= habit.first) < 0; };
    std::invoke(std::ranges::find_if(habits, isDrawn)->second, this, *window);
}

QWidget& RandomHand::chooseWindow()
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return *popup;
    if (QWidget* modal = QApplication::activeModalWidget())
        return *modal;
    const QList<QDialog*> open = dialogs();
    if (open.isEmpty())
        return player_.window();
    if (!met_.contains(classOf(*open.last())) || random_.below(6) > 0)
        return *open.last();
    return random_.below(3) == 0 ? *random_.pick(open) : static_cast<QWidget&>(player_.window());
}

/// Of a few, the one that has been used least, so that rare ones get their turn.
QWidget& RandomHand::chooseControl(QWidget& window, bool wantsButton)
{
    QList<QWidget*> controls = showingIn(window);
    controls.removeIf([&](QWidget* part) {
        const bool isButton =
            qobject_cast<QAbstractButton*>(part) || qobject_cast<QComboBox*>(part);
        const bool takesInput = part->focusPolicy() != Qt::NoFocus || part->hasMouseTracking()
            || !part->accessibleName().isEmpty() || part->inherits("QMenuBar");
        return !part->isEnabled() || isButton != wantsButton || !(isButton || takesInput);
    });
    if (controls.isEmpty())
        return window;
    // A board deserves more than its share.
    for (QWidget* control : controls) {
        if (qobject_cast<BoardView*>(control) && random_.below(2) == 0)
            return *control;
    }
    QWidget* chosen =
        std::min({random_.pick(controls), random_.pick(controls), random_.pick(controls)},
                 [this](const QWidget* one, const QWidget* other) {
                     return uses_.value(placeOf(*one)) < uses_.value(placeOf(*other));
                 });
    ++uses_[placeOf(*chosen)];
    for (QWidget* outer = chosen->parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(outer))
            scroller->ensureWidgetVisible(chosen);
    }
    return *chosen;
}

QPoint RandomHand::pointIn(const QWidget& widget)
{
    return {random_.below(std::max(widget.width(), 1)),
            random_.below(std::max(widget.height(), 1))};
}

Qt::KeyboardModifiers RandomHand::anyModifiers()
{
    using Modifiers = Qt::KeyboardModifiers;
    const std::array<Modifiers, 3> some{Qt::ShiftModifier, Qt::ControlModifier,
                                        Qt::ShiftModifier | Qt::ControlModifier};
    return random_.below(4) == 0 ? random_.pick(some) : Modifiers();
}

void RandomHand::answer(QFileDialog& chooser)
{
    QCOMPARE(chooser.directory().absolutePath(), folder_);
    if (random_.below(5) == 0) {
        close(chooser);
        return;
    }
    auto* name = chooser.findChild<QLineEdit*>("fileNameEdit");
    // Otherwise it is saved under the name that is offered.
    if (chooser.acceptMode() == QFileDialog::AcceptOpen || random_.below(6) == 0) {
        const QStringList all = chooser.directory().entryList(QDir::Files);
        const QStringList fitting =
            all.filter(chooser.selectedNameFilter().section(u'*', 1).chopped(1));
        name->setText(random_.pick(fitting.isEmpty() || random_.below(4) == 0 ? all : fitting));
    }
    Diary::note("choose the file " + name->text());
    QTest::keyClick(name, Qt::Key_Return);
}

void RandomHand::click(QWidget& widget, QPoint at, Qt::MouseButton button,
                       Qt::KeyboardModifiers modifiers, bool isDouble)
{
    Diary::note(QString("%1click with button %2 and modifiers %3 at %4,%5 on %6")
                    .arg(isDouble ? "double-" : "")
                    .arg(button)
                    .arg(modifiers.toInt(), 0, 16)
                    .arg(at.x())
                    .arg(at.y())
                    .arg(placeOf(widget)));
    const QPointer window(widget.window()->windowHandle());
    const QPoint point = within(*window, widget.mapTo(widget.window(), at));
    QTest::mouseMove(window, point);
    if (!window || !window->isVisible())
        return;
    if (isDouble)
        QTest::mouseDClick(window, button, modifiers, within(*window, point));
    else
        QTest::mouseClick(window, button, modifiers, within(*window, point));
}

void RandomHand::pushAButton(QWidget& window)
{
    QWidget& button = chooseControl(window, true);
    const bool hasBox = qobject_cast<QCheckBox*>(&button) || qobject_cast<QRadioButton*>(&button);
    const QPoint middle(hasBox ? 8 : button.width() / 2, button.height() / 2);
    click(button, &button == &window ? pointIn(window) : middle, Qt::LeftButton, {},
          random_.below(12) == 0);
}

void RandomHand::clickAround(QWidget& window)
{
    QWidget& control = chooseControl(window, false);
    const QPoint at = pointIn(control);
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    const int manner = random_.below(12);
    click(control, at, manner == 0 ? Qt::RightButton : Qt::LeftButton, modifiers, manner == 1);
}

void RandomHand::drag(QWidget& window)
{
    const QWidget& control = chooseControl(window, false);
    Diary::note("drag over " + placeOf(control));
    const QPointer handle(window.windowHandle());
    const int stride = std::max(control.width() / 6, 2);
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    const Qt::MouseButton button = random_.below(10) == 0 ? Qt::MiddleButton : Qt::LeftButton;
    QPoint point = control.mapTo(&window, pointIn(control));
    QTest::mousePress(handle, button, modifiers, within(*handle, point));
    for (int steps = 1 + random_.below(4); steps > 0 && handle; --steps) {
        point += QPoint{random_.below(3) - 1, random_.below(3) - 1} * stride;
        QTest::mouseMove(handle, within(*handle, point));
    }
    QWindow* last = handle ? handle.data() : player_.window().windowHandle();
    QTest::mouseRelease(last, button, modifiers, within(*last, point));
}

void RandomHand::turnWheel(QWidget& window)
{
    const QWidget& control = chooseControl(window, random_.below(4) == 0);
    const QPoint at = control.mapTo(&window, pointIn(control));
    const QPoint turn(0, 120 * (random_.below(9) - 4));
    QWheelEvent event(at, window.mapToGlobal(at), {}, turn, {}, anyModifiers(), Qt::NoScrollPhase,
                      false);
    Diary::note(QString("turn the wheel by %1 over %2").arg(turn.y()).arg(placeOf(control)));
    QCoreApplication::sendEvent(window.windowHandle(), &event);
}

void RandomHand::typeDigits(QWidget& window)
{
    const QPointer alive(&window);
    for (int count = 1 + random_.below(3); count > 0 && alive && window.isVisible(); --count) {
        const int key = Qt::Key_0 + random_.below(10);
        press(window, key, anyModifiers());
    }
}

void RandomHand::pressAKey(QWidget& window)
{
    static constexpr std::array keys{
        Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Down,
        Qt::Key_Tab,    Qt::Key_Tab,      Qt::Key_Tab,    Qt::Key_Space,  Qt::Key_Space,
        Qt::Key_Return, Qt::Key_Return,   Qt::Key_Return, Qt::Key_Home,   Qt::Key_End,
        Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Delete, Qt::Key_Period, Qt::Key_Backspace,
        Qt::Key_Escape, Qt::Key_F2,       Qt::Key_F5,     Qt::Key_F9};
    const int key = random_.below(6) == 0 ? Qt::Key_A + random_.below(26) : random_.pick(keys);
    press(window, key, anyModifiers());
}

void RandomHand::pressAShortcut(QWidget& window)
{
    static constexpr std::array favourites{Qt::Key_H, Qt::Key_H, Qt::Key_J, Qt::Key_Z, Qt::Key_V};
    if (random_.below(2) == 0) {
        press(window, random_.pick(favourites), Qt::ControlModifier);
        return;
    }
    const int key = Qt::Key_A + random_.below(26);
    press(window, key,
          random_.below(3) == 0 ? Qt::AltModifier : anyModifiers() | Qt::ControlModifier);
}

void RandomHand::press(QWidget& window, int key, Qt::KeyboardModifiers modifiers)
{
    const auto code = static_cast<Qt::Key>(key);
    const QWidget* focus = window.focusWidget();
    Diary::note(
        QString("press %1 on %2")
            .arg(QKeySequence(modifiers | code).toString(), placeOf(focus ? *focus : window)));
    const char text = QTest::keyToAscii(code);
    // One event at a time, since the press may do away with the window.
    const QPointer handle(window.windowHandle());
    for (const bool isPress : {true, false}) {
        if (handle)
            QTest::simulateEvent(handle, isPress, key, modifiers,
                                 text ? QString(QChar(text)) : QString(), false);
    }
}

void RandomHand::resize(QWidget& window)
{
    if (window.windowType() == Qt::Popup)
        return;
    const QSize size{300 + random_.below(1100), 300 + random_.below(700)};
    Diary::note(
        QString("resize %1 to %2x%3").arg(classOf(window)).arg(size.width()).arg(size.height()));
    window.resize(size);
}

void RandomHand::readAloud(QWidget& window)
{
    QWidget& control = chooseControl(window, false);
    Diary::note("read out " + placeOf(control));
    for (QAccessibleInterface* part = QAccessible::queryAccessibleInterface(&control); part;) {
        for (const QAccessible::Text text : {QAccessible::Name, QAccessible::Description})
            part->text(text);
        part->state();
        part = part->childCount() > 0 ? part->child(random_.below(part->childCount())) : nullptr;
    }
}

void RandomHand::wait(QWidget&)
{
    // The longest outlasts the game's own pauses: before a busy card, and before it seeks a hint.
    const int milliseconds = random_.pick(std::array{5, 5, 20, 20, 60, 300});
    Diary::note(QString("wait %1 ms").arg(milliseconds));
    QTest::qWait(milliseconds);
}

void RandomHand::close(QWidget& window)
{
    Diary::note("close " + classOf(window));
    window.close();
}

} // namespace nonet::test
