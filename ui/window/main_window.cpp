#include "ui/window/main_window.h"

#include "ui/desk/card_host.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/game_session.h"
#include "ui/desk/settings.h"
#include "ui/desk/walkthrough.h"
#include "ui/today/today_page.h"
#include "ui/window/features.h"
#include "ui/window/menus.h"
#include "ui/window/presence.h"
#include "ui/window/way_bar.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QWindow>

namespace nonet {

MainWindow::MainWindow(Document& document, CardHost& cards, GameSession& session, GameStore& store,
                       Settings& settings)
    : app_{*this, document, cards, session, store, settings},
      presence_(new Presence(*this, document, cards))
{
    setContextMenuPolicy(Qt::NoContextMenu);
    build();
    if (!restoreGeometry(QByteArray::fromBase64(settings.value("window/geometry").toByteArray())))
        fitToScreen(*this, {1000, 720});
    connect(&document, &Document::detailsChanged, this, &MainWindow::showTitle);
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(400));
    connect(&settling_, &QTimer::timeout, this, &MainWindow::rememberGeometry);
    if (session.isFirstEver() && !settings.value("window/geometry").isValid() && !cards.card())
        features_->welcome.ask();
    farewell_.tellOfRescue();
    // Any other card has news that must be read.
    if (cards.isShowing(&features_->finale))
        features_->today.show();
}

MainWindow::~MainWindow() { rememberGeometry(); }

void MainWindow::rememberGeometry()
{
    app_.settings.setValue("window/geometry", QString(saveGeometry().toBase64()));
}

void MainWindow::showWith(const QString& argument)
{
    if (argument.isEmpty()) {
        show();
        return;
    }
    features_->today.leave();
    // Held back for a moment, so that the last game does not flash up first.
    connect(&features_->exchange, &Exchange::settled, this, &QWidget::show,
            Qt::SingleShotConnection);
    QTimer::singleShot(std::chrono::milliseconds(200), this, &QWidget::show);
    features_->exchange.openArgument(argument);
}

void MainWindow::rebuild()
{
    const std::optional<QPoint> settingsPlace = features_->help.settingsPlace();
    const std::optional<Editor::Unfinished> draft = features_->exchange.editor().unfinished();
    const Deletions deletions = features_->library.deletions();
    const bool wasWelcoming = app_.cards.isShowing(&features_->welcome);
    const bool wasOnToday = features_->today.isShowing();
    features_->today.leave();
    // A card's actions call the features that are about to go.
    app_.cards.clear();
    menus_.reset();
    features_.reset();
    delete takeCentralWidget();
    build();
    features_->library.deletions() = deletions;
    if (draft)
        features_->exchange.editor().keep(*draft);
    if (wasWelcoming)
        features_->welcome.ask();
    if (wasOnToday)
        features_->today.show();
    if (settingsPlace)
        features_->help.showSettings(settingsPlace);
}

void MainWindow::closeEvent(QCloseEvent* event) { event->setAccepted(farewell_.mayClose()); }

void MainWindow::showEvent(QShowEvent* event)
{
    windowHandle()->installEventFilter(this);
    QMainWindow::showEvent(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        settling_.start();
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Card>& card = app_.cards.card();
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    const bool isEnter = isEnterKey(*event);
    if (event->key() == Qt::Key_Escape && card)
        app_.cards.close();
    else if (event->key() == Qt::Key_Escape)
        app_.document.select(Selection::only(app_.document.selection().cursor));
    else if (isEnter && button)
        button->click();
    else if (isEnter && card && !app_.document.isPaused())
        turnPage(*card, *event);
    else if (const auto digit = digitKeyOf(*event, app_.document.game().shape().size()))
        // Digits play wherever the focus is.
        emit features_->board.digitPressed(*digit);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::build()
{
    // Each is made in its place: under a style sheet, a new parent restyles all that is below it.
    auto* stage = new QStackedWidget(this);
    setCentralWidget(stage);
    auto* area = new PlayArea(app_, stage);
    stage->addWidget(area);
    stage->setFocusProxy(area);
    features_ = std::make_unique<Features>(app_, area->board(), *stage);
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menus_ = std::make_unique<Menus>(*menuBar(), *features_, area->marking());
    area->setActions(menus_->playActions());
    connect(&features_->today, &Today::pageMade, this, [this](TodayPage& page) {
        auto* ways = new WayBar;
        ways->add(*menus_->playActions().newGame, Icon::Plus);
        ways->add(*menus_->playActions().open, Icon::Folder);
        page.addCommands(ways);
    });
    presence_->waitFor(features_->welcome);
    setFocusProxy(stage);
    area->board().setFocus();
    showTitle();
}

void MainWindow::showTitle()
{
    // Qt takes "[*]" in a title for its own placeholder, unless it is doubled.
    setWindowTitle(QFileInfo(app_.document.filePath()).fileName().replace("[*]", "[*][*]"));
}

} // namespace nonet
