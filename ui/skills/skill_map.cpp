#include "ui/skills/skill_map.h"

#include "ui/desk/controls.h"
#include "ui/skills/skill_keeper.h"
#include "ui/skills/skill_tiles.h"
#include "ui/skills/skill_words.h"

#include <QBoxLayout>
#include <QLabel>

namespace nonet {

SkillMap::SkillMap(SkillKeeper& keeper, QWidget* parent)
    : QWidget(parent), keeper_(keeper), summary_(makeWrappingLabel({})), tiles_(new SkillTiles)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(summary_);
    layout->addWidget(tiles_, 1);
    setFocusProxy(tiles_);
    connect(tiles_, &SkillTiles::chosen, this, &SkillMap::chosen);
    connect(&keeper, &SkillKeeper::changed, this, [this] {
        if (isVisible())
            showSkills();
    });
}

void SkillMap::showEvent(QShowEvent* event)
{
    keeper_.refresh();
    showSkills();
    QWidget::showEvent(event);
}

void SkillMap::showSkills()
{
    summary_->setText(keeper_.isReady() ? SkillWords::summary(keeper_.skills())
                                        : tr("Nonet is looking through your games."));
    tiles_->setSkills(keeper_.skills(), keeper_.due());
}

} // namespace nonet
