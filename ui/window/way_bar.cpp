#include "ui/window/way_bar.h"

#include "ui/desk/controls.h"

#include <QPushButton>

#include <ranges>

namespace nonet {

WayBar::WayBar(QWidget* parent) : QWidget(parent) {}

void WayBar::add(QAction& action, Icon icon)
{
    QPushButton* button = makeIconButton(icon, plainTextOf(action));
    button->setParent(this);
    bindButton(*button, action);
    buttons_.emplace_back(button, icon);
}

QSize WayBar::minimumSizeHint() const
{
    return {scaled(32) * static_cast<int>(buttons_.size()), scaled(28)};
}

void WayBar::resizeEvent(QResizeEvent*)
{
    const int count = static_cast<int>(buttons_.size());
    const int padding = scaled(18);
    const int iconRoom = scaled(22);
    const auto wordsOn = [](const QPushButton* button) {
        return button->fontMetrics().horizontalAdvance(button->accessibleName());
    };
    int words = 0;
    for (const auto& each : buttons_)
        words += wordsOn(each.first) + padding;
    const bool hasWords = words <= width();
    const bool hasIcons = !hasWords || words + count * iconRoom <= width();

    int right = width();
    for (const auto& [button, icon] : buttons_ | std::views::reverse) {
        // Qt leaves no gap after an icon.
        button->setText(hasWords ? (hasIcons ? " " : "") + button->accessibleName() : QString());
        button->setIcon(hasIcons ? makeIcon(icon) : QIcon());
        const int room =
            hasWords ? wordsOn(button) + padding + (hasIcons ? iconRoom : 0) : scaled(32);
        right -= room;
        button->setGeometry(right, 0, room, height());
    }
}

} // namespace nonet
