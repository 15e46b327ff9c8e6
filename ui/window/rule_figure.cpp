#include "ui/window/rule_figure.h"

#include "ui/desk/controls.h"
#include "ui/desk/miniature.h"
#include "ui/paint/rule_picture.h"

#include <QApplication>
#include <QPainter>

namespace nonet {

RuleFigure::RuleFigure(ShapePtr shape, const StatedRule& rule) : shape_(std::move(shape))
{
    if (!rule.clues.empty())
        clue_ = shape_->clues()[rule.clues.front()];
    setFixedSize(scaled(76), scaled(clue_ ? 58 : 76));
}

void RuleFigure::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(QApplication::palette());
    const double ratio = devicePixelRatioF();
    // Each picture is a board of its own, which is too much to make anew at every key.
    if (std::exchange(pictureTheme_, &theme) != &theme || picture_.devicePixelRatio() != ratio) {
        picture_ = QPixmap(size() * ratio);
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        if (clue_) {
            paintRulePicture(painter, rect(), theme, ruleOf(*clue_), *clue_);
        } else {
            Layout houses = shape_->layout();
            houses.clues.clear();
            paintMiniature(painter, rect(), *Shape::make(std::move(houses)), theme);
        }
    }
    QPainter(this).drawPixmap(0, 0, picture_);
}

} // namespace nonet
