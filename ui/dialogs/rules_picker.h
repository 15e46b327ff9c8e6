#pragma once

#include "core/generate/variant.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;

namespace nonet {

/// The rule sets as small pictures, with a line on the one that is chosen.
class RulesPicker : public QWidget {
    Q_OBJECT

public:
    explicit RulesPicker(Variant variant);

signals:
    void chosen(nonet::Variant variant);

private:
    /// Updates the line and the check box, and returns the rules that are then chosen.
    Variant refresh();

    std::vector<Variant> offered_;
    QButtonGroup* buttons_;
    QLabel* summary_;
    QCheckBox* diagonals_;
};

} // namespace nonet
