#include "ui/dialogs/steps_dialog.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/board_words.h"
#include "core/explain/grammar.h"
#include "core/logic/path.h"
#include "core/logic/teaching_path.h"
#include "core/reasoning/eureka.h"
#include "core/reasoning/step_moves.h"
#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/segments.h"
#include "ui/desk/settings.h"
#include "ui/dialogs/step_viewer.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace nonet {
namespace {

/// "r1c3 = 5" or "r7c8 ≠ 2, r7c9 ≠ 2"
QString conclusionOf(const Step& step, const Shape& shape)
{
    const Names names(shape, Notation::Expert);
    QStringList parts;
    for (const Candidate candidate : step.placed.empty() ? step.removed : step.placed)
        parts.append(names.cell(candidate.cell) + (step.placed.empty() ? " ≠ " : " = ")
                     + Names::digit(candidate.digit));
    return parts.join(u", ");
}

} // namespace

StepsDialog::StepsDialog(const WindowContext& app)
    : QDialog(&app.window), app_(app), list_(new QTreeWidget),
      status_(makeLabel({}, LabelStyle::Quiet)), viewer_(new StepViewer(this)),
      apply_(makeButton(tr("&Apply This Step"))), playUpTo_(makeButton(tr("&Play Up to Here"))),
      singles_(makeButton(tr("&Fill All Singles"))), eureka_(makeButton(tr("Copy as &Eureka")))
{
    setWindowTitle(tr("Steps"));
    auto* listings = new Segments(tr("Which steps to list"));
    listings->add(static_cast<int>(Listing::Available), tr("Available now")).setChecked(true);
    listings->add(static_cast<int>(Listing::Path), tr("Whole path"));
    list_->setAccessibleName(tr("Steps"));
    list_->setHeaderLabels({tr("Technique"), tr("Result")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    status_->setObjectName("status");
    status_->setWordWrap(true);

    auto* left = new QVBoxLayout;
    left->setSpacing(10);
    left->addWidget(listings);
    left->addWidget(list_, 1);
    left->addWidget(status_);
    left->addLayout(makeButtons());
    auto* right = new QVBoxLayout;
    right->setSpacing(10);
    right->addWidget(viewer_->card(), 1);
    right->addWidget(makeCloseButton(*this), 0, Qt::AlignRight);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 18);
    layout->setSpacing(18);
    layout->addLayout(left, 7);
    layout->addWidget(viewer_->board(), 11);
    layout->addLayout(right, 6);
    fitToScreen(*this, {1260, 586});

    connect(listings, &Segments::chosen, this, [this](int listing) {
        listing_ = static_cast<Listing>(listing);
        search();
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &StepsDialog::showSelected);
    connect(&app.document, &Document::boardChanged, this, &StepsDialog::search);
    connect(&app.settings, &Settings::preferencesChanged, this, [this] {
        if (habit_ != app_.settings.preferences().noteHabit)
            search();
    });
    connect(&app.document, &Document::replaced, this, &QDialog::close);
    connect(&app.document, &Document::pausedChanged, this, &QDialog::close);
    if (!app.document.isFinished())
        app.document.countAssist();
    search();
    list_->setFocus();
}

QLayout* StepsDialog::makeButtons()
{
    playUpTo_->setToolTip(tr("Plays all the steps of the whole path that come before this one."));
    auto* buttons = new QGridLayout;
    for (int place = 0; QPushButton * button : {apply_, playUpTo_, singles_, eureka_}) {
        button->setAutoDefault(false);
        buttons->addWidget(button, place / 2, place % 2);
        ++place;
    }
    connect(apply_, &QPushButton::clicked, this,
            [this] { play(moveOf(std::span(steps_).subspan(selected(), 1))); });
    connect(playUpTo_, &QPushButton::clicked, this,
            [this] { play(moveOf(std::span(steps_).first(selected()))); });
    connect(singles_, &QPushButton::clicked, this, [this] { play(allSingles_); });
    connect(eureka_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(eurekaOf(steps_[selected()], start_->shape()));
        status_->setText(tr("The chain is on the clipboard."));
    });
    return buttons;
}

void StepsDialog::search()
{
    habit_ = app_.settings.preferences().noteHabit;
    steps_.clear();
    allSingles_ = {};
    list_->clear();
    enableButtons();
    status_->setText(tr("Searching…"));
    const Game& game = app_.document.game();
    viewer_->show(Scene::of(game.puzzle(), game.values()), Card());

    const auto work = [this, game, listing = listing_,
                       habit = habit_](const Job::Context& context) {
        const std::optional<Diagnosis> diagnosis = diagnose(game, context.stop(), habit);
        if (!diagnosis || diagnosis->solvability == Solvability::None)
            return Solvability::None;
        Position position = correctedPosition(game, *diagnosis);
        const bool isFirm = footingOf(position, *diagnosis, context.stop()) == Footing::Firm;
        context.post([this, position, hasMistakes = !diagnosis->mistakes.empty(),
                      singles = isFirm ? allSingles(position) : moves::Hint()] {
            begin(position, hasMistakes, singles);
        });
        if (!isFirm)
            return diagnosis->solvability;
        const PathOptions options{.hardest = hardestWorthTrying(diagnosis->solvability),
                                  .stop = context.stop()};
        if (listing == Listing::Available) {
            for (Step& step : availableSteps(position, options))
                context.post([this, step = std::move(step)] { add(step); });
            return diagnosis->solvability;
        }
        walkTeachingPath(position, options, [&](Step&& step) {
            context.post([this, step = std::move(step)] { add(step); });
            return true;
        });
        return diagnosis->solvability;
    };
    job_.start(work, [this](Solvability solvability) { finish(solvability); });
}

void StepsDialog::begin(Position position, bool hasMistakes, moves::Hint singles)
{
    start_ = std::move(position);
    hasMistakes_ = hasMistakes;
    allSingles_ = std::move(singles);
    enableButtons();
}

void StepsDialog::add(Step step)
{
    new QTreeWidgetItem(list_, {nameOf(step.technique), conclusionOf(step, start_->shape())});
    steps_.push_back(std::move(step));
    if (steps_.size() == 1)
        list_->setCurrentItem(list_->topLevelItem(0));
}

void StepsDialog::finish(Solvability solvability)
{
    QStringList status{tr("%n step(s).", nullptr, static_cast<int>(steps_.size()))};
    if (solvability != Solvability::None && hasMistakes_)
        status.append(tr("Your mistakes are left out."));
    if (const Shape& shape = app_.document.game().shape(); shape.asDrawn())
        status.append(AsDrawnWords::grounds(shape));
    else if (solvability != Solvability::One)
        status.append(BoardWords::solvability(app_.document.game().puzzle(), solvability).text());
    status_->setText(joinSentences(status));
}

int StepsDialog::selected() const
{
    const int index = list_->indexOfTopLevelItem(list_->currentItem());
    return index < std::ssize(steps_) ? index : -1;
}

void StepsDialog::enableButtons()
{
    const int index = selected();
    apply_->setEnabled(index >= 0);
    playUpTo_->setEnabled(index > 0 && listing_ == Listing::Path);
    singles_->setEnabled(!allSingles_.placed.empty());
    eureka_->setEnabled(index >= 0 && !eurekaOf(steps_[index], start_->shape()).isEmpty());
}

void StepsDialog::play(const moves::Hint& move)
{
    // The buttons are disabled until the next steps are found, and would lose the keyboard.
    list_->setFocus();
    app_.document.play(move);
}

void StepsDialog::showSelected()
{
    enableButtons();
    const int index = selected();
    if (index < 0)
        return;
    Position position = *start_;
    for (int earlier = 0; listing_ == Listing::Path && earlier < index; ++earlier)
        apply(steps_[earlier], position);
    viewer_->show(Scene::of(position),
                  slidesOf(steps_[index], position, app_.settings.preferences().notation()));
}

} // namespace nonet
