#include "ui/today/calendar.h"

#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/paint/theme.h"
#include "ui/today/day_words.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace nonet {
namespace {

constexpr int daysInWeek = 7;
constexpr int weeksShown = 6;

} // namespace

class DayButton : public QAbstractButton {
public:
    DayButton()
    {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        setSizePolicy(policy);
    }

    QDate day() const { return day_; }

    void present(QDate day, QDate today, int done)
    {
        day_ = day;
        isToday_ = day == today;
        isDone_ = done > 0;
        const QString date =
            isToday_ ? Calendar::tr("Today, %1").arg(DayWords::day(day)) : DayWords::day(day);
        setAccessibleName(isDone_ ? Calendar::tr("%1: %n puzzle(s) done", nullptr, done).arg(date)
                                  : date);
        setToolTip(accessibleName());
        update();
    }

    QSize sizeHint() const override { return {scaled(36), scaled(40)}; }

protected:
    /// The calendar moves by dates, where Qt would move from button to button.
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = themeOf(window()->palette());
        const Theme::ToneColours& green = theme.tone(Tone::Pattern);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked() ? QPen(hasFocus() ? theme.text : theme.accent, 2)
                                   : QPen(Qt::NoPen));
        if (isDone_)
            painter.setBrush(green.tint);
        else if (isChecked() || (underMouse() && isEnabled()))
            painter.setBrush(isChecked() ? theme.selectionTint : theme.control);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);

        QRect number = rect();
        if (isDone_) {
            const double side = scaled(12);
            paintIcon(painter, {(width() - side) / 2, height() - side - 4, side, side}, Icon::Tick,
                      green.ink);
            number.setBottom(height() - scaled(11));
        }
        QFont figures = font();
        figures.setBold(isToday_);
        painter.setFont(figures);
        painter.setPen(isEnabled() ? theme.text : theme.disabledText);
        painter.drawText(number, Qt::AlignCenter, locale().toString(day_.day()));
    }

private:
    QDate day_;
    bool isToday_ = false;
    bool isDone_ = false;
};

Calendar::Calendar(Tally tally)
    : tally_(std::move(tally)), month_(makeLabel({}, LabelStyle::Strong)),
      earlier_(makeIconButton(Icon::Back, tr("Previous Month"))),
      later_(makeIconButton(Icon::Forward, tr("Next Month")))
{
    setAccessibleName(tr("Calendar"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(earlier_, 0, 0);
    grid->addWidget(month_, 0, 1, 1, daysInWeek - 2, Qt::AlignCenter);
    grid->addWidget(later_, 0, daysInWeek - 1);
    for (QPushButton* button : {earlier_, later_})
        button->setMinimumHeight(scaled(36));
    for (int column = 0; column < daysInWeek; ++column) {
        const int weekday = (locale().firstDayOfWeek() - 1 + column) % daysInWeek + 1;
        QLabel* initial = makeLabel(locale().standaloneDayName(weekday, QLocale::NarrowFormat),
                                    LabelStyle::Quiet);
        grid->addWidget(initial, 1, column, Qt::AlignCenter);
        grid->setColumnStretch(column, 1);
    }
    auto* group = new QButtonGroup(this);
    for (int place = 0; place < weeksShown * daysInWeek; ++place) {
        DayButton* button = days_.emplace_back(new DayButton);
        group->addButton(button);
        grid->addWidget(button, 2 + place / daysInWeek, place % daysInWeek);
        connect(button, &DayButton::clicked, this, [this, button] { choose(button->day()); });
    }
    connect(earlier_, &QPushButton::clicked, this, [this] { choose(chosen_.addMonths(-1)); });
    connect(later_, &QPushButton::clicked, this, [this] { choose(chosen_.addMonths(1)); });
}

void Calendar::present(QDate today, QDate chosen)
{
    today_ = today;
    chosen_ = chosen;
    const QDate first = chosen.addDays(1 - chosen.day());
    const int lead = (first.dayOfWeek() - locale().firstDayOfWeek() + daysInWeek) % daysInWeek;
    //: %1 is the name of a month, and %2 its year.
    month_->setText(tr("%1 %2").arg(locale().standaloneMonthName(chosen.month()),
                                    QString::number(chosen.year())));
    for (QDate day = first.addDays(-lead); DayButton * button : days_) {
        button->present(day, today, tally_(day));
        button->setFocusPolicy(day == chosen ? Qt::StrongFocus : Qt::ClickFocus);
        day = day.addDays(1);
    }

    // The focus moves first, or Qt would pass it on from a button that is hidden or disabled.
    const bool hasEarlier = first > firstDailyDay();
    const bool hasLater = first.addMonths(1) <= today;
    DayButton& current = *days_[lead + chosen.day() - 1];
    current.setEnabled(true);
    current.show();
    current.setChecked(true);
    if (std::ranges::any_of(days_, &QWidget::hasFocus) || (earlier_->hasFocus() && !hasEarlier)
        || (later_->hasFocus() && !hasLater))
        current.setFocus();
    earlier_->setEnabled(hasEarlier);
    later_->setEnabled(hasLater);
    for (DayButton* button : days_) {
        button->setVisible(button->day().month() == chosen.month());
        button->setEnabled(button->day() <= today);
    }
}

void Calendar::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QDate> targets{{Qt::Key_Left, chosen_.addDays(-1)},
                                    {Qt::Key_Right, chosen_.addDays(1)},
                                    {Qt::Key_Up, chosen_.addDays(-daysInWeek)},
                                    {Qt::Key_Down, chosen_.addDays(daysInWeek)},
                                    {Qt::Key_PageUp, chosen_.addMonths(-1)},
                                    {Qt::Key_PageDown, chosen_.addMonths(1)},
                                    {Qt::Key_Home, today_}};
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (targets.contains(event->key()))
        choose(targets[event->key()]);
    else if (isEnter && std::ranges::any_of(days_, &QWidget::hasFocus))
        emit dayConfirmed();
    else
        QWidget::keyPressEvent(event);
}

void Calendar::choose(QDate day)
{
    emit dayChosen(std::max(std::min(day, today_), firstDailyDay()));
}

} // namespace nonet
