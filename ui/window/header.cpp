#include "ui/window/header.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/icons.h"
#include "ui/desk/settings.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace nonet {

Header::Header(Document& document, const Settings& settings, QWidget* parent)
    : QWidget(parent), document_(document), settings_(settings),
      level_(makeLabel({}, LabelStyle::Heading)), about_(makeLabel({}, LabelStyle::Quiet)),
      clock_(makeLabel({})), pause_(makeIconButton(Icon::Pause, {}))
{
    setRole(*clock_, "clock");
    clock_->setObjectName("clock");
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    clock_->setAccessibleDescription(tr("Playing time"));
    about_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Its smaller text shares the heading's baseline.
    about_->setContentsMargins(0, scaled(3), 0, 0);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(level_);
    layout->addWidget(about_, 1);
    layout->addWidget(clock_);
    layout->addWidget(pause_);

    connect(pause_, &QPushButton::clicked, this,
            [this] { document_.setPaused(!document_.isPaused()); });
    connect(&document, &Document::detailsChanged, this, &Header::showDetails);
    connect(&document, &Document::clockChanged, this, &Header::showClock);
    connect(&settings, &Settings::preferencesChanged, this, &Header::showClock);
    about_->installEventFilter(this);
    showClock();
    showDetails();
}

void Header::addCheckpointButtons(QAction& mark, QAction& back)
{
    QPushButton* markButton = makeIconButton(Icon::Flag, plainTextOf(mark));
    QPushButton* backButton = makeIconButton(Icon::ToStart, plainTextOf(back));
    markButton->setCheckable(true);
    bindButton(*markButton, mark);
    bindButton(*backButton, back);
    auto* row = static_cast<QBoxLayout*>(layout());
    for (QPushButton* button : {backButton, markButton})
        row->insertWidget(row->indexOf(clock_), button);

    const auto follow = [=, &mark, &back] {
        markButton->setChecked(mark.isChecked());
        markButton->setIcon(makeIcon(mark.isChecked() ? Icon::FlagPlanted : Icon::Flag));
        backButton->setVisible(back.isEnabled());
    };
    for (const QAction* action : {&mark, &back})
        connect(action, &QAction::changed, this, follow);
    follow();
}

bool Header::eventFilter(QObject* watched, QEvent* event)
{
    // The title has whatever room the others leave it.
    if (event->type() == QEvent::Resize)
        showDetails();
    return QWidget::eventFilter(watched, event);
}

void Header::showDetails()
{
    const Details& details = document_.game().record().details;
    level_->setText(details.level ? nameOf(*details.level) : tr("Sudoku"));
    QStringList about{BoardWords::rules(document_.game().shape())};
    if (const QString credit = BoardWords::credit(details); !credit.isEmpty())
        about.append(credit);

    const QString separator = QStringLiteral("  ·  ");
    about_->setAccessibleName(about.join(separator));
    // A long list of rules leaves the title its room.
    const QFontMetrics metrics = about_->fontMetrics();
    const int room = about_->width();
    if (metrics.horizontalAdvance(about.join(separator)) > room
        && (about.size() == 1 || metrics.horizontalAdvance(about[0]) > room / 2))
        about[0] = BoardWords::rulesInBrief(document_.game().shape());
    about_->setText(metrics.elidedText(about.join(separator), Qt::ElideRight, room));
    const QString description = QString::fromStdString(details.description).left(2000);
    about_->setToolTip(description.isEmpty() ? QString()
                                             : "<p>" + description.toHtmlEscaped() + "</p>");
}

void Header::showClock()
{
    const QString time = BoardWords::duration(document_.elapsed());
    // As wide as its widest digits, so that a tick moves nothing else.
    clock_->setFixedWidth(clock_->fontMetrics().horizontalAdvance(u'0')
                          * static_cast<int>(time.size() + 1));
    clock_->setText(time);
    clock_->setVisible(settings_.preferences().showsClock);
    pause_->setEnabled(!document_.isFinished());
    const QString name = document_.isPaused() ? tr("Resume") : tr("Pause");
    if (pause_->accessibleName() != name) {
        pause_->setIcon(makeIcon(document_.isPaused() ? Icon::Play : Icon::Pause));
        pause_->setAccessibleName(name);
        pause_->setToolTip(name);
    }
}

} // namespace nonet
