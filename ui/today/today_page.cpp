#include "ui/today/today_page.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/desk/miniature.h"
#include "ui/library/games/game_caption.h"
#include "ui/paint/painter.h"
#include "ui/today/calendar.h"
#include "ui/today/daily_shelf.h"
#include "ui/today/day_words.h"
#include "ui/today/short_label.h"
#include "ui/today/tile.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace nonet {
namespace {

constexpr int gamePictureSide = 84;

} // namespace

TodayPage::TodayPage(QWidget* parent)
    : QWidget(parent), head_(new QHBoxLayout), grid_(new QGridLayout),
      close_(makeIconButton(Icon::Close, tr("Back to the Board"))), date_(new ShortLabel("quiet")),
      trouble_(new ShortLabel("strong")), game_(new Tile("game")), shelf_(new DailyShelf),
      streak_(new ShortLabel("title")), outlook_(new ShortLabel("quiet")),
      calendar_(
          new Calendar([this](QDate day) { return plan_.book ? doneOn(*plan_.book, day) : 0; })),
      fitting_(new Tile("fitting")), course_(new Tile("course")), practice_(new Tile("practice")),
      almanac_(makeAlmanac()), studies_(makeStudies())
{
    setAccessibleName(tr("Today"));
    grid_->setHorizontalSpacing(22);
    grid_->setVerticalSpacing(14);
    auto* content = new QVBoxLayout;
    content->setSpacing(12);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    QScrollArea* scroller = makeScroller(content, tr("Today"));
    // It follows the focus, and so needs no stop of its own.
    scroller->setFocusPolicy(Qt::NoFocus);
    frame->addWidget(scroller);
    content->addLayout(makeHead());
    content->addWidget(trouble_);
    content->addLayout(grid_);
    content->addStretch(1);
    arrange(true);
    setFocusProxy(game_);
    connectParts();
}

void TodayPage::addCommands(QWidget* commands)
{
    head_->insertWidget(1, commands, 1);
    QWidget* previous = practice_;
    for (QPushButton* button : commands->findChildren<QPushButton*>())
        setTabOrder(std::exchange(previous, button), button);
    setTabOrder(previous, close_);
}

QLayout* TodayPage::makeHead()
{
    close_->setMinimumSize(QSize(1, 1) * scaled(34));
    connect(close_, &QPushButton::clicked, this, &TodayPage::closeRequested);
    head_->setSpacing(4);
    head_->addWidget(makeLabel(tr("Today"), LabelStyle::Heading));
    head_->addWidget(close_);
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addLayout(head_);
    lines->addWidget(date_);
    return lines;
}

QFrame* TodayPage::makeAlmanac()
{
    auto* frame = new QFrame;
    setRole(*frame, "card");
    streak_->setObjectName("streak");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(14, 13, 14, 10);
    layout->setSpacing(1);
    layout->addWidget(streak_);
    layout->addWidget(outlook_);
    layout->addSpacing(10);
    layout->addStretch(1);
    layout->addWidget(calendar_);
    return frame;
}

QWidget* TodayPage::makeStudies()
{
    auto* section = new QWidget;
    auto* tiles = new QBoxLayout(QBoxLayout::LeftToRight);
    tiles->setObjectName("studies");
    for (Tile* tile : {fitting_, course_, practice_})
        tiles->addWidget(tile, 1);
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(makeLabel(tr("For you"), LabelStyle::Title));
    layout->addLayout(tiles);
    fitting_->setWords(tr("A puzzle for me"), tr("It lies at the edge of what you know."));
    course_->setWords(tr("The course"), {});
    practice_->setWords(tr("Practice"), {});
    practice_->setEnabled(false);
    return section;
}

void TodayPage::connectParts()
{
    connect(game_, &Tile::clicked, this, [this] {
        if (plan_.unfinished)
            emit resumeRequested(QString(plan_.unfinished->id));
        else
            emit nextGameRequested();
    });
    connect(shelf_, &DailyShelf::chosen, this, &TodayPage::dailyRequested);
    connect(shelf_, &DailyShelf::todayRequested, this, [this] { chooseDay(plan_.today); });
    connect(calendar_, &Calendar::dayChosen, this, &TodayPage::chooseDay);
    connect(calendar_, &Calendar::dayConfirmed, shelf_, &DailyShelf::focusNext);
    connect(fitting_, &Tile::clicked, this, &TodayPage::fittingPuzzleRequested);
    connect(course_, &Tile::clicked, this, &TodayPage::courseRequested);
    connect(practice_, &Tile::clicked, this,
            [this] { emit practiceRequested(plan_.studies->due.front()); });
}

void TodayPage::present(DayPlan plan)
{
    plan_ = std::move(plan);
    date_->setText(DayWords::day(plan_.today));
    trouble_->setText(plan_.trouble);
    trouble_->setHidden(plan_.trouble.isEmpty());
    // A space keeps the lines' room until the store has answered.
    streak_->setText(plan_.book ? DayWords::streak(plan_.book->streak) : " ");
    outlook_->setText(plan_.book ? DayWords::outlook(plan_.book->streak) : " ");
    calendar_->setAccessibleDescription(streak_->text() + u'\n' + outlook_->text());
    presentGame();
    if (plan_.studies)
        presentStudies();
    chooseDay(pastDay_.value_or(plan_.today));
}

void TodayPage::rewind()
{
    pastDay_.reset();
    findChild<QScrollArea*>()->verticalScrollBar()->setValue(0);
}

void TodayPage::chooseDay(QDate day)
{
    pastDay_ = day < plan_.today ? std::optional(day) : std::nullopt;
    const QDate shown = pastDay_.value_or(plan_.today);
    calendar_->present(plan_.today, shown);
    shelf_->present(plan_.book.value_or(Daybook()), shown, plan_.today);
}

void TodayPage::presentGame()
{
    if (!plan_.unfinished) {
        game_->setWords(tr("Next game"), plan_.nextGame);
        game_->setPicture(gamePictureSide,
                          [](QPainter& painter, const QRect& area, const Theme& theme) {
                              paintMiniature(painter, area, Variant(), theme);
                          });
        return;
    }
    const GameSummary& game = *plan_.unfinished;
    const GameCaption caption(game, false);
    const QString dot = QStringLiteral(" · ");
    QStringList lines{caption.level + dot + caption.rules, caption.title.left(60),
                      caption.progress + dot + caption.time};
    lines.removeAll(QString());
    game_->setWords(tr("Continue your game"), lines.join(u'\n'));
    game_->setPicture(gamePictureSide,
                      [scene = Scene::of(game.puzzle, game.values)](
                          QPainter& painter, const QRect& area, const Theme& theme) {
                          const double pixel = 1 / painter.device()->devicePixelRatioF();
                          paintBoard(painter, BoardGeometry(scene.shape(), area, pixel), scene,
                                     theme);
                      });
}

void TodayPage::presentStudies()
{
    const Studies& studies = *plan_.studies;
    if (studies.stage.isEmpty()) {
        course_->setWords(tr("The course"), tr("You have been through every stage."));
    } else {
        //: %1 is the name of a stage, such as "Hidden pair".
        course_->setWords(
            tr("Course: %1").arg(studies.stage),
            studies.step + u'\n'
                + tr("%1 of %n stage(s) done", nullptr, studies.stages).arg(studies.stagesDone));
    }
    const int due = static_cast<int>(studies.due.size());
    if (due == 0 && practice_->hasFocus())
        course_->setFocus();
    practice_->setEnabled(due > 0);
    if (due == 0) {
        practice_->setWords(tr("Practice"), tr("No technique is due today."));
    } else {
        //: %1 is the name of a technique.
        practice_->setWords(tr("Practice: %1").arg(nameOf(studies.due.front())),
                            tr("%n technique(s) due for another look", nullptr, due));
    }
}

void TodayPage::keyPressEvent(QKeyEvent* event)
{
    // No other key goes on to the window, which would play it on the board behind.
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape)
        emit closeRequested();
    else if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
}

void TodayPage::resizeEvent(QResizeEvent*)
{
    const int side = std::max(std::clamp(width() / 32, 14, 32), (width() - scaled(1040)) / 2);
    // By the window alone, so that nothing moves when a late answer adds a line.
    const int top = std::max(6, (height() - scaled(600)) / 4);
    grid_->parentWidget()->layout()->setContentsMargins(side, top, side, 16);
    arrange(width() >= scaled(820));
}

void TodayPage::arrange(bool isWide)
{
    if (std::exchange(isWide_, isWide) == isWide)
        return;
    const std::array<QWidget*, 4> sections{game_, shelf_, almanac_, studies_};
    for (QWidget* section : sections)
        grid_->removeWidget(section);
    if (isWide) {
        grid_->addWidget(game_, 0, 0);
        grid_->addWidget(shelf_, 1, 0);
        grid_->addWidget(almanac_, 0, 1, 2, 1);
        grid_->addWidget(studies_, 2, 0, 1, 2);
    } else {
        for (int row = 0; QWidget * section : sections)
            grid_->addWidget(section, row++, 0);
    }
    grid_->setColumnStretch(0, 1);
    grid_->setRowStretch(0, isWide ? 1 : 0);
    almanac_->setFixedWidth(scaled(316));
    if (!isWide)
        almanac_->setMaximumWidth(QWIDGETSIZE_MAX);
    studies_->findChild<QBoxLayout*>("studies")->setDirection(isWide ? QBoxLayout::LeftToRight
                                                                     : QBoxLayout::TopToBottom);
}

} // namespace nonet
