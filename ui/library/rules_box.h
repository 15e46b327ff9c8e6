#pragma once

#include <QComboBox>

namespace nonet {

class Shape;

/// A drop-down of rule sets. A puzzle may have a dozen rules, so a long name is cut short in the
/// box, and whole in the list.
class RulesBox : public QComboBox {
public:
    RulesBox();

    void add(const Shape& example);
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace nonet
