#include "ui/dialogs/rules_picker.h"

#include "ui/desk/controls.h"
#include "ui/paint/painter.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace nonet {
namespace {

/// A board small enough to show the rules at a glance.
ShapePtr sampleOf(Variant variant)
{
    const auto cage = [](int sum, std::initializer_list<int> indices) {
        Cage made{sum};
        std::ranges::transform(indices, std::back_inserter(made.cells), toCell);
        return made;
    };
    if (variant.killer) {
        return *Shape::make(
            {.size = 4,
             .clues = cluesOf({cage(6, {0, 1, 4}), cage(7, {2, 3}), cage(9, {5, 6, 10}),
                               cage(5, {7, 11}), cage(9, {8, 12, 13}), cage(4, {14, 15})})});
    }
    if (variant.jigsaw)
        return *Shape::make({.size = 5, .regions = {0, 0, 0, 1, 1, 2, 0, 0, 1, 1, 2, 2, 3,
                                                    3, 1, 2, 4, 4, 3, 3, 2, 4, 4, 4, 3}});
    return frameOf(Shape::classic(9), variant);
}

class PictureButton : public QPushButton {
public:
    PictureButton(Variant variant, const QString& name)
        : scene_(Scene::of(emptyPuzzle(sampleOf(variant))))
    {
        setRole(*this, "choice");
        setCheckable(true);
        setAutoDefault(false);
        setAccessibleName(name);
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
        Theme theme = themeOf(palette());
        // So small a picture needs firmer shading, and softer lines.
        theme.shade = theme.sameValueTint;
        theme.heavyLine = theme.quietText;
        const QRect picture(4, 8, width() - 8, height() - fontMetrics().height() - 18);
        paintBoard(painter, BoardGeometry(scene_.shape(), picture, 1 / devicePixelRatioF()), scene_,
                   theme);
        painter.setPen(theme.text);
        painter.drawText(rect().adjusted(0, 0, 0, -6), Qt::AlignHCenter | Qt::AlignBottom,
                         accessibleName());
    }

private:
    Scene scene_;
};

} // namespace

RulesPicker::RulesPicker(Variant variant)
    : rules_{{{}, tr("Classic"), tr("Each row, column and box holds every digit once.")},
             {{.diagonal = true},
              tr("Diagonal"),
              tr("Both long diagonals hold every digit once as well.")},
             {{.jigsaw = true}, tr("Jigsaw"), tr("Irregular regions take the place of the boxes.")},
             {{.windoku = true},
              tr("Windoku"),
              tr("Four shaded windows hold every digit once as well.")},
             {{.killer = true},
              tr("Killer"),
              tr("Each cage adds up to its sum, and repeats no digit.")},
             {{.samurai = true}, tr("Samurai"), tr("Five grids share four corner boxes.")}},
      buttons_(new QButtonGroup(this)), summary_(makeLabel({}, LabelStyle::Quiet)),
      diagonals_(new QCheckBox(tr("With diagonals")))
{
    setAccessibleName(tr("Rules"));
    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(5);
    for (const Rules& rules : rules_) {
        auto* button = new PictureButton(rules.variant, rules.name);
        button->setAccessibleDescription(rules.summary);
        buttons_->addButton(button, pictures->count());
        pictures->addWidget(button);
        Variant withDiagonals = rules.variant;
        withDiagonals.diagonal = true;
        if (pictures->count() == 1 || variant == rules.variant
            || (variant == withDiagonals && rules.variant != Variant()))
            button->setChecked(true);
    }
    diagonals_->setChecked(variant != rules_[buttons_->checkedId()].variant);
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
    const Rules& rules = rules_[buttons_->checkedId()];
    Variant combined = rules.variant;
    combined.diagonal = true;
    const bool combines =
        rules.variant != Variant() && !rules.variant.diagonal && !sizesFor(combined).empty();
    summary_->setText(rules.summary);
    diagonals_->setVisible(combines);
    return combines && diagonals_->isChecked() ? combined : rules.variant;
}

} // namespace nonet
