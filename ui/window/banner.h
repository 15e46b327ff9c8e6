#pragma once

#include "ui/desk/notice_frame.h"

class QLabel;

namespace nonet {

/// A sentence on a coloured ground, there for as long as it is true.
class Banner : public NoticeFrame {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Conflict, Trouble };
    Banner(Kind kind, QWidget* parent);

    /// Plain text. With none, the banner hides.
    void setText(const QString& text);
    /// With less air, for a place under the board.
    void setLow(bool isLow);

signals:
    /// The player has closed it, which only trouble allows.
    void dismissed();

private:
    QLabel* label_;
};

} // namespace nonet
