#include "ui/dialogs/technique_list.h"

#include "core/explain/names.h"
#include "ui/desk/controls.h"

#include <QLabel>

namespace nonet {

TechniqueList::TechniqueList()
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole).isValid())
            emit chosen(static_cast<Technique>(item->data(Qt::UserRole).toInt()));
    });
}

void TechniqueList::present(std::vector<Technique> offered, Technique current)
{
    const QSignalBlocker blocker(this);
    std::ranges::stable_sort(offered, {}, [](Technique technique) { return levelOf(technique); });
    if (offered != offered_) {
        offered_ = std::move(offered);
        fill();
    }
    setCurrentIndex(model()
                        ->match(model()->index(0, 0), Qt::UserRole, static_cast<int>(current), 1,
                                Qt::MatchExactly)
                        .value(0));
}

void TechniqueList::fill()
{
    // Or a choice made before it is shown lays the rows out without the style sheet's padding.
    ensurePolished();
    clear();
    std::optional<Level> above;
    for (const Technique technique : offered_) {
        if (const Level level = levelOf(technique); std::exchange(above, level) != level) {
            auto* heading = new QListWidgetItem(this);
            heading->setFlags(Qt::NoItemFlags);
            heading->setData(Qt::AccessibleTextRole, nameOf(level));
            heading->setSizeHint({0, scaled(count() == 1 ? 26 : 38)});
            QLabel* label = makeLabel(nameOf(level), LabelStyle::Strong);
            label->setAlignment(Qt::AlignBottom);
            setItemWidget(heading, label);
        }
        auto* item = new QListWidgetItem(nameOf(technique), this);
        item->setData(Qt::UserRole, static_cast<int>(technique));
        item->setData(Qt::AccessibleDescriptionRole, summaryOf(technique));
    }
}

} // namespace nonet
