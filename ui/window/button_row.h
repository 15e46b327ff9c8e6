#pragma once

#include "ui/desk/controls.h"
#include "ui/desk/icons.h"

#include <QWidget>

class QGridLayout;

namespace nonet {

/// Commands in three equal columns, like the keypad above them. Where their words do not fit, as in
/// a narrow window in German, those that have icons show them instead.
class ButtonRow : public QWidget {
    Q_OBJECT

public:
    explicit ButtonRow(QWidget* parent);

    /// `words` are for a command whose name in the menu is too long.
    void add(QAction& action, Icon icon, const QString& words = {});
    void add(QAction& action, ButtonStyle style, int columns);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton& place(QAction& action, ButtonStyle style, int columns);

    QGridLayout* grid_;
    int columnsTaken_ = 0;
    std::vector<std::pair<QPushButton*, Icon>> withIcons_;
};

} // namespace nonet
