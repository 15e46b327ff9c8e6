#include "ui/desk/word_pointer.h"

#include "ui/desk/rich_text.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>

namespace nonet {

WordPointer::WordPointer(QLabel& label, QWidget& keys) : QObject(&label), label_(label), keys_(keys)
{
    label.setContextMenuPolicy(Qt::NoContextMenu);
    label.installEventFilter(this);
    keys.installEventFilter(this);
    connect(&label, &QLabel::linkHovered, this, [this](const QString& link) {
        hovered_ = indexOfLink(link);
        report();
    });
    // Queued: the label is still at work on the text that this replaces.
    connect(
        &label, &QLabel::linkActivated, this,
        [this](const QString& link) {
            const std::optional<int> index = indexOfLink(link);
            // A finger leaves no pointer behind that could move away.
            hovered_.reset();
            choose(index == chosen_ ? std::nullopt : index);
        },
        Qt::QueuedConnection);
}

void WordPointer::setParagraphs(std::vector<Paragraph> paragraphs)
{
    paragraphs_ = std::move(paragraphs);
    firstLink_ += static_cast<int>(named_.size());
    named_.clear();
    for (const Paragraph& paragraph : paragraphs_) {
        for (const Sentence& sentence : paragraph) {
            for (const Mention& mention : sentence.mentions())
                named_.emplace_back(mention.cells);
        }
    }
    keys_.setAccessibleDescription(
        named_.empty() ? QString()
                       : tr("Left and Right light up the cells that the words name, in turn."));
    hovered_.reset();
    choose(std::nullopt);
}

void WordPointer::redraw()
{
    setProse(label_, paragraphs_,
             {firstLink_, chosen_ ? std::optional(firstLink_ + *chosen_) : std::nullopt});
}

bool WordPointer::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &label_) {
        if (event->type() == QEvent::Leave) {
            // Otherwise the label would take its link to be hovered still.
            const QPointF outside(-1, -1);
            QMouseEvent away(QEvent::MouseMove, outside, label_.mapToGlobal(outside), Qt::NoButton,
                             {}, {});
            QCoreApplication::sendEvent(&label_, &away);
        }
        return false;
    }
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            followKey(Qt::Key_Right);
    } else if (event->type() == QEvent::FocusOut && chosen_) {
        choose(std::nullopt);
    }
    return event->type() == QEvent::KeyPress && followKey(static_cast<QKeyEvent*>(event)->key());
}

std::optional<int> WordPointer::indexOfLink(const QString& link) const
{
    const int index = link.isEmpty() ? -1 : link.toInt() - firstLink_;
    return index >= 0 && index < std::ssize(named_) ? std::optional(index) : std::nullopt;
}

bool WordPointer::followKey(int key)
{
    const auto count = static_cast<int>(named_.size());
    if (count == 0 || (key != Qt::Key_Left && key != Qt::Key_Right))
        return false;
    hovered_.reset();
    choose((key == Qt::Key_Right ? chosen_.value_or(-1) + 1 : chosen_.value_or(0) + count - 1)
           % count);
    return true;
}

void WordPointer::choose(std::optional<int> index)
{
    chosen_ = index;
    redraw();
    report();
}

void WordPointer::report()
{
    const std::optional<int> index = hovered_ ? hovered_ : chosen_;
    emit pointedAt(index ? named_[*index] : CellSet());
}

} // namespace nonet
