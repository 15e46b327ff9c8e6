#include "ui/library/rules_box.h"

#include "core/explain/board_words.h"
#include "ui/desk/controls.h"

#include <QAbstractItemView>
#include <QScreen>
#include <QStylePainter>

namespace nonet {

RulesBox::RulesBox()
{
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(scaled(260));
}

void RulesBox::add(const Shape& example) { addItem(BoardWords::rules(example)); }

void RulesBox::showPopup()
{
    view()->setMinimumWidth(std::min(sizeHint().width(), screen()->availableSize().width()));
    QComboBox::showPopup();
}

void RulesBox::paintEvent(QPaintEvent*)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    // In the middle, so that the size stays.
    option.currentText =
        fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, field.width());
    QStylePainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace nonet
