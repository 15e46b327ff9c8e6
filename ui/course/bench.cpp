#include "ui/course/bench.h"

#include "ui/course/filter_strip.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/game_board.h"
#include "ui/desk/keypad.h"

#include <QAction>

namespace nonet {

Bench::Bench(const Settings& settings)
    : board_(new GameBoard(document_, cards_, settings)),
      keypad_(new Keypad(document_, board_->pen(), settings)), filters_(new FilterStrip),
      cardView_(new CardView)
{
    document_.setAway(true);
    board_->ignoreAutomaticNotes();
    layOut(board_, filters_, {keypad_, cardView_}, cardView_);
    clear();

    connect(&cards_, &CardHost::changed, this,
            [this] { cardView_->setCard(cards_.card().value_or(Card())); });
    connect(cardView_, &CardView::pointedAt, board_, &BoardView::light);
    connect(filters_, &FilterStrip::filterChosen, board_, &GameBoard::setFilter);
    connect(&document_, &Document::boardChanged, this, &Bench::moved, Qt::QueuedConnection);
    connect(&document_, &Document::layerChanged, this, [this] {
        if (tools_ == Tools::DigitsOnly)
            document_.setLayer(Layer::Value);
    });
    addAction(tr("Undo"), QKeySequence::Undo, this, &Bench::takeBack);
}

// The children read the document, so they must go before it.
Bench::~Bench() { qDeleteAll(std::array<QWidget*, 2>{keypad_, board_}); }

void Bench::setUp(const Task& task, Tools tools)
{
    tools_ = tools;
    Record record{task.position.puzzle()};
    if (!task.isBare)
        record.moves = {{importOf(task.position)}};
    movesOfSetUp_ = static_cast<int>(record.moves.size());
    document_.replace({.record = std::move(record)});
    document_.setLayer(task.isBare || !task.steps.front().placed.empty() ? Layer::Value
                                                                         : Layer::Centre);
    filters_->reset();
    filters_->setVisible(!task.isBare);
    keypad_->setPlain(tools == Tools::DigitsOnly);
    fitKeypad();
    // A newcomer reads a few lines at a time, which would be lost in a tall card.
    cardView_->setMaximumHeight(tools == Tools::All ? QWIDGETSIZE_MAX : scaled(250));
}

void Bench::clear()
{
    setUp({{.position = Position(emptyPuzzle(Shape::classic(9)))}, /*isBare=*/true});
}

void Bench::say(Card card)
{
    card.outlivesMoves = true;
    cards_.show(std::move(card));
}

void Bench::select(Cell cell) { document_.select(Selection::only(cell)); }

bool Bench::takeBack()
{
    const bool hasMove = document_.game().movesPlayed() > movesOfSetUp_;
    if (hasMove)
        document_.undo();
    return hasMove;
}

void Bench::takeAllBack()
{
    if (const int moves = document_.game().movesPlayed() - movesOfSetUp_; moves > 0)
        document_.undo(moves);
}

void Bench::showEntries(const Grid& values)
{
    for (const Cell cell : document_.game().shape().cells()) {
        if (cells()[cell].value == values[cell])
            continue;
        if (values[cell] == noDigit)
            document_.play(moves::Erase{Layer::Value, {cell}});
        else
            document_.play(moves::Write{Layer::Value, {cell}, values[cell]});
    }
}

void Bench::celebrate() { board_->celebrate(); }

void Bench::resizeEvent(QResizeEvent*) { fitKeypad(); }

void Bench::fitKeypad()
{
    const bool hasRoom = tools_ == Tools::All && height() >= scaled(540);
    const Keypad::Form form = hasRoom ? Keypad::Form::Upright : Keypad::Form::Low;
    keypad_->setForm(form);
    keypad_->setFixedHeight(keypad_->heightForKeys(form, scaled(42)));
}

} // namespace nonet
