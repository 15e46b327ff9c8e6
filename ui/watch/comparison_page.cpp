#include "ui/watch/comparison_page.h"

#include "ui/desk/controls.h"
#include "ui/desk/notice_frame.h"
#include "ui/watch/score_chart.h"
#include "ui/watch/space_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace nonet::watch {

ComparisonPage::ComparisonPage(Puzzle puzzle)
    : puzzle_(std::move(puzzle)), strategies_(trace::strategiesFor(*puzzle_.shape)),
      chart_(new ScoreChart(*puzzle_.shape)), card_(new NoticeFrame), status_(makeLabel({}))
{
    QLabel* cards =
        makeLabel(tr("A state is a partly filled board. Each line of the chart marks ten times as "
                     "many states as the one before. Fewer states "
                     "need not mean less time, since propagation works harder on each."),
                  LabelStyle::Quiet);
    cards->setWordWrap(true);
    status_->setWordWrap(true);
    setRole(*card_, "card");
    auto* words = new QVBoxLayout(card_);
    words->setContentsMargins(scaled(14), scaled(12), scaled(14), scaled(12));
    words->addWidget(makeLabel(tr("Every strategy, one puzzle"), LabelStyle::Title));
    words->setSpacing(scaled(10));
    words->addWidget(status_);
    words->addWidget(cards);
    words->addStretch();

    auto* side = new QVBoxLayout;
    side->setContentsMargins({});
    side->addWidget(card_, 1);
    side->addWidget(new SpaceTable, 2);
    // Wrapped words can need more height than a small window has.
    QScrollArea* scroller = makeScroller(side, tr("Every strategy, one puzzle"));
    scroller->ensurePolished();
    scroller->setMinimumWidth(side->minimumSize().width() + scaled(16));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, scaled(14), 0, 0);
    row->setSpacing(scaled(12));
    row->addWidget(chart_, 5);
    row->addWidget(scroller, 4);
}

void ComparisonPage::runNext()
{
    const std::size_t done = chart_->scores().size();
    if (done == strategies_.size()) {
        status_->setText(conclusion());
        announce(*card_, status_->text());
        return;
    }
    status_->setText(tr("Running strategy %1 of %2…").arg(done + 1).arg(strategies_.size()));
    job_.start(
        [puzzle = puzzle_, strategy = strategies_[done]](const Job::Context& context) {
            return trace::score(puzzle, strategy, trace::stateLimitFor(*puzzle.shape),
                                context.stop());
        },
        [this](const trace::Score& score) {
            chart_->add(score);
            runNext();
        });
}

QString ComparisonPage::conclusion() const
{
    using enum trace::Outcome;
    std::vector<trace::Score> finished = chart_->scores();
    const auto stopped = static_cast<int>(std::erase_if(finished, [](const trace::Score& score) {
        return score.outcome == Searching || score.outcome == QueueFull;
    }));
    QStringList lines;
    if (!finished.empty()) {
        const auto fewest =
            static_cast<int>(std::ranges::min(finished, {}, &trace::Score::states).states);
        lines.append(finished.front().outcome == Solved
                         ? tr("The best finds a solution in %Ln state(s).", nullptr, fewest)
                         : tr("The best proves in %Ln state(s) that there is no solution.", nullptr,
                              fewest));
    }
    if (stopped > 0)
        lines.append(tr("%n search(es) reached a limit before the end.", nullptr, stopped));
    return lines.join(u'\n');
}

} // namespace nonet::watch
