#pragma once

#include "core/generate/variant.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;
class QLabel;
class QStackedLayout;

namespace nonet {

class Segments;

/// The rule sets as small pictures, a group at a time, with a sentence on the one that is chosen.
class RulesPicker : public QWidget {
    Q_OBJECT

public:
    explicit RulesPicker(Variant variant);

    void focusChoice();
    /// Puts a control beside the sentence.
    void addAside(QWidget* control);
    /// The sentence is worded for the nearest size that the rules come in.
    void setBoardSize(int size);

signals:
    void chosen(nonet::Variant variant);

private:
    void addPictures(Variant variant);
    void chooseGroup(int group);
    /// Updates the sentence and the check box, and returns the rules that are then chosen.
    Variant refresh();

    std::vector<Variant> offered_;
    int size_ = 9;
    Segments* groups_;
    QStackedLayout* pages_;
    QButtonGroup* buttons_;
    QLabel* summary_;
    QCheckBox* diagonals_;
    QBoxLayout* asides_;
};

} // namespace nonet
