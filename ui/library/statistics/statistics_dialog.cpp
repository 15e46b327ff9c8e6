#include "ui/library/statistics/statistics_dialog.h"

#include "core/store/game_store.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/game_session.h"
#include "ui/jobs/when_ready.h"
#include "ui/library/empty_page.h"
#include "ui/library/rules_box.h"
#include "ui/library/statistics/tally_table.h"
#include "ui/library/statistics/trend_chart.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace nonet {

StatisticsDialog::StatisticsDialog(const WindowContext& app)
    : QDialog(&app.window), app_(app), today_(makeLabel({}, LabelStyle::Quiet)),
      rules_(new RulesBox), table_(new TallyTable), chart_(new TrendChart), empty_(new EmptyPage),
      pages_(new QStackedWidget)
{
    setWindowTitle(tr("Statistics"));
    pages_->addWidget(empty_);
    pages_->addWidget(makeFigures());
    QPushButton* close = makeCloseButton(*this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(windowTitle(), LabelStyle::Heading));
    layout->addWidget(pages_, 1);
    layout->addWidget(close, 0, Qt::AlignRight);
    fitToScreen(*this, {720, 720});

    connect(rules_, &QComboBox::activated, this, [this](int index) {
        rulesKey_ = statistics_.sheets[index].rules.key;
        showSheet();
    });
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (!row)
            return;
        const LevelTally& tally =
            statistics_.sheets[rules_->currentIndex()].tallies[table_->indexOfTopLevelItem(row)];
        level_ = tally.level;
        chart_->setTally(tally);
    });
    reload();
}

StatisticsDialog::Figure StatisticsDialog::addFigure(QBoxLayout& row)
{
    const Figure figure{makeLabel({}, LabelStyle::Heading), makeLabel({}, LabelStyle::Quiet)};
    auto* frame = new QFrame;
    setRole(*frame, "card");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(0);
    layout->addWidget(figure.caption);
    layout->addWidget(figure.value);
    row.addWidget(frame, 1);
    return figure;
}

void StatisticsDialog::Figure::show(const QString& text, const QString& about) const
{
    value->setText(text);
    caption->setText(about);
}

QWidget* StatisticsDialog::makeFigures()
{
    auto* figures = new QHBoxLayout;
    finished_ = addFigure(*figures);
    streak_ = addFigure(*figures);
    longest_ = addFigure(*figures);

    rules_->setAccessibleName(tr("Rules"));
    today_->setWordWrap(true);
    today_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* choice = new QHBoxLayout;
    choice->addWidget(rules_);
    choice->addWidget(today_, 1);

    QLabel* note =
        makeLabel(tr("Times are of unaided games alone. Help is a hint or Solve. A head start is a "
                     "puzzle that you had played before, or that came partly filled."),
                  LabelStyle::Quiet);
    note->setWordWrap(true);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(figures);
    layout->addLayout(choice);
    layout->addWidget(table_);
    layout->addWidget(chart_, 1);
    layout->addWidget(note);
    return page;
}

void StatisticsDialog::reload()
{
    whenReady(app_.store.statistics(), *this,
              [this](Statistics statistics) { showStatistics(std::move(statistics)); });
}

void StatisticsDialog::showStatistics(Statistics statistics)
{
    statistics_ = std::move(statistics);
    if (statistics_.sheets.empty()) {
        pages_->setCurrentWidget(empty_);
        const QString& trouble = app_.session.trouble();
        empty_->say(tr("No finished games yet"),
                    trouble.isEmpty() ? tr("Finish a game, and your times, your trend and your "
                                           "daily streak will be here.")
                                      : trouble);
        return;
    }
    if (!rulesKey_ && statistics_.latest) {
        rulesKey_ = statistics_.latest->rules;
        level_ = statistics_.latest->level;
    }
    rules_->clear();
    for (const Statistics::Sheet& sheet : statistics_.sheets) {
        rules_->add(*sheet.rules.example);
        if (sheet.rules.key == rulesKey_)
            rules_->setCurrentIndex(rules_->count() - 1);
    }
    showStreak();
    showSheet();
    if (pages_->currentWidget() == empty_) {
        pages_->setCurrentIndex(1);
        table_->setFocus();
    }
}

void StatisticsDialog::showStreak()
{
    const Streak& streak = statistics_.streak;
    finished_.show(QLocale().toString(statistics_.finished), tr("Games finished"));
    streak_.show(tr("%Ln day(s)", nullptr, streak.current), tr("Daily streak"));
    longest_.show(tr("%Ln day(s)", nullptr, streak.longest()), tr("Longest streak"));
    if (streak.includesToday)
        today_->setText(tr("You have finished a game today."));
    else if (streak.current > 0)
        today_->setText(tr("Finish a game today to keep your streak."));
    else
        today_->setText(tr("Finish a game today to begin a streak."));
    // A screen reader says it as the dialog's first control gets the focus.
    table_->setAccessibleDescription(
        tr("Your daily streak is %Ln day(s), and your longest is %L1.", nullptr, streak.current)
            .arg(streak.longest()));
}

void StatisticsDialog::showSheet()
{
    const std::vector<LevelTally>& tallies = statistics_.sheets[rules_->currentIndex()].tallies;
    const auto same = std::ranges::find(tallies, level_, &LevelTally::level);
    const QSignalBlocker whileRowsChange(table_);
    const auto row = same == tallies.end() ? 0 : static_cast<int>(same - tallies.begin());
    table_->setTallies(tallies, row);
    chart_->setTally(tallies[row]);
}

} // namespace nonet
