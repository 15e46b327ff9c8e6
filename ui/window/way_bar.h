#pragma once

#include "ui/desk/icons.h"

#include <QWidget>

class QAction;

namespace nonet {

/// The ways to another game, as quiet buttons at its right end. They show icons and words, or as
/// much of that as there is room for.
class WayBar : public QWidget {
    Q_OBJECT

public:
    explicit WayBar(QWidget* parent = nullptr);

    void add(QAction& action, Icon icon);

    /// With icons alone.
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<std::pair<QPushButton*, Icon>> buttons_;
};

} // namespace nonet
