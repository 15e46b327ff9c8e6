#include "ui/library/games/filter_bar.h"

#include "core/explain/names.h"
#include "ui/desk/segments.h"
#include "ui/library/rules_box.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace nonet {
namespace {

// The ids of the segments.
constexpr int anyProgress = 0;
constexpr int inProgress = 1;
constexpr int finishedOnly = 2;
constexpr int draftsOnly = 3;

} // namespace

FilterBar::FilterBar()
    : progress_(new Segments(tr("Progress"))), level_(new QComboBox), rules_(new RulesBox)
{
    progress_->add(anyProgress, tr("All", "games"));
    progress_->add(inProgress, tr("In progress"));
    progress_->add(finishedOnly, tr("Finished"));
    progress_->add(draftsOnly, tr("Drafts"));
    progress_->setCurrent(anyProgress);
    // Room for the bolder text of the one that is chosen, and some air.
    for (QPushButton* button : progress_->findChildren<QPushButton*>())
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text() + "MMM"));
    level_->setAccessibleName(tr("Level"));
    level_->addItem(tr("All levels"));
    for (const Level level : allLevels)
        level_->addItem(nameOf(level));
    rules_->setAccessibleName(tr("Rules"));
    rules_->addItem(tr("All rules"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(progress_);
    layout->addStretch(1);
    layout->addWidget(level_);
    layout->addWidget(rules_);

    connect(progress_, &Segments::chosen, this, [this](int id) {
        filter_.onlyDrafts = id == draftsOnly;
        filter_.finished = id == anyProgress || id == draftsOnly
            ? std::nullopt
            : std::optional(id == finishedOnly);
        emit changed();
    });
    connect(level_, &QComboBox::activated, this, [this](int index) {
        filter_.level = index == 0 ? std::nullopt : std::optional(allLevels[index - 1]);
        emit changed();
    });
    connect(rules_, &QComboBox::activated, this, [this](int index) {
        filter_.rules = index == 0 ? std::nullopt : std::optional(offered_[index - 1].key);
        emit changed();
    });
}

void FilterBar::offer(const std::vector<ListedRules>& ruleSets)
{
    const auto isChosen = [this](const ListedRules& rules) { return rules.key == filter_.rules; };
    if (ruleSets == offered_ || (filter_.rules && std::ranges::none_of(ruleSets, isChosen)))
        return;
    offered_ = ruleSets;
    while (rules_->count() > 1)
        rules_->removeItem(1);
    for (const ListedRules& rules : offered_) {
        rules_->add(*rules.example);
        if (isChosen(rules))
            rules_->setCurrentIndex(rules_->count() - 1);
    }
}

void FilterBar::clear()
{
    filter_ = {};
    progress_->setCurrent(anyProgress);
    level_->setCurrentIndex(0);
    rules_->setCurrentIndex(0);
    emit changed();
}

} // namespace nonet
