#include "ui/library/statistics/tally_table.h"

#include "core/explain/board_words.h"
#include "ui/desk/controls.h"
#include "ui/library/library_words.h"

#include <QHeaderView>
#include <QScrollBar>

namespace nonet {

TallyTable::TallyTable()
{
    setAccessibleName(tr("Levels"));
    setHeaderLabels({tr("Level"), tr("Finished"), tr("Unaided"), tr("Best"), tr("Median"),
                     tr("With help"), tr("Head start")});
    for (int column = 1; column < columnCount(); ++column)
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setMinimumSectionSize(scaled(76));
    setRootIsDecorated(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void TallyTable::setTallies(const std::vector<LevelTally>& tallies, int currentRow)
{
    const auto count = [](int games) { return QLocale().toString(games); };
    const auto time = [](std::optional<Milliseconds> taken) {
        return taken ? BoardWords::duration(*taken) : QStringLiteral("–");
    };
    clear();
    for (const LevelTally& tally : tallies) {
        auto* row = new QTreeWidgetItem(this,
                                        {LibraryWords::level(tally.level), count(tally.finished()),
                                         count(tally.unaided), time(tally.best), time(tally.median),
                                         count(tally.helped), count(tally.withHeadStart)});
        // The arrow keys go by rows, so the first cell speaks for them all.
        QStringList facts{row->text(0)};
        for (int column = 1; column < columnCount(); ++column) {
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            //: For a screen reader: a column's heading, and its figure.
            facts.append(tr("%1: %2").arg(headerItem()->text(column), row->text(column)));
        }
        row->setData(0, Qt::AccessibleTextRole, facts.join(tr(", ", "between a level's figures")));
    }
    setCurrentItem(topLevelItem(currentRow));
    updateGeometry();
}

QSize TallyTable::sizeHint() const
{
    int width = 0;
    for (int column = 0; column < columnCount(); ++column)
        width += std::max(header()->sectionSizeHint(column), sizeHintForColumn(column));
    const int height = header()->sizeHint().height() + topLevelItemCount() * sizeHintForRow(0);
    return QSize(width, height).grownBy(contentsMargins());
}

QSize TallyTable::minimumSizeHint() const
{
    const QSize whole = sizeHint();
    return {whole.width() + verticalScrollBar()->sizeHint().width(),
            std::min(whole.height(), scaled(130))};
}

} // namespace nonet
