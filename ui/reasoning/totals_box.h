#pragma once

#include "ui/desk/notice_frame.h"

class QLabel;
class QScrollArea;

namespace nonet {

/// What the selected cells add up to. Short of room it says that briefly, and then scrolls.
class TotalsBox : public NoticeFrame {
public:
    explicit TotalsBox(QWidget* parent);

    /// With no text, it hides. A screen reader always hears the full one.
    void setTexts(const QString& full, const QString& brief);
    /// With less air, for a place under the board.
    void setLow(bool isLow);
    /// For the full text.
    int heightForWidth(int width) const override;
    /// For one line.
    int leastHeight() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QMargins air() const;
    void showWhatFits();

    QString full_;
    QString brief_;
    QLabel* label_;
    QScrollArea* scroll_ = nullptr;
};

} // namespace nonet
