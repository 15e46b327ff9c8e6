#include "ui/desk/key_remark.h"

#include "core/explain/names.h"
#include "ui/board/board_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"

#include <QBoxLayout>
#include <QLabel>

namespace nonet {

KeyRemark::KeyRemark(const BoardView& board, const Document& document)
    : NoticeFrame(board.parentWidget()), board_(board), document_(document),
      label_(makeWrappingLabel({}))
{
    setRole(*this, "warning");
    setObjectName("remark");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 7);
    layout->addWidget(label_);

    stay_.setSingleShot(true);
    stay_.setInterval(std::chrono::seconds(4));
    connect(&stay_, &QTimer::timeout, this, &KeyRemark::withdraw);
    for (const auto signal : {&Document::boardChanged, &Document::selectionChanged,
                              &Document::layerChanged, &Document::pausedChanged})
        connect(&document, signal, this, &KeyRemark::withdraw);
}

void KeyRemark::tell(Obstacle obstacle)
{
    label_->setText(wordsFor(obstacle));
    placeByCursor();
    raise();
    show();
    announce(*this, label_->text());
    stay_.start();
}

QString KeyRemark::wordsFor(Obstacle obstacle) const
{
    switch (obstacle) {
    case Obstacle::Given:
        return tr("This digit is part of the puzzle. Choose an empty cell.");
    case Obstacle::Filled:
        return tr("Notes go only in empty cells.");
    case Obstacle::TooHigh:
        break;
    }
    return tr("This board has only the digits 1 to %1.")
        .arg(Names::digit(static_cast<Digit>(document_.game().shape().size())));
}

/// Under the cursor's cell, or over it where the board ends.
void KeyRemark::placeByCursor()
{
    constexpr int gap = 6;
    ensurePolished();
    const QRect room = board_.geometry().adjusted(board_.labelRoom(), board_.labelRoom(), 0, 0);
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    const int oneLine = label_->fontMetrics().horizontalAdvance(label_->text()) + margins.left()
        + margins.right() + 2;
    const int wide = std::min(oneLine, room.width());
    const int high = heightForWidth(wide);
    const QRect cell = board_.boardGeometry()
                           .cellRect(document_.selection().cursor)
                           .toRect()
                           .translated(board_.pos());
    const int top =
        cell.bottom() + gap + high <= room.bottom() ? cell.bottom() + gap : cell.top() - gap - high;
    setGeometry(qBound(room.left(), cell.center().x() - wide / 2, room.right() + 1 - wide),
                std::max(room.top(), std::min(top, room.bottom() + 1 - high)), wide, high);
}

void KeyRemark::withdraw()
{
    stay_.stop();
    hide();
    announce(*this, {});
}

} // namespace nonet
