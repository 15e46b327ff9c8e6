#include "ui/picture/compare_dialog.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/formats/uniqueness.h"
#include "core/model/validator.h"
#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/digit_button.h"
#include "ui/desk/icons.h"
#include "ui/desk/segments.h"
#include "ui/picture/picture_view.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace nonet {
namespace {

QString readingOfCursor(const ScanDraft& draft)
{
    const Cell cell = draft.selection().cursor;
    const auto [row, column] = draft.puzzle().shape->locationOf(cell);
    const Digit value = draft.board()[cell].value;
    if (value == noDigit) {
        return CompareDialog::tr("Row %1, column %2 was read as empty.")
            .arg(row + 1)
            .arg(column + 1);
    }
    return (draft.hand() == Hand::Print
                ? CompareDialog::tr("Row %1, column %2 was read as %3, in print.")
                : CompareDialog::tr("Row %1, column %2 was read as %3, in pen."))
        .arg(row + 1)
        .arg(column + 1)
        .arg(Names::digit(value));
}

} // namespace

CompareDialog::CompareDialog(ScannedGrid grid, QWidget* parent)
    : QDialog(parent), start_(std::move(grid)), draft_(start_),
      picture_(
          new GridPictureView(QImage::fromData(start_.picture, "jpeg"), draft_.puzzle().shape)),
      board_(new BoardView), card_(new CardView), hands_(new Segments(tr("Print or pen"))),
      undo_(makeIconButton(Icon::Undo, tr("Undo"))), play_(makeButton({}))
{
    setWindowTitle(withPlace(start_.doubts.place, tr("Compare with the Picture")));
    card_->setLow(true);
    card_->setFixedHeight(scaled(120));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(12);
    layout->addWidget(picture_, 0, 0);
    layout->addWidget(board_, 0, 1);
    layout->addWidget(card_, 1, 0);
    layout->addLayout(makeKeys(), 1, 1);
    layout->addLayout(makeFoot(), 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    for (const int column : {0, 1}) {
        layout->setColumnStretch(column, 1);
        layout->setColumnMinimumWidth(column, scaled(310));
    }
    fitToScreen(*this, {1060, 716});
    board_->setFocus();

    connect(board_, &BoardView::digitPressed, this, &CompareDialog::type);
    connect(board_, &BoardView::nextLayerRequested, this, &CompareDialog::swapHand);
    connect(board_, &BoardView::selectionRequested, this,
            [this](const Selection& selection) { change([&] { draft_.select(selection); }); });
    connect(picture_, &GridPictureView::cellClicked, this, [this](Cell cell) {
        board_->setFocus();
        change([&] { draft_.select(Selection::only(cell)); });
    });
    addAction({}, QKeySequence::Undo, undo_, &QPushButton::click);
    check();
    refresh();
}

QLayout* CompareDialog::makeKeys()
{
    hands_->add(static_cast<int>(Hand::Print), tr("Print")).setToolTip(tr("A given (Space)"));
    hands_->add(static_cast<int>(Hand::Pen), tr("Pen")).setToolTip(tr("Your own entry (Space)"));
    connect(hands_, &Segments::chosen, this,
            [this](int id) { change([&] { draft_.setHand(static_cast<Hand>(id)); }); });
    QPushButton* clear = makeIconButton(Icon::Erase, tr("Clear"));
    connect(clear, &QPushButton::clicked, this, [this] { type({}); });
    connect(undo_, &QPushButton::clicked, this, [this] { change([&] { draft_.undo(); }); });
    auto* tools = new QHBoxLayout;
    tools->setSpacing(4);
    tools->addWidget(hands_, 1);
    for (QPushButton* button : {clear, undo_}) {
        setButtonStyle(*button, ButtonStyle::Plain);
        tools->addWidget(button);
    }

    constexpr int mostInARow = 9;
    const int size = draft_.puzzle().shape->size();
    const int columns = size > mostInARow ? (size + 1) / 2 : size;
    auto* digits = new QGridLayout;
    digits->setSpacing(4);
    for (int index = 0; index < size; ++index) {
        const auto digit = static_cast<Digit>(index + 1);
        auto* key = new DigitButton(digit);
        key->present(Layer::Value, std::nullopt);
        connect(key, &QPushButton::clicked, this, [this, digit] { type({digit}); });
        digits->addWidget(key, index / columns, index % columns);
    }

    auto* keys = new QVBoxLayout;
    keys->setSpacing(6);
    keys->addLayout(tools);
    keys->addLayout(digits, 1);
    return keys;
}

QLayout* CompareDialog::makeFoot()
{
    auto* foot = new QHBoxLayout;
    foot->setSpacing(8);
    const auto add = [&](QPushButton* button, int choice) {
        connect(button, &QPushButton::clicked, this, [this, choice] { done(choice); });
        foot->addWidget(button);
    };
    add(makeButton(tr("&Mark the corners…")), MarkCorners);
    add(makeButton(tr("&Edit the rules…")), Edit);
    foot->addStretch(1);
    add(makeButton(tr("Cancel")), Rejected);
    add(play_, Play);
    play_->setObjectName("play");
    play_->setMinimumWidth(scaled(150));
    return foot;
}

ScannedGrid CompareDialog::grid() const
{
    ScannedGrid grid = start_;
    grid.record = draft_.record();
    grid.doubts.cells = draft_.doubts().toVector();
    return grid;
}

void CompareDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (const auto digit = digitKeyOf(*event, draft_.puzzle().shape->size()))
        type(*digit);
    else if (event->key() == Qt::Key_N)
        change([&] { draft_.goToNextDoubt(); });
    else if (!isEnter)
        QDialog::keyPressEvent(event);
    else if (button)
        button->click();
    else if (!draft_.doubts().empty())
        change([&] { draft_.confirm(); });
    else if (uniqueness_ == Uniqueness::One && !checking_.isRunning())
        done(Play);
}

void CompareDialog::type(DigitKey key)
{
    const bool isNote = key.digit != noDigit && key.layer.value_or(Layer::Value) != Layer::Value;
    change([&] { isNote ? draft_.toggleNote(key.digit) : draft_.write(key.digit); });
}

void CompareDialog::swapHand()
{
    change([&] { draft_.setHand(draft_.hand() == Hand::Print ? Hand::Pen : Hand::Print); });
}

void CompareDialog::change(const std::function<void()>& edit)
{
    const Grid givens = draft_.puzzle().givens;
    edit();
    if (draft_.puzzle().givens != givens)
        check();
    refresh();
}

void CompareDialog::check()
{
    checking_.start(
        [puzzle = draft_.puzzle()](const Job::Context& context) {
            return quickUniqueness(puzzle, context.stop());
        },
        [this](Uniqueness uniqueness) {
            uniqueness_ = uniqueness;
            refresh();
        });
}

void CompareDialog::refresh()
{
    Scene scene = Scene::of(draft_.puzzle());
    scene.board = draft_.board();
    scene.selection = draft_.selection();
    scene.showsPeers = scene.showsSameValue = scene.showsSameNotes = false;
    // Among the givens only: whether the player's own mistakes show is for the game's settings.
    scene.conflicts = cellsInConflict(scene.shape(), scene.puzzle.givens);
    for (const Cell cell : draft_.doubts())
        scene.marks.frames.push_back({cell, Tone::Context});
    board_->setScene(std::move(scene));
    picture_->mark(draft_.doubts(), draft_.selection().cursor);
    hands_->setCurrent(static_cast<int>(draft_.hand()));

    // Or Qt would hand the focus to whichever control comes next.
    if ((undo_->hasFocus() && !draft_.canUndo())
        || (card_->isAncestorOf(focusWidget()) && draft_.doubts().empty()))
        board_->setFocus();
    undo_->setEnabled(draft_.canUndo());
    card_->setCard(draft_.doubts().empty() ? verdictCard() : doubtCard());
    const bool isFlawed = uniqueness_ == Uniqueness::None || uniqueness_ == Uniqueness::Several;
    play_->setText(isFlawed ? tr("&Play it as it is") : tr("&Play"));
    setButtonStyle(*play_, isFlawed ? ButtonStyle::Plain : ButtonStyle::Primary);
}

Card CompareDialog::doubtCard()
{
    const bool isOnDoubt = draft_.doubts().has(draft_.selection().cursor);
    Card card = Card::saying(
        Card::Kind::Warning, tr("%n cell(s) in doubt", "", draft_.doubts().count()),
        {isOnDoubt ? tr("%1 %2", "two sentences")
                         .arg(readingOfCursor(draft_),
                              tr("Correct it, or press Enter if it is right. N skips it."))
                   : tr("Compare the framed cells with the picture. N goes to the next.")});
    card.primary = Card::Action{isOnDoubt ? tr("It is right") : tr("Next"),
                                [this] { change([&] { draft_.confirm(); }); }};
    return card;
}

Card CompareDialog::verdictCard() const
{
    if (!uniqueness_)
        return Card::saying(Card::Kind::Plain, tr("Checking…"), {});
    const Puzzle& puzzle = draft_.puzzle();
    switch (*uniqueness_) {
    case Uniqueness::One: {
        Card card = Card::saying(
            Card::Kind::Success, tr("One solution"),
            {tr("No cell is in doubt. Press Enter to play, or select a cell to correct it.")});
        card.corner = BoardWords::rulesInBrief(*puzzle.shape);
        return card;
    }
    case Uniqueness::None:
        return Card::saying(Card::Kind::Warning, tr("No solution"),
                            {tr("A printed digit may be misread, or one in pen taken for print.")});
    case Uniqueness::Several:
        return Card::saying(
            Card::Kind::Warning, tr("Several solutions"),
            {tr("A printed digit may be missing or taken for pen, or a rule may be missing.")});
    case Uniqueness::Unknown:
        break;
    }
    return Card::saying(Card::Kind::Plain, tr("Not checked"),
                        {tr("This puzzle is so hard that Nonet has yet to count its solutions.")});
}

} // namespace nonet
