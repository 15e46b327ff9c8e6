#include "ui/window/rules_card.h"

#include "core/explain/grammar.h"
#include "core/explain/rule_sentences.h"
#include "core/play/record.h"
#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/window/rule_figure.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace nonet {
namespace {

constexpr int longestDescription = 4000;

QLabel* makeWrappingLabel(const QString& text, LabelStyle style)
{
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
    // A long word, such as a link, must not make every row wider than the card.
    label->setMinimumWidth(1);
    return label;
}

} // namespace

RulesCard::RulesCard(QWidget* parent)
    : NoticeFrame(parent), title_(makeLabel(tr("Rules"), LabelStyle::Title)),
      close_(makeIconButton(Icon::Close, tr("Close the rules"))), head_(new QHBoxLayout),
      rows_(new QVBoxLayout), scroll_(makeScroller(rows_, tr("Rules")))
{
    setRole(*this, "card");
    head_->addWidget(title_, 1);
    head_->addWidget(close_, 0, Qt::AlignTop);
    rows_->setContentsMargins({});
    rows_->setSpacing(10);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 11, 14, 12);
    layout->setSpacing(6);
    layout->addLayout(head_);
    layout->addWidget(scroll_, 1);
    connect(close_, &QPushButton::clicked, this, &RulesCard::closeRequested);
    hide();
}

void RulesCard::present(const Record& record)
{
    while (const QLayoutItem* item = rows_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    words_ = tr("Rules of this puzzle.");
    // What every Sudoku demands comes last, and takes no room from what is new.
    QStringList basics;
    for (const StatedRule& rule : statedRulesOf(record.puzzle)) {
        if (rule.name.isEmpty())
            basics << rule.text;
        else
            addRow(new RuleFigure(record.puzzle.shape, rule), rule.name, rule.text);
    }
    if (!basics.isEmpty())
        addRow(nullptr, {}, joinSentences(basics));
    const QString description = QString::fromStdString(record.details.description).trimmed();
    if (!description.isEmpty())
        addRow(nullptr, tr("From the setter"), description.left(longestDescription));
    rows_->addStretch(1);
    scroll_->verticalScrollBar()->setValue(0);
    scroll_->setAccessibleDescription(words_);
    if (isVisible())
        announce(*this, words_);
}

void RulesCard::addRow(QWidget* picture, const QString& name, const QString& text)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    if (!name.isEmpty())
        words->addWidget(makeWrappingLabel(name, LabelStyle::Strong));
    words->addWidget(makeWrappingLabel(text, LabelStyle::Body));
    words->addStretch(1);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    if (picture)
        layout->addWidget(picture, 0, Qt::AlignTop);
    layout->addLayout(words, 1);
    rows_->addWidget(row);
    // At once, so that it counts in fullHeight().
    row->show();

    const QString spoken =
        name.isEmpty() ? text : tr("%1: %2", "a rule's name and what it demands").arg(name, text);
    words_ = joinSentences({words_, spoken});
}

int RulesCard::fullHeight(int width) const
{
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    const int inner = width - margins.left() - margins.right();
    const int content = isLow_
        ? rows_->heightForWidth(inner - close_->sizeHint().width() - layout()->spacing())
        : head_->sizeHint().height() + layout()->spacing() + rows_->heightForWidth(inner);
    return margins.top() + std::max(content, close_->sizeHint().height()) + margins.bottom();
}

int RulesCard::leastHeight() const
{
    return std::min(scaled(isLow_ ? 60 : 100), fullHeight(width()));
}

void RulesCard::setLow(bool isLow)
{
    if (std::exchange(isLow_, isLow) == isLow)
        return;
    title_->setHidden(isLow);
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(isLow ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    box->setContentsMargins(16, isLow ? 7 : 11, isLow ? 7 : 14, isLow ? 7 : 12);
}

void RulesCard::showEvent(QShowEvent*) { announce(*this, words_); }

void RulesCard::hideEvent(QHideEvent*) { announce(*this, {}); }

} // namespace nonet
