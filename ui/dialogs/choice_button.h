#pragma once

#include <QPushButton>

class QLabel;

namespace nonet {

/// One of several choices, with a line that says what it means.
class ChoiceButton : public QPushButton {
public:
    ChoiceButton(const QString& title, const QString& summary);

    void setSummary(const QString& summary);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    QLabel* summary_;
};

} // namespace nonet
