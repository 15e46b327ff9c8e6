#include "ui/review/review_dialog.h"

#include "core/explain/review/turn_words.h"
#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/desk/settings.h"
#include "ui/dialogs/step_viewer.h"
#include "ui/review/moment_list.h"
#include "ui/review/timeline.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace nonet {

ReviewDialog::ReviewDialog(const Record& record, const Settings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), viewer_(new StepViewer(this)), list_(new MomentList),
      timeline_(new Timeline), count_(makeLabel({}, LabelStyle::Strong)), line_(makeLabel({}))
{
    setWindowTitle(tr("Review"));
    count_->setObjectName("count");
    line_->setObjectName("line");
    // However long the words, the board and the timeline stay where they are during a drag.
    line_->setWordWrap(true);
    line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line_->setFixedHeight(2 * fontMetrics().lineSpacing());
    viewer_->board()->setFocusPolicy(Qt::TabFocus);
    viewer_->card()->setMinimumSize(scaled(300), scaled(220));
    viewer_->card()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(scaled(80));
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addWidget(viewer_->card(), 5);
    side->addWidget(list_, 3);
    auto* top = new QHBoxLayout;
    top->setSpacing(18);
    top->addWidget(viewer_->board(), 5);
    top->addLayout(side, 4);
    auto* words = new QHBoxLayout;
    words->setSpacing(12);
    words->addWidget(count_);
    words->addWidget(line_, 1);
    // The style sheet would let it shrink to the height of a plain slider.
    auto* chart = new QHBoxLayout;
    chart->addStrut(timeline_->sizeHint().height());
    chart->addWidget(timeline_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(2);
    layout->addLayout(top, 1);
    layout->addSpacing(4);
    layout->addLayout(words);
    layout->addLayout(chart);
    layout->addWidget(new MarkerLegend, 0, Qt::AlignRight);
    layout->addSpacing(6);
    layout->addLayout(makeTransport());
    fitToScreen(*this, {1000, 770});

    connect(timeline_, &Timeline::valueChanged, this, &ReviewDialog::showStop);
    connect(list_, &MomentList::stopChosen, timeline_, &Timeline::setValue);
    connect(&settings, &Settings::preferencesChanged, this, &ReviewDialog::showStop);
    enableButtons();
    timeline_->setFocus();
    analyse(record);
}

void ReviewDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        if (!timeline_->followKey(event->key()))
            QDialog::keyPressEvent(event);
    } else if (auto* button = qobject_cast<QPushButton*>(focusWidget())) {
        button->click();
    } else if (commentator_) {
        commentator_->proceed();
    }
}

QLayout* ReviewDialog::makeTransport()
{
    backButtons_ = {makeButton(tr("Previous moment")),
                    makeIconButton(Icon::Back, tr("Previous move"))};
    forwardButtons_ = {makeIconButton(Icon::Forward, tr("Next move")),
                       makeButton(tr("Next moment"))};
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    const auto add = [&](QPushButton* button, auto action) {
        setButtonStyle(*button, ButtonStyle::Plain);
        button->setAutoRepeat(true);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
        button->setMinimumWidth(std::max(scaled(44), button->sizeHint().width()));
        connect(button, &QPushButton::clicked, timeline_, action);
        row->addWidget(button);
    };
    add(backButtons_[0], &Timeline::goToPreviousMoment);
    add(backButtons_[1], [this] { timeline_->triggerAction(QSlider::SliderSingleStepSub); });
    add(forwardButtons_[0], [this] { timeline_->triggerAction(QSlider::SliderSingleStepAdd); });
    add(forwardButtons_[1], &Timeline::goToNextMoment);
    row->addStretch(1);
    row->addWidget(makeCloseButton(*this));
    return row;
}

void ReviewDialog::analyse(const Record& record)
{
    showProgress(record.puzzle, std::nullopt);
    const auto work = [this, record,
                       habit = settings_.preferences().noteHabit](const Job::Context& context) {
        const auto report = [&](double progress) {
            context.post(
                [this, puzzle = record.puzzle, progress] { showProgress(puzzle, progress); });
        };
        return reviewOf(record, context.stop(), report, habit);
    };
    job_.start(work, [this](std::optional<Review> review) {
        if (review)
            begin(std::move(*review));
    });
}

void ReviewDialog::showProgress(const Puzzle& puzzle, std::optional<double> progress)
{
    Card card = Card::saying(Card::Kind::Busy, tr("Your game"), {tr("Going through the moves…")});
    card.progress = progress;
    viewer_->show(Scene::of(puzzle), std::move(card));
}

void ReviewDialog::begin(Review review)
{
    review_ = std::make_shared<const Review>(std::move(review));
    Commentator* commentator = &commentator_.emplace(review_, *viewer_, settings_.preferences());
    connect(commentator, &Commentator::nextMomentRequested, timeline_, &Timeline::goToNextMoment);
    connect(commentator, &Commentator::summaryRequested, timeline_,
            [this] { timeline_->setValue(timeline_->maximum()); });
    connect(commentator, &Commentator::practiceRequested, this, &ReviewDialog::practiceRequested);
    connect(commentator, &Commentator::lessonRequested, this, &ReviewDialog::lessonRequested);
    timeline_->setReview(review_);
    list_->setReview(*review_);
    list_->setHidden(review_->moments.empty());
    showStop();
}

void ReviewDialog::showStop()
{
    if (!commentator_)
        return;
    const int stop = timeline_->value();
    const int turns = review_->history.size();
    const Notation notation = settings_.preferences().notation();
    if (stop > turns) {
        count_->setText(tr("End"));
        line_->setText(tr("This is the board as you left it."));
    } else {
        count_->setText(stop == 0 ? tr("Start") : tr("Move %1 of %2").arg(stop).arg(turns));
        line_->setText(describeTurn(review_->history, stop, notation));
    }
    timeline_->setAccessibleDescription(line_->text());
    announce(*line_, line_->text());
    list_->follow(stop);
    commentator_->show(stop);
    enableButtons();
}

void ReviewDialog::enableButtons()
{
    const auto enable = [this](QPushButton* button, bool isEnabled) {
        if (!isEnabled && button->hasFocus())
            timeline_->setFocus();
        button->setEnabled(isEnabled);
    };
    for (QPushButton* button : backButtons_)
        enable(button, timeline_->value() > timeline_->minimum());
    for (QPushButton* button : forwardButtons_)
        enable(button, timeline_->value() < timeline_->maximum());
}

} // namespace nonet
