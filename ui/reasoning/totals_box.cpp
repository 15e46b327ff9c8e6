#include "ui/reasoning/totals_box.h"

#include "ui/desk/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace nonet {

TotalsBox::TotalsBox(QWidget* parent) : NoticeFrame(parent), label_(makeLabel({}))
{
    setRole(*this, "card");
    setObjectName("sums");
    label_->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setContentsMargins({});
    words->addWidget(label_);
    scroll_ = makeScroller(words, {});
    scroll_->setMinimumHeight(1);
    auto* box = new QVBoxLayout(this);
    box->setSizeConstraint(QLayout::SetNoConstraint);
    box->addWidget(scroll_);
    setLow(false);
    hide();
}

void TotalsBox::setTexts(const QString& full, const QString& brief)
{
    if (full == full_)
        return;
    full_ = full;
    brief_ = brief;
    if (full.isEmpty() && scroll_->hasFocus())
        window()->setFocus();
    scroll_->setAccessibleName(full);
    scroll_->verticalScrollBar()->setValue(0);
    showWhatFits();
    setHidden(full.isEmpty());
    announce(*this, full);
}

void TotalsBox::setLow(bool isLow)
{
    const QMargins margins(16, isLow ? 5 : 12, 10, isLow ? 5 : 12);
    if (layout()->contentsMargins() != margins)
        layout()->setContentsMargins(margins);
}

int TotalsBox::heightForWidth(int width) const
{
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX).marginsRemoved(air());
    return label_->fontMetrics()
        .boundingRect(room, Qt::TextWordWrap, full_)
        .marginsAdded(air())
        .height();
}

int TotalsBox::leastHeight() const
{
    return air().top() + label_->fontMetrics().height() + air().bottom();
}

void TotalsBox::resizeEvent(QResizeEvent*) { showWhatFits(); }

QMargins TotalsBox::air() const { return layout()->contentsMargins() + contentsMargins(); }

void TotalsBox::showWhatFits()
{
    label_->setText(heightForWidth(width()) <= height() ? full_ : brief_);
}

} // namespace nonet
