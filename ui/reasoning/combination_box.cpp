#include "ui/reasoning/combination_box.h"

#include "core/reasoning/sums/total_words.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/paint/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScroller>

namespace nonet {
namespace {

constexpr int mostRowsShown = 4;

} // namespace

CombinationBox::CombinationBox(Document& document, QWidget* parent)
    : QFrame(parent), document_(document), heading_(makeWrappingLabel({})),
      next_(makeButton({}, ButtonStyle::Link)), list_(new QListWidget),
      box_(new QBoxLayout(QBoxLayout::TopToBottom, this))
{
    setRole(*this, "card");
    setObjectName("combinations");
    // Beside the list, it takes two lines.
    heading_->setMinimumWidth(scaled(104));
    setRole(*list_, "chips");
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // A click leaves the keyboard with the board.
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setToolTip(tr("Click a combination to strike it out, or to bring it back."));
    list_->setAccessibleDescription(tr("Space strikes a combination out, or brings it back."));
    list_->installEventFilter(this);
    QScroller::grabGesture(list_->viewport(), QScroller::TouchGesture);
    next_->setAccessibleName(tr("Next sum"));
    next_->setToolTip(next_->accessibleName());

    auto* head = new QHBoxLayout;
    head->addWidget(heading_, 1);
    head->addWidget(next_);
    box_->setSpacing(6);
    box_->setSizeConstraint(QLayout::SetNoConstraint);
    box_->addLayout(head);
    box_->addWidget(list_, 1);
    setLow(false);
    hide();

    connect(list_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { toggle(index.row()); });
    connect(next_, &QPushButton::clicked, this, [this] {
        shown_ = (shown_ + 1) % lists_.size();
        showList();
        emit turned();
    });
}

void CombinationBox::refresh(bool isWanted)
{
    const std::vector<Cell> before = lists_.empty() ? std::vector<Cell>() : lists_[shown_].cells;
    lists_.clear();
    if (isWanted)
        lists_ = combinationsAround(document_.puzzleInSight(), document_.game().values(),
                                    document_.selection().cells);
    const auto kept = std::ranges::find(lists_, before, &CombinationList::cells);
    shown_ = kept == lists_.end() ? 0 : kept - lists_.begin();
    if (lists_.empty() && isAncestorOf(window()->focusWidget()))
        window()->setFocus();
    setHidden(lists_.empty());
    showList();
}

void CombinationBox::setLow(bool isLow)
{
    isLow_ = isLow;
    box_->setDirection(isLow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const QMargins margins(16, isLow ? 5 : 12, 10, isLow ? 5 : 10);
    if (box_->contentsMargins() != margins)
        box_->setContentsMargins(margins);
}

int CombinationBox::heightForWidth(int width) const
{
    const QMargins margins = box_->contentsMargins() + contentsMargins();
    const int inner = width - margins.left() - margins.right();
    const QLayoutItem& head = *box_->itemAt(0);
    const bool isBeside = isLow_ && !list_->isHidden();
    const int headWidth = isBeside ? head.sizeHint().width() : inner;
    int height = head.heightForWidth(headWidth);
    if (!list_->isHidden()) {
        const QSize chip = list_->item(0)->sizeHint();
        const int room = (isBeside ? inner - headWidth - box_->spacing() : inner)
            - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
        const int across = std::max(room / chip.width(), 1);
        const int rows = std::min((list_->count() + across - 1) / across, mostRowsShown);
        height = isBeside ? std::max(height, rows * chip.height())
                          : height + box_->spacing() + rows * chip.height();
    }
    return margins.top() + height + margins.bottom();
}

bool CombinationBox::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return QFrame::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Space && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    toggle(list_->currentRow());
    return true;
}

void CombinationBox::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showList();
    QFrame::changeEvent(event);
}

void CombinationBox::showList()
{
    if (lists_.empty())
        return;
    const CombinationList& list = lists_[shown_];
    const QString heading = TotalWords::heading(list, *document_.puzzleInSight().shape);
    heading_->setText(heading);
    setAccessibleName(heading);
    list_->setAccessibleName(heading);
    next_->setText(tr("%1 of %2").arg(shown_ + 1).arg(lists_.size()));
    next_->setHidden(lists_.size() == 1);
    list_->setHidden(list.combinations.empty());

    // Items are kept and relabelled, so that the keyboard keeps its place.
    const auto count = static_cast<int>(list.combinations.size());
    while (list_->count() > count)
        delete list_->item(count);
    while (list_->count() < count)
        list_->addItem(QString());
    const Theme& theme = themeOf(palette());
    int widest = 0;
    for (int row = 0; row < count; ++row) {
        const bool isStruck = document_.game().board().overlay.isStruck(list.combinations[row]);
        const QString text = TotalWords::combination(list.combinations[row], list);
        QListWidgetItem& item = *list_->item(row);
        QFont type = list_->font();
        type.setStrikeOut(isStruck);
        item.setText(text);
        item.setFont(type);
        item.setTextAlignment(Qt::AlignCenter);
        item.setForeground(isStruck ? theme.tone(Tone::Wrong).ink : theme.text);
        item.setData(Qt::AccessibleTextRole, isStruck ? tr("%1, struck out").arg(text) : text);
        widest = std::max(widest, list_->fontMetrics().horizontalAdvance(text));
    }
    for (int row = 0; row < count; ++row)
        list_->item(row)->setSizeHint({widest + scaled(22), scaled(32)});
}

void CombinationBox::toggle(int row)
{
    if (lists_.empty() || row < 0 || row >= std::ssize(lists_[shown_].combinations))
        return;
    const SumCombination& combination = lists_[shown_].combinations[row];
    document_.play(
        moves::Strike{combination, !document_.game().board().overlay.isStruck(combination)});
}

} // namespace nonet
