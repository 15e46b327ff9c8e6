#pragma once

#include "tests/support/games.h"
#include "tests/support/test.h"
#include "ui/board/board_view.h"
#include "ui/window/desktop.h"

#include <QApplication>
#include <QTemporaryDir>

class QAbstractButton;

namespace nonet::test {

/// The whole game in a folder of its own, worked by key and mouse events alone.
class Player {
public:
    /// With the puzzle on the table, or without one as on a first launch.
    explicit Player(std::string_view line = {});

    /// Quits, and starts again with what was stored.
    void relaunch();
    void open(const Record& record);

    Desktop& desktop() { return *desktop_; }
    MainWindow& window() { return *desktop_->window; }
    Document& document() { return desktop_->document; }
    BoardView& board();
    QString path(const QString& name) const { return folder_.filePath(name); }

    // Rows and columns count from 1.
    Cell cell(int row, int column);
    const CellState& at(int row, int column);
    QPoint centreOf(Cell cell);
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {});
    void click(int row, int column, Qt::KeyboardModifiers modifiers = {})
    {
        click(cell(row, column), modifiers);
    }
    /// To whatever has the focus.
    static void press(int key, Qt::KeyboardModifiers modifiers = {});
    void enter(Cell cell, Digit digit, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the button in the main window that has this text or accessible name.
    void push(const QString& name);
    /// Triggers the menu entry with this text, without its ampersand.
    void choose(const QString& entry);

    /// Changes one preference, as the settings dialog would.
    template <class Value>
    void prefer(Value Preferences::*member, const std::type_identity_t<Value>& value)
    {
        Preferences preferences = desktop_->settings.preferences();
        preferences.*member = value;
        desktop_->settings.setPreferences(preferences);
        QCoreApplication::processEvents();
    }

    /// What the card or a banner ("conflict", "trouble") tells a screen reader; empty when hidden.
    QString said(const QString& frame = QStringLiteral("card"));

    template <class Dialog>
    Dialog* dialog()
    {
        for (Dialog* each : window().findChildren<Dialog*>()) {
            if (each->isVisible())
                return each;
        }
        return nullptr;
    }

private:
    QTemporaryDir folder_;
    std::optional<Desktop> desktop_;
};

/// The visible button with this text or accessible name, or null.
QAbstractButton* findButton(const QWidget& within, const QString& name);
void push(const QWidget& within, const QString& name);

} // namespace nonet::test
