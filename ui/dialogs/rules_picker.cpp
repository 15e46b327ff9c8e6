#include "ui/dialogs/rules_picker.h"

#include "core/explain/rule_set_words.h"
#include "ui/desk/controls.h"
#include "ui/desk/miniature.h"
#include "ui/desk/segments.h"
#include "ui/dialogs/summary_label.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStackedLayout>

namespace nonet {
namespace {

class PictureButton : public QPushButton {
public:
    explicit PictureButton(Variant variant) : variant_(variant)
    {
        setRole(*this, "choice");
        setCheckable(true);
        setAutoDefault(false);
        setAccessibleName(nameOf(variant));
        setAccessibleDescription(summaryOf(variant));
    }

    QSize sizeHint() const override
    {
        const int width =
            std::max(scaled(88), fontMetrics().horizontalAdvance(accessibleName()) + 16);
        return {width, scaled(88) + fontMetrics().height()};
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        const Theme& theme = themeOf(palette());
        const QRect picture(4, 8, width() - 8, height() - fontMetrics().height() - 18);
        paintMiniature(painter, picture, variant_, theme);
        painter.setPen(theme.text);
        painter.drawText(rect().adjusted(0, 0, 0, -6), Qt::AlignHCenter | Qt::AlignBottom,
                         accessibleName());
    }

private:
    Variant variant_;
};

} // namespace

RulesPicker::RulesPicker(Variant variant)
    : offered_(plainVariants()), groups_(new Segments(tr("Kind of rules"), this)),
      pages_(new QStackedLayout), buttons_(new QButtonGroup(this)), summary_(makeSummaryLabel()),
      diagonals_(new QCheckBox(tr("With diagonals"))), asides_(new QVBoxLayout)
{
    setAccessibleName(tr("Rules"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(groups_);
    layout->addLayout(pages_);
    addPictures(variant);

    diagonals_->setChecked(variant != offered_[buttons_->checkedId()]);
    QSizePolicy keepsItsRoom = diagonals_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    diagonals_->setSizePolicy(keepsItsRoom);
    asides_->setSpacing(0);
    asides_->addWidget(diagonals_);
    asides_->addStretch(1);

    auto* lowered = new QVBoxLayout;
    // As far as a link's text lies below its top, so that the two share a baseline.
    lowered->setContentsMargins(0, 4, 0, 0);
    lowered->addWidget(summary_);
    auto* line = new QHBoxLayout;
    line->addLayout(lowered, 1);
    line->addLayout(asides_);
    layout->addLayout(line);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(groups_, &Segments::chosen, this, &RulesPicker::chooseGroup);
    connect(buttons_, &QButtonGroup::idClicked, this, [this] { emit chosen(refresh()); });
    connect(diagonals_, &QCheckBox::clicked, this, [this] { emit chosen(refresh()); });
    refresh();
}

void RulesPicker::focusChoice() { buttons_->checkedButton()->setFocus(); }

void RulesPicker::addAside(QWidget* control)
{
    asides_->insertWidget(0, control, 0, Qt::AlignRight);
}

void RulesPicker::setBoardSize(int size)
{
    size_ = size;
    refresh();
}

void RulesPicker::addPictures(Variant variant)
{
    // In the order of RuleGroup.
    const std::array names{tr("Grids"), tr("Lines"),   tr("Sum lines"),
                           tr("Marks"), tr("Outside"), tr("Whole board")};
    std::vector<QHBoxLayout*> rows;
    for (const QString& name : names) {
        auto* page = new QWidget;
        page->setAccessibleName(name);
        groups_->add(pages_->addWidget(page), name);
        rows.push_back(new QHBoxLayout(page));
        rows.back()->setContentsMargins({});
        rows.back()->setSpacing(5);
    }
    for (int id = 0; id < std::ssize(offered_); ++id) {
        const Variant offer = offered_[id];
        auto* button = new PictureButton(offer);
        buttons_->addButton(button, id);
        rows[static_cast<int>(groupOf(offer))]->addWidget(button);
        Variant withDiagonals = offer;
        withDiagonals.diagonal = true;
        if (id == 0 || variant == offer || (variant == withDiagonals && offer != Variant()))
            button->setChecked(true);
    }
}

/// What is chosen is always in sight, so a new group comes with its first rule.
void RulesPicker::chooseGroup(int group)
{
    if (group == pages_->currentIndex())
        return;
    const auto first = std::ranges::find(offered_, static_cast<RuleGroup>(group),
                                         [](Variant offer) { return groupOf(offer); });
    buttons_->button(static_cast<int>(first - offered_.begin()))->setChecked(true);
    emit chosen(refresh());
}

Variant RulesPicker::refresh()
{
    const Variant offer = offered_[buttons_->checkedId()];
    groups_->setCurrent(static_cast<int>(groupOf(offer)));
    pages_->setCurrentIndex(static_cast<int>(groupOf(offer)));
    // Or the arrow keys would reach the pictures that are out of sight.
    for (int page = 0; page < pages_->count(); ++page)
        pages_->widget(page)->setEnabled(page == pages_->currentIndex());
    const std::span<const int> sizes = sizesFor(offer);
    summary_->setText(summaryOf(offer, std::clamp(size_, sizes.front(), sizes.back())));

    Variant combined = offer;
    combined.diagonal = true;
    // With a rule of the whole board as well, some sizes have no full grid.
    const bool combines = offer != Variant() && !offer.diagonal && !sizesFor(combined).empty()
        && groupOf(offer) != RuleGroup::WholeBoard;
    diagonals_->setVisible(combines);
    return combines && diagonals_->isChecked() ? combined : offer;
}

} // namespace nonet
