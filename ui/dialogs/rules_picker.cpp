#include "ui/dialogs/rules_picker.h"

#include "core/explain/rule_set_words.h"
#include "ui/desk/controls.h"
#include "ui/desk/miniature.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace nonet {
namespace {

class PictureButton : public QPushButton {
public:
    explicit PictureButton(Variant variant) : sample_(sampleOf(variant))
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
        paintMiniature(painter, picture, sample_, theme);
        painter.setPen(theme.text);
        painter.drawText(rect().adjusted(0, 0, 0, -6), Qt::AlignHCenter | Qt::AlignBottom,
                         accessibleName());
    }

private:
    ShapePtr sample_;
};

} // namespace

RulesPicker::RulesPicker(Variant variant)
    : offered_(plainVariants()), buttons_(new QButtonGroup(this)),
      summary_(makeLabel({}, LabelStyle::Quiet)), diagonals_(new QCheckBox(tr("With diagonals")))
{
    setAccessibleName(tr("Rules"));
    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(5);
    for (const Variant offer : offered_) {
        auto* button = new PictureButton(offer);
        buttons_->addButton(button, pictures->count());
        pictures->addWidget(button);
        Variant withDiagonals = offer;
        withDiagonals.diagonal = true;
        if (pictures->count() == 1 || variant == offer
            || (variant == withDiagonals && offer != Variant()))
            button->setChecked(true);
    }
    diagonals_->setChecked(variant != offered_[buttons_->checkedId()]);
    QSizePolicy keepsItsRoom = diagonals_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    diagonals_->setSizePolicy(keepsItsRoom);

    auto* line = new QHBoxLayout;
    line->addWidget(summary_, 1);
    line->addWidget(diagonals_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(pictures);
    layout->addLayout(line);

    connect(buttons_, &QButtonGroup::idClicked, this, [this] { emit chosen(refresh()); });
    connect(diagonals_, &QCheckBox::clicked, this, [this] { emit chosen(refresh()); });
    refresh();
}

Variant RulesPicker::refresh()
{
    const Variant offer = offered_[buttons_->checkedId()];
    Variant combined = offer;
    combined.diagonal = true;
    const bool combines = offer != Variant() && !offer.diagonal && !sizesFor(combined).empty();
    summary_->setText(summaryOf(offer));
    diagonals_->setVisible(combines);
    return combines && diagonals_->isChecked() ? combined : offer;
}

} // namespace nonet
