#include "ui/course/lesson_column.h"

#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/rich_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace nonet {

LessonColumn::LessonColumn(CardView* card) : card_(card), idea_(makeProse()), spotting_(makeProse())
{
    auto* words = new QVBoxLayout;
    words->setContentsMargins(2, 0, 0, 0);
    words->setSpacing(3);
    words->addWidget(makeLabel(tr("The idea"), LabelStyle::Strong));
    words->addWidget(idea_);
    words->addSpacing(8);
    words->addWidget(makeLabel(tr("How to spot it"), LabelStyle::Strong));
    words->addWidget(spotting_);
    words->addStretch(1);
    words_ = makeScroller(words, tr("Lesson"));
    words_->setParent(this);
    card->setParent(this);
}

void LessonColumn::showWords(std::vector<Paragraph> idea, std::vector<Paragraph> howToSpot)
{
    ideaText_ = std::move(idea);
    spottingText_ = std::move(howToSpot);
    setWords();
    words_->show();
    words_->verticalScrollBar()->setValue(0);
    arrange();
}

void LessonColumn::hideWords()
{
    words_->hide();
    arrange();
}

void LessonColumn::arrange()
{
    constexpr int gap = 12;
    int top = 0;
    if (!words_->isHidden()) {
        const int room = height() - gap;
        const int forCard =
            std::max(card_->minimumHeight(), std::min(card_->fullHeight(width()), room / 2));
        const int forWords = std::min(words_->widget()->heightForWidth(width()), room - forCard);
        words_->setGeometry(0, 0, width(), forWords);
        top = forWords + gap;
    }
    card_->setGeometry(0, top, width(), height() - top);
}

QSize LessonColumn::minimumSizeHint() const { return {0, card_->minimumHeight() + scaled(80)}; }

bool LessonColumn::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        setWords();
    // The card asks for a layout with each page.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show
        || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void LessonColumn::setWords()
{
    setProse(*idea_, ideaText_);
    setProse(*spotting_, spottingText_);
}

} // namespace nonet
