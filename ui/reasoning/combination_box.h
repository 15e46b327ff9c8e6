#pragma once

#include "core/reasoning/sums/combination_lists.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace nonet {

class Document;

/// The combinations of a sum at the selection. A click, a tap or Space strikes one out.
class CombinationBox : public QFrame {
    Q_OBJECT

public:
    CombinationBox(Document& document, QWidget* parent);

    /// It hides if there is nothing to list, or if it is not wanted.
    void refresh(bool isWanted);
    /// In one row, for a place under the board.
    void setLow(bool isLow);
    int heightForWidth(int width) const override;

signals:
    /// It has turned to another sum, and may need another height.
    void turned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showList();
    void toggle(int row);

    Document& document_;
    std::vector<CombinationList> lists_;
    std::size_t shown_ = 0;
    bool isLow_ = false;
    QLabel* heading_;
    QPushButton* next_;
    QListWidget* list_;
    QBoxLayout* box_;
};

} // namespace nonet
