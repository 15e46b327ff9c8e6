#include "ui/window/button_row.h"

#include <QGridLayout>
#include <QPushButton>

namespace nonet {

ButtonRow::ButtonRow(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this))
{
    grid_->setContentsMargins({});
    grid_->setSpacing(8);
    for (int column = 0; column < 3; ++column)
        grid_->setColumnStretch(column, 1);
}

void ButtonRow::add(QAction& action, Icon icon, const QString& words)
{
    QPushButton& button = place(action, ButtonStyle::Plain, 1);
    if (!words.isEmpty())
        button.setAccessibleName(words);
    button.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    button.setIconSize(QSize(1, 1) * scaled(16));
    withIcons_.emplace_back(&button, icon);
}

void ButtonRow::add(QAction& action, ButtonStyle style, int columns)
{
    place(action, style, columns);
}

QPushButton& ButtonRow::place(QAction& action, ButtonStyle style, int columns)
{
    QPushButton* button = makeButton(plainTextOf(action), style);
    button->setAccessibleName(button->text());
    button->setProperty("compact", true);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    bindButton(*button, action);
    grid_->addWidget(button, 0, std::exchange(columnsTaken_, columnsTaken_ + columns), 1, columns);
    return *button;
}

void ButtonRow::resizeEvent(QResizeEvent*)
{
    constexpr int margins = 7;
    const bool wordsFit = std::ranges::all_of(withIcons_, [](const auto& each) {
        const QPushButton& button = *each.first;
        return button.fontMetrics().horizontalAdvance(button.accessibleName()) + margins
            <= button.width();
    });
    for (const auto& [button, icon] : withIcons_) {
        button->setText(wordsFit ? button->accessibleName() : QString());
        button->setIcon(wordsFit ? QIcon() : makeIcon(icon));
    }
}

} // namespace nonet
