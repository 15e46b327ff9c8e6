#include "ui/window/rules_card.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/board_words.h"
#include "core/explain/grammar.h"
#include "core/explain/rule_sentences.h"
#include "core/recognise/sight.h"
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

QString bulleted(const QStringList& items) { return QStringLiteral("• ") + items.join(u"\n• "); }

} // namespace

RulesCard::RulesCard(QWidget* parent)
    : NoticeFrame(parent), title_(makeLabel(tr("Rules"), LabelStyle::Title)),
      close_(makeIconButton(Icon::Close, tr("Close the rules"))), head_(new QHBoxLayout),
      rows_(new QVBoxLayout), scroll_(makeScroller(rows_, tr("Rules"))),
      tell_(makeButton(tr("Say what the drawings mean…"), ButtonStyle::Link))
{
    setRole(*this, "card");
    head_->addWidget(title_, 1);
    head_->addWidget(close_, 0, Qt::AlignTop);
    rows_->setContentsMargins({});
    rows_->setSpacing(10);
    rows_->addWidget(tell_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 11, 14, 12);
    layout->setSpacing(6);
    layout->addLayout(head_);
    layout->addWidget(scroll_, 1);
    connect(close_, &QPushButton::clicked, this, &RulesCard::closeRequested);
    connect(tell_, &QPushButton::clicked, this, &RulesCard::tellingRequested);
    hide();
}

void RulesCard::present(const Puzzle& puzzle, const Details& details)
{
    fill(puzzle, details);
    scroll_->verticalScrollBar()->setValue(0);
    if (isVisible())
        announce(*this, words_);
}

void RulesCard::refill(const Puzzle& puzzle, const Details& details)
{
    fill(puzzle, details);
    if (isVisible())
        setAccessibleName(words_);
}

void RulesCard::fill(const Puzzle& puzzle, const Details& details)
{
    while (const QLayoutItem* item = rows_->takeAt(0)) {
        if (item->widget() != tell_)
            delete item->widget();
        delete item;
    }
    words_ = tr("Rules of this puzzle.");
    const QString description =
        QString::fromStdString(details.description).trimmed().left(longestLabel);
    if (puzzle.shape->asDrawn()) {
        addRow(nullptr, BoardWords::credit(details), description);
        addWhatIsChecked(puzzle, details);
    } else {
        addStatedRules(puzzle);
        if (!description.isEmpty())
            addRow(nullptr, tr("From the setter"), description);
    }
    rows_->addWidget(tell_, 0, Qt::AlignLeft);
    tell_->setVisible(canBeTold(*puzzle.shape));
    rows_->addStretch(1);
    scroll_->setAccessibleDescription(words_);
}

void RulesCard::addStatedRules(const Puzzle& puzzle)
{
    // What every Sudoku demands comes last, and takes no room from what is new.
    QStringList basics;
    for (const StatedRule& rule : statedRulesOf(puzzle)) {
        if (rule.name.isEmpty())
            basics << rule.text;
        else
            addRow(new RuleFigure(puzzle.shape, rule), rule.name, rule.text);
    }
    addRow(nullptr, {}, joinSentences(basics));
}

void RulesCard::addWhatIsChecked(const Puzzle& puzzle, const Details& details)
{
    const QStringList checked = AsDrawnWords::checked(puzzle);
    const QStringList unchecked = AsDrawnWords::unchecked(puzzle, details);
    const QString judging = BoardWords::solvability(puzzle, *solvabilityOf(puzzle)).text();
    addRow(nullptr, AsDrawnWords::name(*puzzle.shape),
           joinSentences(AsDrawnWords::summary(*puzzle.shape) << judging));
    addRow(nullptr, tr("Nonet checks"),
           checked.isEmpty() ? tr("None of the rules.") : bulleted(checked));
    if (!checked.isEmpty() && !unchecked.isEmpty())
        addRow(nullptr, tr("Nonet cannot check"), bulleted(unchecked));
}

void RulesCard::addRow(QWidget* picture, const QString& name, const QString& text)
{
    if (name.isEmpty() && text.isEmpty())
        return;
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    if (!name.isEmpty())
        words->addWidget(makeWrappingLabel(name, LabelStyle::Strong));
    if (!text.isEmpty())
        words->addWidget(makeWrappingLabel(text));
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
