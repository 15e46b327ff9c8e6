#include "ui/exchange/entry/entry_dialog.h"

#include "core/model/breach.h"
#include "core/model/validator.h"
#include "core/play/game.h"
#include "ui/board/board_view.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/segments.h"
#include "ui/exchange/entry/board_choice.h"
#include "ui/exchange/entry/entry_keys.h"
#include "ui/exchange/entry/proof_card.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace nonet {

EntryDialog::EntryDialog(Record start, const QString& title, QWidget* parent)
    : QDialog(parent), start_(std::move(start)), transcript_(start_.puzzle), board_(new BoardView),
      choice_(new BoardChoice), title_(new QLineEdit(QString::fromStdString(start_.details.title))),
      tools_(new Segments(tr("What to enter"))), keys_(new EntryKeys), card_(new CardView),
      blank_(makeButton({})), undo_(makeButton(tr("Undo"))), play_(makeButton({}))
{
    setWindowTitle(title);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(20);
    layout->addWidget(board_, 1);
    layout->addWidget(makePanel());
    resize(scaled(1000), scaled(650));
    board_->setLabelRoom(roomForLabels());
    board_->installEventFilter(this);

    board_->setFocus();

    connect(keys_, &EntryKeys::typed, this, &EntryDialog::type);
    connect(board_, &BoardView::digitPressed, this, [this](DigitKey key) { type(key.digit); });
    connect(board_, &BoardView::selectionRequested, this, [this](const Selection& selection) {
        edit([&] { tool_ ? tool_->select(selection) : transcript_.moveTo(selection.cursor); });
    });
    addAction({}, QKeySequence::Undo, this, [this] { edit([&] { transcript_.undo(); }); });
    addAction({}, QKeySequence::Redo, this, [this] { edit([&] { transcript_.redo(); }); });
    connect(&proofreader_, &Proofreader::proved, this, &EntryDialog::showProof);
    connect(&proofreader_, &Proofreader::gaveUp, this, &EntryDialog::showTooHard);
    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this,
            [this] { proof_ ? showProof(*proof_) : showCard(ProofCard::checking()); });
}

QWidget* EntryDialog::makePanel()
{
    constexpr int givensId = 2;
    connect(choice_, &BoardChoice::boardChosen, this, [this](const ShapePtr& shape) {
        const bool hadClues = !transcript_.puzzle().shape->cluesBesideCages().empty();
        edit([&] { transcript_.replace(emptyPuzzle(shape)); });
        if (hadClues) {
            takeTool({});
            tools_->setCurrent(givensId);
            showCard(ProofCard::cluesGone([this] { edit([&] { transcript_.undo(); }); }));
        }
    });
    connect(choice_, &BoardChoice::digitPressed, this, [this](Digit digit) {
        board_->setFocus();
        type(digit);
    });
    connect(choice_, &BoardChoice::diagonalsChosen, this, [this](bool diagonals) {
        edit([&] { transcript_.redraw(transcript_.sketch().withDiagonals(diagonals)); });
    });
    tools_->add(givensId, tr("&Givens"));
    tools_->add(static_cast<int>(LayoutTool::Kind::Regions), tr("&Regions"));
    tools_->add(static_cast<int>(LayoutTool::Kind::Cages), tr("&Cages"));
    tools_->setCurrent(givensId);
    connect(tools_, &Segments::chosen, this, [this](int id) {
        takeTool(id == givensId ? std::nullopt : std::optional(static_cast<LayoutTool::Kind>(id)));
    });
    title_->setPlaceholderText(tr("Optional"));
    connect(title_, &QLineEdit::returnPressed, board_, qOverload<>(&QWidget::setFocus));
    auto* form = new QFormLayout;
    form->addRow(tr("&Board"), choice_);
    form->addRow(tr("&Title"), title_);

    QPushButton* cancel = makeButton(tr("Cancel"));
    play_->setObjectName("play");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(play_, &QPushButton::clicked, this, &QDialog::accept);
    auto* foot = new QHBoxLayout;
    foot->addWidget(cancel, 1);
    foot->addWidget(play_, 2);

    auto* panel = new QWidget;
    panel->setFixedWidth(scaled(330));
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(form);
    layout->addWidget(tools_);
    layout->addWidget(keys_);
    layout->addLayout(makeEditButtons());
    layout->addWidget(card_, 1);
    layout->addLayout(foot);
    return panel;
}

QLayout* EntryDialog::makeEditButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [&](QPushButton* button, const std::function<void()>& change) {
        connect(button, &QPushButton::clicked, this, [this, change] { edit(change); });
        row->addWidget(button);
    };
    add(blank_, [this] { type(noDigit); });
    add(undo_, [this] { transcript_.undo(); });
    add(makeButton(tr("Clear givens")), [this] {
        LayoutDraft blank = transcript_.sketch();
        for (const Cell cell : transcript_.puzzle().shape->cells())
            blank = blank.withGiven({cell, noDigit});
        transcript_.redraw(blank);
        transcript_.moveTo(Cell{});
    });
    return row;
}

Record EntryDialog::record() const
{
    Record record = start_;
    record.details.title = title_->text().trimmed().toStdString();
    if (transcript_.puzzle() == start_.puzzle)
        return record;
    record.puzzle = transcript_.puzzle();
    record.details.level = proof_ ? proof_->level : std::nullopt;
    const bool movesFit = *record.puzzle.shape == *start_.puzzle.shape && Game::replay(record);
    return movesFit ? record : Record{record.puzzle, record.details};
}

void EntryDialog::showBeside(QWidget* original)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, original, 1);
    fitToScreen(*this, {1400, 650});
}

bool EntryDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    // Digits first: on some layouts their keys spell punctuation.
    const auto& key = *static_cast<QKeyEvent*>(event);
    return !digitKeyOf(key, transcript_.puzzle().shape->size()) && press(key.key());
}

void EntryDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!event->spontaneous())
        check();
}

void EntryDialog::hideEvent(QHideEvent* event)
{
    // The dialog lives on, to keep what was typed.
    if (!event->spontaneous()) {
        proofreader_.cancel();
        patience_.stop();
    }
    QDialog::hideEvent(event);
}

void EntryDialog::takeTool(std::optional<LayoutTool::Kind> kind)
{
    edit([&] {
        transcript_.moveTo(Cell{});
        if (kind)
            tool_.emplace(*kind, transcript_);
        else
            tool_.reset();
    });
}

void EntryDialog::type(Digit digit)
{
    edit([&] { tool_ ? tool_->type(digit) : transcript_.type(digit); });
}

bool EntryDialog::press(int key)
{
    switch (key) {
    case Qt::Key_Space:
    case Qt::Key_Period:
    case Qt::Key_Comma:
    case Qt::Key_Minus:
        if (!tool_)
            type(noDigit);
        return true;
    case Qt::Key_Backspace:
        edit([&] { tool_ ? tool_->backspace() : transcript_.backspace(); });
        return true;
    case Qt::Key_Delete:
        edit([&] { tool_ ? tool_->erase() : transcript_.erase(); });
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (tool_)
            edit([&] { tool_->confirm(); });
        else
            endRow();
        return true;
    default:
        return false;
    }
}

void EntryDialog::endRow()
{
    bool hasNextRow = false;
    edit([&] { hasNextRow = transcript_.endRow(); });
    if (hasNextRow)
        return;
    // A flawed puzzle stays, so that a typo is mended before the game and not found during it.
    playsIfSound_ = !proof_;
    if (proof_ && proof_->count == Proof::Count::One)
        accept();
}

void EntryDialog::edit(const std::function<void()>& change)
{
    playsIfSound_ = false;
    const LayoutDraft before = transcript_.sketch();
    change();
    // On another board, the cells that were selected may not exist.
    if (tool_ && transcript_.puzzle().givens.size() != before.puzzle().givens.size())
        tool_->select(Selection::only(transcript_.cursor()));
    if (transcript_.sketch() != before)
        check();
    else
        refresh();
    if (!choice_->isAncestorOf(focusWidget()))
        board_->setFocus();
}

void EntryDialog::check(bool seekTypos)
{
    const Puzzle& puzzle = transcript_.puzzle();
    proof_.reset();
    playsIfSound_ = false;
    verdict_.marks = {};
    proofreader_.cancel();
    choice_->present(*puzzle.shape);
    const bool isBlank = puzzle.shape->hasOnlyHouses() && puzzle == emptyPuzzle(puzzle.shape);
    play_->setEnabled(!isBlank && !transcript_.sketch().lacksRegions());
    if (play_->isEnabled()) {
        proofreader_.check(puzzle, seekTypos);
        patience_.start();
        refresh();
    } else {
        showCard(transcript_.sketch().lacksRegions() ? ProofCard::unfinished()
                                                     : ProofCard::welcome());
    }
}

void EntryDialog::showProof(const Proof& proof)
{
    proof_ = proof;
    if (std::exchange(playsIfSound_, false) && proof.count == Proof::Count::One) {
        accept();
        return;
    }
    if (patience_.isActive() && !proof.level && !proof.typos && !proof.ambiguity)
        return;
    const ProofCard::Remedies remedies{[this](const Puzzle& puzzle) {
                                           if (proof_)
                                               edit([&] { transcript_.replace(puzzle); });
                                       },
                                       [this] { check(true); }};
    showCard(ProofCard::of(transcript_.puzzle(), proof, remedies));
}

void EntryDialog::showTooHard()
{
    playsIfSound_ = false;
    Card card = proof_ ? verdict_ : ProofCard::tooHard();
    card.aside = Card::Action{tr("Keep searching"), [this] {
                                  proofreader_.persevere(transcript_.puzzle());
                                  showCard(ProofCard::checking());
                              }};
    showCard(std::move(card));
}

void EntryDialog::showCard(Card card)
{
    patience_.stop();
    const bool isFlawed = proof_ && proof_->count != Proof::Count::One;
    play_->setText(isFlawed ? tr("&Play it as it is") : tr("&Play"));
    setButtonStyle(*play_, proof_ && !isFlawed ? ButtonStyle::Primary : ButtonStyle::Plain);
    verdict_ = std::move(card);
    refresh();
}

void EntryDialog::refresh()
{
    const bool takesSum = tool_ && tool_->kind() == LayoutTool::Kind::Cages;
    keys_->setSize(takesSum ? 9 : transcript_.puzzle().shape->size());
    keys_->setEnabled(!tool_ || takesSum);
    blank_->setEnabled(!tool_ || takesSum);
    blank_->setText(takesSum ? QString("0") : tr("Blank"));
    undo_->setEnabled(transcript_.canUndo());
    if (tool_) {
        Card card =
            tool_->card([this] { press(Qt::Key_Return); }, [this] { press(Qt::Key_Delete); });
        card.corner = proof_ ? verdict_.title : QString();
        card_->setCard(std::move(card));
    } else {
        card_->setCard(verdict_);
    }
    showBoard();
}

void EntryDialog::showBoard()
{
    const LayoutDraft& sketch = transcript_.sketch();
    Scene scene = Scene::of(sketch.puzzle());
    scene.selection = Selection::only(transcript_.cursor());
    if (sketch.lacksRegions()) {
        for (int number = 0; const CellSet& region : sketch.regions()) {
            for (const Cell cell : region)
                scene.board[cell].colour = number % colourCount + 1;
            ++number;
        }
    } else {
        scene.conflicts = cellsInConflict(scene.shape(), scene.puzzle.givens);
        for (const Breach& breach : findBreaches(scene.shape(), scene.puzzle.givens))
            scene.brokenClues.push_back(breach.clue);
    }
    if (tool_)
        tool_->showIn(scene);
    else
        scene.marks = verdict_.marks;
    board_->setScene(std::move(scene));
}

} // namespace nonet
