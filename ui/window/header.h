#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QPushButton;

namespace nonet {

class Document;
class Settings;

/// The line above the board: what is being played, and for how long.
class Header : public QWidget {
    Q_OBJECT

public:
    Header(Document& document, const Settings& settings, QWidget* parent = nullptr);

    void addCheckpointButtons(QAction& mark, QAction& back);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showDetails();
    void showClock();

    Document& document_;
    const Settings& settings_;
    QLabel* level_;
    QLabel* about_;
    QLabel* clock_;
    QPushButton* pause_;
};

} // namespace nonet
