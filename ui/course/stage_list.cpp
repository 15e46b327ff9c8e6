#include "ui/course/stage_list.h"

#include "core/course/words/course_words.h"
#include "core/explain/names.h"
#include "ui/course/ledger.h"
#include "ui/course/stage_mark.h"
#include "ui/desk/controls.h"
#include "ui/paint/theme.h"

#include <QEvent>

namespace nonet {

StageList::StageList(const CourseLedger& ledger) : ledger_(ledger)
{
    setAccessibleName(tr("Stages"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Expanding);
    setMinimumWidth(scaled(150));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({scaled(16), scaled(16)});
    // Or a choice made before it is shown lays the rows out without the style sheet's padding.
    ensurePolished();
    const QSize rowSize(0, scaled(28));
    (new QListWidgetItem(tr("Overview"), this))->setSizeHint(rowSize);
    std::optional<Technique> before;
    for (const Technique stage : allStages()) {
        if (before && prerequisiteOf(*before) != prerequisiteOf(stage))
            addHeading(CourseWords::path(prerequisiteOf(stage)), true);
        if (!before || chapterOf(*before) != chapterOf(stage))
            addHeading(CourseWords::chapter(chapterOf(stage)), false);
        QListWidgetItem* row = rows_[stage] = new QListWidgetItem(nameOf(stage), this);
        row->setSizeHint(rowSize);
        row->setData(Qt::UserRole, static_cast<int>(stage));
        before = stage;
    }
    showProgress();

    connect(&ledger, &CourseLedger::changed, this, &StageList::showProgress);
    const auto choose = [this] {
        const QListWidgetItem* row = selectedItems().value(0);
        if (row == item(0))
            emit overviewChosen();
        else if (row)
            emit stageChosen(static_cast<Technique>(row->data(Qt::UserRole).toInt()));
    };
    connect(this, &QListWidget::itemSelectionChanged, this, choose);
}

void StageList::mark(std::optional<Technique> stage)
{
    const QSignalBlocker quiet(this);
    setCurrentItem(stage ? rows_.at(*stage) : item(0), QItemSelectionModel::ClearAndSelect);
}

QSize StageList::sizeHint() const
{
    int widest = 0;
    for (int row = 0; row < count(); ++row)
        widest = std::max(widest, fontMetrics().horizontalAdvance(item(row)->text()));
    return {std::min(widest + scaled(62), scaled(270)), scaled(200)};
}

void StageList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showProgress();
    QListWidget::changeEvent(event);
}

void StageList::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    scrollToItem(currentItem(), PositionAtCenter);
}

void StageList::addHeading(const QString& text, bool isPath)
{
    auto* heading = new QListWidgetItem(text, this);
    heading->setFlags(Qt::NoItemFlags);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    QFont strong = font();
    strong.setWeight(isPath ? QFont::Normal : QFont::DemiBold);
    heading->setFont(strong);
    const bool isUnderPath = item(count() - 2)->flags() == Qt::NoItemFlags;
    heading->setSizeHint({0, scaled(isUnderPath ? 26 : 36) + (isPath ? scaled(16) : 0)});
    headings_.emplace_back(heading, isPath);
}

void StageList::showProgress()
{
    const Theme& theme = themeOf(palette());
    for (const auto& [heading, isPath] : headings_)
        heading->setForeground(isPath ? theme.quietText : theme.text);
    for (const auto& [stage, row] : rows_) {
        const StageProgress& progress = ledger_.progress()[stage];
        const QString words = tr("%1: %2", "a stage and how far it has come")
                                  .arg(nameOf(stage), CourseWords::standing(progress));
        row->setIcon(stageMarkOf(progress, theme, iconSize().width()));
        row->setData(Qt::AccessibleTextRole, words);
        row->setToolTip(words);
    }
}

} // namespace nonet
