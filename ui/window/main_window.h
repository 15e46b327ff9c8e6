#pragma once

#include "ui/desk/window_context.h"
#include "ui/window/farewell.h"

#include <QMainWindow>
#include <QTimer>

namespace nonet {

class Features;
class Menus;
class Presence;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Document& document, CardHost& cards, GameSession& session, GameStore& store,
               Settings& settings);
    ~MainWindow() override;

    /// Shows the window with a file, a puzzle or a link open, if one is named.
    void showWith(const QString& argument);
    /// Makes the window's content anew, in the language now in use.
    void rebuild();
    Farewell& farewell() { return farewell_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void build();
    void showTitle();
    void rememberGeometry();

    WindowContext app_;
    Farewell farewell_{app_};
    Presence* presence_;
    std::unique_ptr<Features> features_;
    std::unique_ptr<Menus> menus_;
    /// A logout or a crash gives no chance to remember the size at the end.
    QTimer settling_;
};

} // namespace nonet
