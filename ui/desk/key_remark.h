#pragma once

#include "core/play/obstacle.h"
#include "ui/desk/notice_frame.h"

#include <QTimer>

class QLabel;

namespace nonet {

class BoardView;
class Document;

/// Says for a moment, beside the cursor, why a key did nothing. It lies over the board, so it needs
/// no room and takes no card's place.
class KeyRemark : public NoticeFrame {
    Q_OBJECT

public:
    /// It is the board's sibling: to a screen reader the board's children are its cells.
    KeyRemark(const BoardView& board, const Document& document);

    void tell(Obstacle obstacle);

private:
    QString wordsFor(Obstacle obstacle) const;
    void placeByCursor();
    void withdraw();

    const BoardView& board_;
    const Document& document_;
    QLabel* label_;
    QTimer stay_;
};

} // namespace nonet
