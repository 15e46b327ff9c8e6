#include "ui/desk/card_view.h"

#include "ui/desk/card_host.h"
#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/desk/rich_text.h"
#include "ui/desk/word_pointer.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextLayout>

namespace nonet {
namespace {

constexpr int progressSteps = 1000;

/// A button does not wrap its own text.
QString brokenIntoLines(const QString& text, const QFont& font, int width)
{
    QTextLayout layout(text, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines.join(u'\n');
}

void offer(QPushButton& button, const std::optional<Card::Action>& action,
           int width = QWIDGETSIZE_MAX)
{
    const QString label = action ? action->label : QString();
    button.setText(brokenIntoLines(label, button.font(), width).replace(u'&', "&&"));
    button.setAccessibleName(label);
    button.setVisible(action.has_value());
}

} // namespace

CardView::CardView(Closing closing, QWidget* parent)
    : NoticeFrame(parent), closing_(closing), title_(makeLabel({}, LabelStyle::Title)),
      corner_(makeLabel({}, LabelStyle::Quiet)), close_(makeIconButton(Icon::Close, tr("Close"))),
      text_(makeProse()), progress_(new QProgressBar), head_(new QHBoxLayout),
      body_(new QVBoxLayout), linkRow_(new QVBoxLayout), foot_(new QHBoxLayout),
      aside_(makeButton({}, ButtonStyle::Link)), back_(makeIconButton(Icon::Back, tr("Back"))),
      primary_(makeButton({}, ButtonStyle::Primary))
{
    title_->setWordWrap(true);
    text_->setObjectName("text");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    setButtonStyle(*back_, ButtonStyle::Plain);

    head_->setSpacing(4);
    head_->addWidget(title_, 1);
    head_->addWidget(corner_);
    head_->addWidget(close_);

    body_->setContentsMargins({});
    body_->setSpacing(4);
    body_->addWidget(text_);
    body_->addWidget(progress_);
    body_->addLayout(linkRow_);
    body_->addStretch(1);
    scroll_ = makeScroller(body_, tr("Message"));
    pointer_ = new WordPointer(*text_, *scroll_);

    foot_->setSpacing(6);
    foot_->addWidget(aside_);
    foot_->addStretch(1);
    foot_->addWidget(back_);
    foot_->addWidget(primary_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 11, 14, 12);
    layout->setSpacing(6);
    layout->addLayout(head_);
    layout->addWidget(scroll_, 1);
    layout->addLayout(foot_);

    connect(pointer_, &WordPointer::pointedAt, this, &CardView::pointedAt);
    connect(close_, &QPushButton::clicked, this, &CardView::closeRequested);
    connect(aside_, &QPushButton::clicked, this, [this] { CardHost::run(card_.aside); });
    connect(back_, &QPushButton::clicked, this, [this] { CardHost::run(card_.back); });
    connect(primary_, &QPushButton::clicked, this, [this] { CardHost::run(card_.primary); });
    setCard({});
}

void CardView::setCard(Card card)
{
    constexpr std::array roles{"card", "success", "warning", "card"};
    card_ = std::move(card);
    setRole(*this, roles[static_cast<int>(card_.kind)]);
    title_->setText(card_.title);
    title_->setHidden(card_.title.isEmpty());
    close_->setVisible(closing_ == Closing::Offered && !card_.title.isEmpty());
    corner_->setText(card_.corner);
    progress_->setVisible(card_.kind == Card::Kind::Busy);
    progress_->setRange(0, card_.progress || card_.kind != Card::Kind::Busy ? progressSteps : 0);
    progress_->setValue(qRound(card_.progress.value_or(0) * progressSteps));
    pointer_->setParagraphs(card_.paragraphs);
    showActions();
    scroll_->verticalScrollBar()->setValue(0);
    updateGeometry();
    const QString words = toPlainText(card_.paragraphs);
    announce(*this,
             card_.title.isEmpty()
                 ? words
                 : tr("%1. %2", "a message's title and text").arg(card_.title, words));
}

int CardView::fullHeight(int width) const
{
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    const int inner = width - margins.left() - margins.right();
    return margins.top()
        + (head_->isEmpty() ? 0
                            : std::max(head_->heightForWidth(inner), head_->minimumSize().height())
                   + layout()->spacing())
        + body_->heightForWidth(inner)
        + (foot_->isEmpty() ? 0 : 2 * layout()->spacing() + foot_->sizeHint().height())
        + margins.bottom();
}

void CardView::setLow(bool isLow)
{
    if (std::exchange(isLow_, isLow) == isLow)
        return;
    for (QPushButton* button : {back_, primary_}) {
        (isLow ? foot_ : head_)->removeWidget(button);
        if (isLow)
            head_->insertWidget(head_->indexOf(close_), button, 0, Qt::AlignTop);
        else
            foot_->addWidget(button);
    }
    layout()->setContentsMargins(16, isLow ? 7 : 11, 14, isLow ? 7 : 12);
    showActions();
}

void CardView::changeEvent(QEvent* event)
{
    if (pointer_
        && (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange))
        pointer_->redraw();
    NoticeFrame::changeEvent(event);
}

void CardView::resizeEvent(QResizeEvent*) { showActions(); }

void CardView::showActions()
{
    offer(*primary_, card_.primary);
    setButtonStyle(*primary_,
                   card_.kind == Card::Kind::Busy ? ButtonStyle::Plain : ButtonStyle::Primary);
    back_->setVisible(card_.back.has_value());
    offer(*aside_, card_.aside);
    aside_->setVisible(card_.aside && asideFitsFooter());
    corner_->setVisible(!card_.title.isEmpty() && (!isLow_ || cornerFitsHead()));
    showLinks();
}

void CardView::showLinks()
{
    // Buttons are kept and relabelled, so that the keyboard's focus survives a change of card.
    const std::vector<Card::Action> links = linksUnderText();
    while (links_.size() < links.size()) {
        QPushButton* link = links_.emplace_back(makeButton({}, ButtonStyle::Link));
        linkRow_->addWidget(link);
        connect(link, &QPushButton::clicked, this,
                [this, index = links_.size() - 1] { CardHost::run(linksUnderText().at(index)); });
    }
    const bool areAnswers = card_.linksAreAnswers;
    const bool areAbreast = areAnswers && isLow_;
    linkRow_->setDirection(areAbreast ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    linkRow_->setSpacing(areAnswers ? 6 : body_->spacing());
    linkRow_->setContentsMargins(0, areAnswers ? 4 : 0, 0, 0);
    const int width = innerWidth() - scroll_->verticalScrollBar()->sizeHint().width();
    const int room =
        width / (areAbreast ? std::max<int>(1, std::ssize(links)) : 1) - (areAnswers ? 16 : 4);
    for (std::size_t index = 0; QPushButton * link : links_) {
        link->setProperty("compact", areAnswers);
        setButtonStyle(*link, areAnswers ? ButtonStyle::Plain : ButtonStyle::Link);
        link->setSizePolicy(areAnswers ? QSizePolicy::Ignored : QSizePolicy::Minimum,
                            areAbreast ? QSizePolicy::Minimum : QSizePolicy::Fixed);
        linkRow_->setAlignment(link, areAnswers ? Qt::Alignment() : Qt::AlignLeft);
        offer(*link, index < links.size() ? std::optional(links[index]) : std::nullopt, room);
        ++index;
    }
}

std::vector<Card::Action> CardView::linksUnderText() const
{
    std::vector<Card::Action> links = card_.links;
    if (card_.aside && !asideFitsFooter())
        links.push_back(*card_.aside);
    return links;
}

bool CardView::asideFitsFooter() const
{
    return !isLow_ && aside_->sizeHint().width() + buttonsWidth() <= innerWidth();
}

bool CardView::cornerFitsHead() const
{
    const int title = title_->fontMetrics().horizontalAdvance(card_.title) + 3 * head_->spacing();
    return title + corner_->sizeHint().width() + buttonsWidth() + close_->sizeHint().width()
        <= innerWidth();
}

int CardView::buttonsWidth() const
{
    const auto room = [](const QPushButton* button, bool isShown) {
        return isShown ? button->sizeHint().width() + 6 : 0;
    };
    return room(back_, card_.back.has_value()) + room(primary_, card_.primary.has_value());
}

int CardView::innerWidth() const
{
    return contentsRect().marginsRemoved(layout()->contentsMargins()).width();
}

} // namespace nonet
