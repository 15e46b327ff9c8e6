#include "ui/desk/controls.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>

namespace nonet {

QLabel* makeLabel(const QString& text, LabelStyle style)
{
    constexpr std::array roles{"body", "quiet", "strong", "title", "heading"};
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setRole(*label, roles[static_cast<int>(style)]);
    return label;
}

QLabel* makeWrappingLabel(const QString& text, LabelStyle style)
{
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
    // A long word, such as a link, must not make everything beside it wider.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& text, ButtonStyle style)
{
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    setButtonStyle(*button, style);
    if (style == ButtonStyle::Link)
        button->setCursor(Qt::PointingHandCursor);
    return button;
}

void bindButton(QPushButton& button, QAction& action)
{
    button.setToolTip(
        QCoreApplication::translate("Controls", "%1 (%2)", "a command and its key")
            .arg(plainTextOf(action), action.shortcut().toString(QKeySequence::NativeText)));
    button.setEnabled(action.isEnabled());
    QObject::connect(&button, &QPushButton::clicked, &action, &QAction::trigger);
    QObject::connect(&action, &QAction::enabledChanged, &button, [&button](bool isEnabled) {
        // Or Qt would hand the focus to whichever button comes next.
        if (!isEnabled && button.hasFocus())
            button.window()->setFocus();
        button.setEnabled(isEnabled);
    });
}

QScrollArea* makeScroller(QLayout* content, const QString& accessibleName)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(new QWidget);
    scroller->widget()->setLayout(content);
    scroller->widget()->setAutoFillBackground(false);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(accessibleName);
    scroller->setMinimumHeight(scaled(20));
    return scroller;
}

void setButtonStyle(QPushButton& button, ButtonStyle style)
{
    constexpr std::array roles{"plain", "primary", "link", "bare", "segment"};
    setRole(button, roles[static_cast<int>(style)]);
}

void setRole(QWidget& widget, const char* role)
{
    if (widget.property("role").toString() == QLatin1String(role))
        return;
    widget.setProperty("role", QString(role));
    if (widget.testAttribute(Qt::WA_WState_Polished)) {
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

QString plainTextOf(const QAction& action)
{
    static const QRegularExpression ornament(R"(\(&.\)|&|…)");
    return action.text().remove(ornament);
}

int scaled(int pixels)
{
    constexpr double usualFontPixels = 15;
    return qRound(pixels
                  * std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / usualFontPixels));
}

int roomForLabels() { return scaled(18); }

void fitToScreen(QWidget& window, QSize size)
{
    const QSize wanted(scaled(size.width()), scaled(size.height()));
    window.resize(wanted.boundedTo(window.screen()->availableSize() * 0.92));
}

void layOutSheet(QWidget& dialog, QLayout* content, QLayout* buttons)
{
    const int side = content->contentsMargins().left();
    buttons->setContentsMargins(side, 10, side, 16);
    auto* frame = new QVBoxLayout(&dialog);
    frame->setContentsMargins({});
    frame->addWidget(makeScroller(content, dialog.windowTitle()));
    frame->addLayout(buttons);

    dialog.ensurePolished();
    constexpr int scrollBar = 12;
    const QSize whole = content->sizeHint().expandedTo({buttons->sizeHint().width(), 0})
        + QSize(scrollBar, buttons->sizeHint().height() + frame->spacing());
    dialog.setMinimumSize(whole.boundedTo({QWIDGETSIZE_MAX, scaled(320)}));
    dialog.resize(whole.boundedTo(dialog.screen()->availableSize() * 0.92));
}

void announce(QWidget& widget, const QString& text)
{
    if (widget.accessibleName() == text)
        return;
    widget.setAccessibleName(text);
    if (text.isEmpty() || !QAccessible::isActive())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&widget, text);
#else
    // There is no announcement event yet, but screen readers read out an alert that appears.
    QAccessibleEvent event(&widget, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace nonet
