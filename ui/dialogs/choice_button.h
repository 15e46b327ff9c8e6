#pragma once

#include <QPushButton>

class QLabel;

namespace nonet {

/// One of several choices, and beside its title what it means.
class ChoiceButton : public QPushButton {
public:
    ChoiceButton(const QString& title, const QString& summary);

    void setSummary(const QString& summary);
    /// Has the summaries begin one under another.
    static void align(const QList<ChoiceButton*>& buttons);

    /// For one line. With less width the summary wraps.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    QLabel* title_;
    QLabel* summary_;
};

} // namespace nonet
