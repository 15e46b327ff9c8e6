#pragma once

#include "core/model/shape.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace nonet {

/// The rules of a board that need no drawing: its size, grids, windows and diagonals.
class BoardChoice : public QWidget {
    Q_OBJECT

public:
    BoardChoice();

    void present(const Shape& shape);

signals:
    void boardChosen(const nonet::ShapePtr& shape);
    void diagonalsChosen(bool diagonals);
    /// The typing has begun while one of its controls has the keyboard.
    void digitPressed(nonet::Digit digit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int placeOf(const Layout& layout);

    std::vector<ShapePtr> shapes_;
    QComboBox* boards_;
    QCheckBox* diagonals_;
};

} // namespace nonet
