#include "ui/dialogs/technique_list.h"

#include "core/explain/names.h"
#include "ui/desk/controls.h"

#include <QLabel>

namespace nonet {
namespace {

QString groupOf(Technique technique)
{
    switch (prerequisiteOf(technique)) {
    case Prerequisite::Cages:
        return TechniqueList::tr("For killers");
    case Prerequisite::Regions:
        return TechniqueList::tr("For jigsaws");
    case Prerequisite::Clues:
        return TechniqueList::tr("For other clues");
    case Prerequisite::Houses:
        break;
    }
    return nameOf(levelOf(technique));
}

} // namespace

TechniqueList::TechniqueList()
{
    setAccessibleName(tr("Techniques"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    // Or a choice made before it is shown lays the rows out without the style sheet's padding.
    ensurePolished();
    std::vector<Technique> techniques(allTechniques().begin(), allTechniques().end());
    std::ranges::stable_sort(techniques, {}, prerequisiteOf);
    QString group;
    for (const Technique technique : techniques) {
        if (std::exchange(group, groupOf(technique)) != groupOf(technique)) {
            auto* heading = new QListWidgetItem(this);
            heading->setFlags(Qt::NoItemFlags);
            heading->setData(Qt::AccessibleTextRole, group);
            QLabel* label = makeLabel(group, LabelStyle::Strong);
            label->setAlignment(Qt::AlignBottom);
            heading->setSizeHint({0, scaled(count() == 1 ? 26 : 38)});
            setItemWidget(heading, label);
        }
        auto* item = new QListWidgetItem(nameOf(technique), this);
        item->setData(Qt::UserRole, static_cast<int>(technique));
        item->setToolTip(summaryOf(technique));
    }
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole).isValid())
            emit chosen(static_cast<Technique>(item->data(Qt::UserRole).toInt()));
    });
}

void TechniqueList::choose(Technique technique)
{
    setCurrentIndex(model()
                        ->match(model()->index(0, 0), Qt::UserRole, static_cast<int>(technique), 1,
                                Qt::MatchExactly)
                        .value(0));
}

QSize TechniqueList::sizeHint() const { return {sizeHintForColumn(0) + scaled(36), scaled(200)}; }

} // namespace nonet
