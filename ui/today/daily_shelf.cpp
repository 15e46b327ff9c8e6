#include "ui/today/daily_shelf.h"

#include "core/explain/names.h"
#include "core/explain/rule_set_words.h"
#include "ui/desk/controls.h"
#include "ui/desk/miniature.h"
#include "ui/today/day_words.h"
#include "ui/today/short_label.h"
#include "ui/today/tile.h"

#include <QGridLayout>
#include <QLabel>

namespace nonet {

DailyShelf::DailyShelf()
    : heading_(new ShortLabel("title")),
      toToday_(makeButton(tr("Back to today"), ButtonStyle::Link))
{
    // Three classics to a row, and then the two others.
    constexpr int columns = 6;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    auto* head = new QHBoxLayout;
    head->addWidget(heading_, 1);
    head->addWidget(toToday_);
    heading_->setMinimumHeight(scaled(28));
    grid->addLayout(head, 0, 0, 1, columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    for (int place = columns; const DailyKind kind : allDailyKinds) {
        const int span = kind < DailyKind::Killer ? 2 : 3;
        Tile* tile = tiles_.emplace_back(new Tile("daily"));
        grid->addWidget(tile, place / columns, place % columns, 1, span);
        place += span;
        connect(tile, &Tile::clicked, this, [this, kind] { emit chosen({day_, kind}); });
    }
    connect(toToday_, &QPushButton::clicked, this, &DailyShelf::todayRequested);
}

void DailyShelf::present(const Daybook& book, QDate day, QDate today)
{
    day_ = day;
    heading_->setText(day == today ? tr("Puzzles of the day") : DayWords::day(day));
    setAccessibleName(tr("The puzzles of %1").arg(DayWords::day(day)));
    next_ = nullptr;
    for (const DailyKind kind : allDailyKinds) {
        Tile* tile = tiles_[static_cast<int>(kind)];
        const std::optional<DailyProgress> progress = progressOf(book, {day, kind});
        const bool isDone = progress && progress->isDone();
        tile->setDone(isDone);
        if (!isDone && !next_)
            next_ = tile;
        if (kind < DailyKind::Killer) {
            tile->setWords(DayWords::name(kind), DayWords::progress(progress));
            continue;
        }
        const Request request = requestOf({day, kind});
        tile->setWords(nameOf(request.variant),
                       nameOf(*request.level) + u'\n' + DayWords::progress(progress));
        tile->setPicture(
            60,
            [rules = request.variant](QPainter& painter, const QRect& area, const Theme& theme) {
                paintMiniature(painter, area, rules, theme);
            });
    }
    if (day == today && toToday_->hasFocus())
        focusNext();
    toToday_->setVisible(day != today);
}

void DailyShelf::focusNext() { (next_ ? next_ : tiles_.front())->setFocus(Qt::TabFocusReason); }

} // namespace nonet
