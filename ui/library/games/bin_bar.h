#pragma once

#include "ui/desk/desk.h"
#include "ui/desk/notice_frame.h"

class QLabel;
class QPushButton;

namespace nonet {

/// Deletes games without asking, says so, and offers to undo it.
class BinBar : public NoticeFrame {
    Q_OBJECT

public:
    explicit BinBar(const Desk& desk);

    /// The game on the table gives way to a new one.
    void remove(const QStringList& ids);
    /// Takes back the last deletion that has not been undone.
    void undo();

signals:
    void removed();
    void reinstated(const QStringList& ids);

private:
    struct Deletion {
        QStringList ids;
        /// The one of them that was on the table, and the game that took its place.
        QString fromTable;
        QString standIn;
    };

    void putBack(const Deletion& deletion);
    void showState(const QString& problem);

    Desk desk_;
    QLabel* text_;
    QPushButton* undo_;
    std::vector<Deletion> deletions_;
};

} // namespace nonet
