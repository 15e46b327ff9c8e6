#include "ui/window/play_area.h"

#include "ui/desk/card_host.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/keypad.h"
#include "ui/marking/marking_bars.h"
#include "ui/window/button_row.h"
#include "ui/window/header.h"
#include "ui/window/message_panel.h"
#include "ui/window/way_bar.h"

#include <QAction>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScreen>

namespace nonet {
namespace {

constexpr int controlGap = 10;
constexpr int smallestKey = 26;
/// With less, a card moves its buttons up beside its title.
constexpr int roomForCard = 270;
/// Enough for a full page of a hint, with its links.
constexpr int roomForPage = 330;

} // namespace

PlayArea::PlayArea(const WindowContext& app, QWidget* parent)
    : QWidget(parent), app_(app),
      board_(new GameBoard(app.document, app.cards, app.settings, this)),
      marking_(new MarkingBars(app, *board_, this))
{
    connect(marking_, &MarkingBars::roomChanged, this, &QWidget::updateGeometry);
    setFocusProxy(board_);
}

void PlayArea::furnish()
{
    header_ = new Header(app_.document, app_.settings, this);
    ways_ = new WayBar(this);
    keypad_ = new Keypad(app_.document, board_->pen(), app_.settings, this);
    editButtons_ = new ButtonRow(this);
    helpButtons_ = new ButtonRow(this);
    messages_ = new MessagePanel(app_, board_->mistakes(), this);
    // A screen reader goes by the order of children.
    header_->stackUnder(board_);
    ways_->stackUnder(board_);
    addButtons();
    orderTabs();

    connect(&app_.document, &Document::replaced, this, &PlayArea::arrange, Qt::QueuedConnection);
    connect(messages_, &MessagePanel::furnished, this, &PlayArea::orderTabs);
    connect(messages_, &MessagePanel::contentChanged, this, &PlayArea::arrange);
    connect(marking_, &MarkingBars::roomChanged, this, &PlayArea::arrange);
    connect(marking_, &MarkingBars::roomChanged, this, &PlayArea::orderTabs);
    connect(messages_, &MessagePanel::pointedAt, board_, &BoardView::light);
    arrange();
    // The keypad is left to arrange().
    for (QWidget* part :
         std::initializer_list<QWidget*>{header_, ways_, editButtons_, helpButtons_, messages_})
        part->show();
}

void PlayArea::addButtons()
{
    editButtons_->add(*actions_.undo, Icon::Undo);
    editButtons_->add(*actions_.redo, Icon::Redo);
    editButtons_->add(*actions_.clear, Icon::Erase);
    helpButtons_->add(*actions_.hint, ButtonStyle::Primary, 2);
    //: On a small button. It fills in all notes.
    helpButtons_->add(*actions_.fillNotes, Icon::Notes, tr("Fill Notes"));
    ways_->add(*actions_.today, Icon::Calendar);
    ways_->add(*actions_.newGame, Icon::Plus);
    ways_->add(*actions_.open, Icon::Folder);
    header_->addCheckpointButtons(*actions_.checkpoint, *actions_.backToCheckpoint);
    connect(actions_.rules, &QAction::triggered, this,
            [this] { messages_->setRulesOpen(!messages_->showsRules()); });
    connect(messages_, &MessagePanel::tellingRequested, actions_.tell, &QAction::trigger);
}

void PlayArea::orderTabs()
{
    QWidget* previous = board_;
    for (const QWidget* part : std::initializer_list<QWidget*>{
             keypad_, editButtons_, helpButtons_, messages_, marking_, header_, ways_}) {
        for (QWidget* widget : part->findChildren<QWidget*>()) {
            if (widget->focusPolicy() & Qt::TabFocus)
                setTabOrder(std::exchange(previous, widget), widget);
        }
    }
}

QSize PlayArea::minimumSizeHint() const
{
    // The marking bars take no room from the smallest board, unless the screen has no more.
    const QSize least(scaled(460), scaled(540));
    const int spare = screen()->availableSize().height() - scaled(80) - least.height();
    return least + QSize(0, std::clamp(spare, 0, marking_->heightForWidth(least.width())));
}

void PlayArea::keyPressEvent(QKeyEvent* event)
{
    // A selection of several cells is let go first.
    if (event->key() == Qt::Key_Escape && messages_ && messages_->showsRules()
        && app_.document.selection().cells.count() <= 1)
        messages_->setRulesOpen(false);
    else
        QWidget::keyPressEvent(event);
}

void PlayArea::resizeEvent(QResizeEvent*) { arrange(); }

void PlayArea::showEvent(QShowEvent*)
{
    if (!header_)
        furnish();
}

void PlayArea::arrange()
{
    if (!header_ || isArranging_)
        return;
    const QScopedValueRollback guard(isArranging_, true);
    const int margin = std::clamp(std::min(width(), height()) / 28, 12, 32);
    // The rows' numbers stand in the margin.
    const int side = std::max(margin, board_->labelRoom());
    const QRect room = rect().adjusted(side, 4, -side, -margin);
    const bool isNarrow = room.width() - columnWidth(room) < room.height() * 0.62;
    if (isNarrow)
        arrangeStacked(room);
    else
        arrangeSideBySide(room);
}

int PlayArea::columnWidth(const QRect& room) const
{
    return std::clamp(std::min(room.height() * 12 / 25, room.width() / 3), scaled(290),
                      scaled(420));
}

int PlayArea::heightAboveBoard() const
{
    return header_->sizeHint().height() + board_->labelRoom();
}

QRect PlayArea::placeBoard(QPoint corner, int side)
{
    const int headerHeight = heightAboveBoard();
    const int labels = board_->labelRoom();
    board_->setGeometry(
        QRect(corner.x(), corner.y() + headerHeight, side, side).adjusted(-labels, -labels, 0, 0));
    const QRect frame =
        board_->fittedRect().translated(board_->pos()).toRect().adjusted(-1, -1, 1, 1);
    header_->setGeometry(frame.left(), frame.top() - headerHeight, frame.width(),
                         headerHeight - labels);
    return frame;
}

void PlayArea::arrangeSideBySide(const QRect& room)
{
    const int gutter = std::clamp(room.width() / 40, 14, 36);
    const int headerHeight = heightAboveBoard();
    const int widest = room.width() - gutter - columnWidth(room);
    const int bars =
        marking_->heightForWidth(std::min(room.height() - headerHeight, widest) * 7 / 8);
    const int side = std::min(room.height() - headerHeight - bars, widest);
    // In a low window, the width that the board cannot use makes up for lines of a card.
    const int column =
        std::max(columnWidth(room), std::min(room.width() - gutter - side, scaled(360)));
    const int left = room.left() + (room.width() - side - gutter - column) / 2;
    // In a window taller than the board, the column keeps a height that its messages can use.
    const int height = std::min(room.height() - headerHeight, std::max(side + bars, scaled(540)));
    const QRect frame =
        placeBoard({left, room.top() + (room.height() - headerHeight - height) / 2}, side);
    const int bottom = frame.bottom() + height - side;
    marking_->setGeometry(frame.left(), frame.bottom() + 1, frame.width(), bars);

    const int buttonHeight = std::clamp(height / 17, editButtons_->sizeHint().height(), scaled(46));
    // Room for a card is kept whether or not there is one, so that none moves a control.
    const int forKeypad =
        bottom + 1 - frame.top() - 2 * buttonHeight - 4 - 3 * controlGap - scaled(roomForPage);
    const auto leastKey = [&](Keypad::Form form) {
        return keypad_->rowCount(form) > 3 ? smallestKey : scaled(32);
    };
    using enum Keypad::Form;
    const auto form =
        keypad_->heightForKeys(Upright, leastKey(Upright)) <= forKeypad ? Upright : Low;
    const int rows = keypad_->rowCount(form);
    const int usualKey =
        std::clamp(height * (rows > 3 ? 8 : 7) / 25 / rows, smallestKey, scaled(76));
    const int spare = (forKeypad - keypad_->heightForKeys(form, 0)) / rows;
    const int key = std::min(usualKey, std::max(spare, leastKey(form)));
    keypad_->setForm(form);

    ways_->setGeometry(left + side + gutter, header_->y(), column, header_->height());
    int top = frame.top();
    const auto stack = [&](QWidget* widget, int widgetHeight) {
        widget->setGeometry(left + side + gutter, top, column, widgetHeight);
        top += widgetHeight + controlGap;
    };
    stack(keypad_, keypad_->heightForKeys(form, key));
    stack(editButtons_, buttonHeight);
    stack(helpButtons_, buttonHeight + 4);
    messages_->setLow(false);
    stack(messages_, bottom + 1 - top);
    keypad_->show();
}

void PlayArea::arrangeStacked(const QRect& room)
{
    const int headerHeight = heightAboveBoard();
    const int buttonHeight = editButtons_->sizeHint().height();
    constexpr auto form = Keypad::Form::Wide;
    keypad_->setForm(form);
    const int key =
        std::clamp(room.height() / (8 + 6 * keypad_->rowCount(form)), smallestKey, scaled(56));
    const int keypadHeight = keypad_->heightForKeys(form, key);
    // It takes more words to say why a clue is broken.
    const int forBanner = scaled(app_.document.game().shape().hasOnlyHouses() ? 44 : 54);
    // The same with a card as without, so that none moves a control or shrinks the board.
    const int forCard = room.height() / 4;
    const int below =
        std::max(keypadHeight + controlGap + forBanner, forCard) + buttonHeight + 2 * controlGap;
    const int bars = marking_->heightForWidth(std::min(room.width(), scaled(460)));
    const int side = std::min(room.width(), room.height() - headerHeight - bars - below);
    const QRect frame = placeBoard({room.left() + (room.width() - side) / 2, room.top()}, side);
    const int width = std::max(frame.width(), std::min(room.width(), scaled(460)));
    marking_->setGeometry(room.left() + (room.width() - width) / 2, frame.bottom() + 1, width,
                          bars);
    const QRect rest(marking_->x(), marking_->y() + bars + controlGap, width,
                     room.bottom() - frame.bottom() - bars - controlGap);

    const int forWays = ways_->sizeHint().width();
    header_->setGeometry(rest.left(), header_->y(), width - forWays - 4, header_->height());
    ways_->setGeometry(rest.right() + 1 - forWays, header_->y(), forWays, header_->height());

    const int editWidth = width * 11 / 20;
    editButtons_->setGeometry(rest.left(), rest.top(), editWidth, buttonHeight);
    helpButtons_->setGeometry(rest.left() + editWidth + 8, rest.top(), width - editWidth - 8,
                              buttonHeight);
    QRect free = rest.adjusted(0, buttonHeight + controlGap, 0, 0);
    keypad_->setGeometry(free.left(), free.top(), width, keypadHeight);
    messages_->setLow(free.height() < scaled(roomForCard));
    // A card that has no room under the keypad takes the keypad's place while it is open.
    const int underKeypad = free.height() - keypadHeight - controlGap;
    // One with pages may grow, and must not jump to the other place when it does.
    const std::optional<Card>& card = app_.cards.card();
    // Nor may the rules, when a banner joins them.
    const bool mayGrow = card ? card->primary.has_value() : messages_->showsRules();
    const int wanted = mayGrow ? scaled(180) : std::min(messages_->fullHeight(width), scaled(180));
    const bool hasRoom =
        (!card && !messages_->showsRules()) || wanted <= std::max(underKeypad, scaled(70));
    keypad_->setVisible(hasRoom);
    if (hasRoom)
        free.setTop(free.top() + keypadHeight + controlGap);
    messages_->setGeometry(free);
}

} // namespace nonet
