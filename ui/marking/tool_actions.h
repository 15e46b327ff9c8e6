#pragma once

#include "ui/desk/window_context.h"

#include <QMenu>

class QActionGroup;

namespace nonet {

class Stylus;

/// The commands of the marking tools. Choosing a tool brings out their strip, and putting the strip
/// away puts the tool down.
class ToolActions : public QObject {
    Q_OBJECT

public:
    /// The menus belong to `owner`.
    ToolActions(const WindowContext& app, Stylus& stylus, QWidget& owner);

    void addTo(QMenu& menu);

    /// In the order of MarkingTool.
    QList<QAction*> tools() const;
    QMenu& colours() const { return *colours_; }
    QMenu& wipes() const { return *wipes_; }
    /// A dot of the colour, as the theme and the settings now show it.
    QIcon swatch(int colour) const;

private:
    void addTools();
    void addColours();
    void addWipes();
    void refresh();

    WindowContext app_;
    Stylus& stylus_;
    QActionGroup* tools_;
    QMenu* colours_;
    QMenu* wipes_;
};

} // namespace nonet
