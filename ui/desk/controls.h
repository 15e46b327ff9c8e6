#pragma once

// The few kinds of label and button that resources/nonet.qss dresses.

#include <QSize>
#include <QString>

class QAction;
class QLabel;
class QLayout;
class QPushButton;
class QScrollArea;
class QWidget;

namespace nonet {

enum class LabelStyle : std::uint8_t { Body, Quiet, Strong, Title, Heading };
enum class ButtonStyle : std::uint8_t { Plain, Primary, Link, Bare, Segment };

/// In characters. More takes too long to lay out, and no rules text comes near it.
inline constexpr int longestLabel = 20'000;

/// Plain text, whatever it holds.
QLabel* makeLabel(const QString& text, LabelStyle style = LabelStyle::Body);
/// The same, in as many lines as it takes.
QLabel* makeWrappingLabel(const QString& text, LabelStyle style = LabelStyle::Body);
/// Tab reaches it, but a click leaves the keyboard with the board.
QPushButton* makeButton(const QString& text, ButtonStyle style = ButtonStyle::Plain);
/// The button triggers the action, is enabled with it, and has its name and key as a tool tip.
void bindButton(QPushButton& button, QAction& action);
/// Scrolls the content up and down when it does not fit.
QScrollArea* makeScroller(QLayout* content, const QString& accessibleName);
void setButtonStyle(QPushButton& button, ButtonStyle style);
/// Sets the property by which the style sheet tells the kinds of a widget apart.
void setRole(QWidget& widget, const char* role);

/// The action's text without its mnemonic and its ellipsis, in any language.
QString plainTextOf(const QAction& action);

/// A length that grows with the system's font: `pixels` at the usual size.
int scaled(int pixels);
/// What a BoardView needs for the numbers of its rows and columns.
int roomForLabels();
/// Gives a window this size, scaled, or as much of it as its screen has room for.
void fitToScreen(QWidget& window, QSize size);

/// Sizes a dialog to its content. On a low screen that scrolls, and the buttons stay in sight.
void layOutSheet(QWidget& dialog, QLayout* content, QLayout* buttons);

/// Has a screen reader speak the text, though the focus is elsewhere.
void announce(QWidget& widget, const QString& text);

} // namespace nonet
