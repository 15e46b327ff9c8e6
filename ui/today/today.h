#pragma once

#include "ui/desk/window_context.h"
#include "ui/jobs/job.h"
#include "ui/today/day_plan.h"

#include <QSet>
#include <QTimer>

class QStackedWidget;

namespace nonet {

class TodayPage;

/// Shows the Today page in place of the board, and keeps it up to date. The game is paused
/// meanwhile, and the board comes back as soon as anything happens to it or a card needs showing.
class Today : public QObject {
    Q_OBJECT

public:
    /// The board is what the stage shows at present.
    Today(const WindowContext& app, QStackedWidget& stage);

    void show();
    void leave();
    bool isShowing() const { return isShowing_; }
    void setStudies(Studies studies);
    /// This owner's card can wait until the board is back.
    void overlookCardsOf(const QObject& owner) { patient_ = &owner; }

signals:
    /// The page is made only once it is wanted, so that it costs other launches nothing.
    void pageMade(nonet::TodayPage& page);
    /// Answer with setStudies().
    void studiesWanted();

private:
    void makePage();
    void enquire();
    void reload();
    void take(Daybook book);
    void present();

    WindowContext app_;
    QStackedWidget& stage_;
    QWidget& board_;
    TodayPage* page_ = nullptr;
    const QObject* patient_ = nullptr;
    bool isShowing_ = false;
    /// The game is paused for the page's sake alone.
    bool hasPaused_ = false;

    DayPlan plan_;
    int lastReload_ = 0;
    /// The fingerprints of unfiled games that have been looked at.
    QSet<quint64> examined_;
    Job recognition_;
    /// It looks at the date, since a timer set for midnight would miss sleep and travel.
    QTimer dayWatch_;
    QTimer departure_;
};

} // namespace nonet
