#include "ui/exchange/setter/stencil_list.h"

#include "ui/desk/controls.h"
#include "ui/paint/rule_picture.h"

#include <QApplication>
#include <QIconEngine>
#include <QKeyEvent>
#include <QPainter>
#include <QScroller>

namespace nonet {
namespace {

/// Paints a stencil's picture when it first comes into view, and again only for another theme.
class StencilPicture : public QIconEngine {
public:
    explicit StencilPicture(const Stencil& stencil) : stencil_(stencil) {}

    QIconEngine* clone() const override { return new StencilPicture(stencil_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode, QIcon::State) override
    {
        const Theme& theme = themeOf(QApplication::palette());
        const double ratio = painter->device()->devicePixelRatioF();
        if (std::exchange(theme_, &theme) != &theme || picture_.size() != rect.size() * ratio) {
            picture_ = QPixmap(rect.size() * ratio);
            picture_.setDevicePixelRatio(ratio);
            picture_.fill(Qt::transparent);
            QPainter inner(&picture_);
            paintRulePicture(inner, QRectF({}, rect.size()), theme, *stencil_.rule,
                             stencil_.example());
        }
        painter->drawPixmap(rect.topLeft(), picture_);
    }

private:
    const Stencil& stencil_;
    const Theme* theme_ = nullptr;
    QPixmap picture_;
};

} // namespace

StencilList::StencilList()
{
    setAccessibleName(tr("Tools"));
    setIconSize({scaled(48), scaled(36)});
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    QScroller::grabGesture(viewport());
    add(nullptr);
    add(&regionStencil());
    const std::initializer_list<std::pair<QString, std::vector<Anchor>>> groups{
        {tr("Areas"), {Anchor::Area}},
        {tr("Lines"), {Anchor::Path}},
        {tr("Between cells"), {Anchor::Edge, Anchor::Corner}},
        {tr("In a cell"), {Anchor::Cell}},
        {tr("Beside the board"), {Anchor::Outside}},
        {tr("The whole board"), {Anchor::Nowhere}}};
    for (const auto& [heading, anchors] : groups) {
        addHeading(heading);
        for (const Stencil& stencil : allStencils()) {
            if (std::ranges::count(anchors, stencil.anchor()) > 0)
                add(&stencil);
        }
    }
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit browsed(stencils_[row]);
    });
    connect(this, &QListWidget::itemClicked, this, &StencilList::chosen);
}

void StencilList::addHeading(const QString& text)
{
    auto* item = new QListWidgetItem(text, this);
    item->setFlags(Qt::NoItemFlags);
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    item->setSizeHint({0, scaled(30)});
    stencils_.push_back(nullptr);
}

void StencilList::add(const Stencil* stencil)
{
    auto* item = new QListWidgetItem(stencil ? stencil->name() : tr("Givens"), this);
    if (stencil && stencil->rule) {
        item->setIcon(QIcon(new StencilPicture(*stencil)));
        const QString rule = stencil->rule->statement(stencil->example(), 9);
        item->setToolTip("<p>" + rule.toHtmlEscaped() + "</p>");
        item->setData(Qt::AccessibleDescriptionRole, rule);
    } else {
        item->setSizeHint({0, scaled(32)});
    }
    stencils_.push_back(stencil);
}

void StencilList::present(const Stencil* inHand, const nonet::Shape& shape)
{
    const QSignalBlocker quiet(this);
    setCurrentRow(static_cast<int>(std::ranges::find(stencils_, inHand) - stencils_.begin()));
    QSet<const Stencil*> used;
    for (const Clue& clue : shape.clues())
        used.insert(stencilOf(clue));
    for (int row = 0; row < count(); ++row) {
        const Stencil* stencil = stencils_[row];
        if (!stencil || !stencil->rule)
            continue;
        const bool isUsed = used.contains(stencil);
        QFont weight;
        weight.setBold(isUsed);
        item(row)->setFont(weight);
        item(row)->setData(Qt::AccessibleTextRole,
                           isUsed ? tr("%1, in this puzzle").arg(stencil->name())
                                  : stencil->name());
    }
}

void StencilList::keyboardSearch(const QString& letters)
{
    sought_ = soughtUntil_.hasExpired() ? letters : sought_ + letters;
    soughtUntil_.setRemainingTime(QApplication::keyboardInputInterval());
    QListWidget::keyboardSearch(letters);
    if (currentItem() && currentItem()->text().startsWith(sought_, Qt::CaseInsensitive))
        return;
    const auto found = std::ranges::find_if(stencils_, [this](const Stencil* stencil) {
        return stencil && stencil->rule
            && QString(" %1 %2")
                   .arg(stencil->name(), nameOf(*stencil->rule))
                   .contains(u' ' + sought_, Qt::CaseInsensitive);
    });
    if (found != stencils_.end())
        setCurrentRow(static_cast<int>(found - stencils_.begin()));
}

void StencilList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit chosen();
    else
        QListWidget::keyPressEvent(event);
}

} // namespace nonet
