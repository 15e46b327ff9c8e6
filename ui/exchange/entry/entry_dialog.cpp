#include "ui/exchange/entry/entry_dialog.h"

#include "core/play/game.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/desk/segments.h"
#include "ui/exchange/entry/board_choice.h"
#include "ui/exchange/entry/draft_board.h"
#include "ui/exchange/entry/entry_keys.h"
#include "ui/exchange/entry/layout_tool.h"
#include "ui/exchange/entry/proof_card.h"
#include "ui/exchange/setter/tool_box.h"
#include "ui/exchange/setter/workshop.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QShowEvent>

namespace nonet {
namespace {

constexpr int panelWidth = 330;

/// What a puzzle on paper needs, in the order of its segments. Null is the givens.
std::array<const Stencil*, 3> copyingTools() { return {nullptr, &regionStencil(), &cageStencil()}; }

} // namespace

EntryDialog::EntryDialog(Record start, const QString& title, QWidget* parent,
                         std::vector<CellSet> begunRegions)
    : QDialog(parent), start_(std::move(start)), document_(start_, std::move(begunRegions)),
      board_(new DraftBoard(document_)), choice_(new BoardChoice), title_(new QLineEdit),
      tools_(new Segments(tr("What to enter"))), keys_(new EntryKeys), card_(new CardView),
      notice_(new CardView(CardView::Closing::Offered)), blank_(makeButton({})),
      undo_(makeIconButton(Icon::Undo, tr("Undo"))), redo_(makeIconButton(Icon::Redo, tr("Redo"))),
      more_(makeButton({}, ButtonStyle::Link)), cancel_(makeButton({})),
      play_(makeButton(tr("&Play")))
{
    setWindowTitle(title);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(20);
    layout->addWidget(board_, 1);
    layout->addWidget(makePanel());
    resize(scaled(1000), scaled(650));
    board_->setFocus();

    connect(&document_, &DraftDocument::redrawn, this, [this] {
        notice_->hide();
        check();
    });
    connect(&document_, &DraftDocument::touched, this, [this] {
        playsIfSound_ = false;
        refresh();
        // Typing goes on at the board, unless the keyboard is busy choosing.
        const auto hasKeyboard = [&](QWidget* part) {
            return part && part->isAncestorOf(focusWidget());
        };
        if (!hasKeyboard(choice_) && !hasKeyboard(toolBox_) && !hasKeyboard(workshop_))
            board_->setFocus();
    });
    connect(keys_, &EntryKeys::typed, &document_, &DraftDocument::type);
    connect(board_, &DraftBoard::rowEnded, this, &EntryDialog::endRow);
    connect(&clipboard_, &DraftClipboard::told, this, &EntryDialog::tell);
    addAction({}, QKeySequence::Paste, &clipboard_, &DraftClipboard::paste);
    addAction({}, QKeySequence::Undo, this, [this] { document_.edit(&Transcript::undo); });
    addAction({}, QKeySequence::Redo, this, [this] { document_.edit(&Transcript::redo); });
    connect(&verdict_, &LiveVerdict::proved, this, &EntryDialog::takeProof);
    connect(&verdict_, &LiveVerdict::gaveUp, this, [this] { playsIfSound_ = false; });
    connect(&verdict_, &LiveVerdict::cardChanged, this, [this] {
        showPlayButton();
        refresh();
    });
}

// Its parts stop their work as they are hidden, and need the document for that.
EntryDialog::~EntryDialog() { hide(); }

QWidget* EntryDialog::makePanel()
{
    for (int id = 0; const QString& name : {tr("&Givens"), tr("&Regions"), tr("&Cages")})
        tools_->add(id++, name);
    tools_->setCurrent(0);
    connect(tools_, &Segments::chosen, this, [this](int id) {
        document_.edit([](Transcript& transcript) { transcript.moveTo(Cell{}); });
        document_.takeTool(copyingTools().at(id));
    });
    notice_->setObjectName("notice");
    connect(notice_, &CardView::closeRequested, notice_, &QWidget::hide);
    connect(more_, &QPushButton::clicked, this, [this] { setSetting(!isSetting_); });

    auto* panel = new QWidget;
    panel->setFixedWidth(scaled(panelWidth));
    panel_ = new QVBoxLayout(panel);
    panel_->setContentsMargins({});
    panel_->setSpacing(8);
    panel_->addLayout(makeForm());
    panel_->addWidget(tools_);
    panel_->addWidget(keys_);
    panel_->addLayout(makeEditButtons());
    panel_->addWidget(card_, 1);
    panel_->addWidget(notice_);
    panel_->addWidget(more_, 0, Qt::AlignLeft);
    panel_->addLayout(makeFoot());
    notice_->hide();
    return panel;
}

QLayout* EntryDialog::makeForm()
{
    connect(choice_, &BoardChoice::boardChosen, this, &EntryDialog::chooseBoard);
    connect(choice_, &BoardChoice::digitPressed, this, [this](Digit digit) {
        board_->setFocus();
        document_.type(digit);
    });
    connect(choice_, &BoardChoice::diagonalsChosen, this, [this](bool diagonals) {
        document_.edit([&](Transcript& transcript) {
            transcript.redraw(transcript.sketch().withDiagonals(diagonals));
        });
    });
    title_->setObjectName("title");
    title_->setPlaceholderText(tr("Optional"));
    connect(title_, &QLineEdit::returnPressed, board_, qOverload<>(&QWidget::setFocus));
    document_.bind(*title_, &Details::title);
    auto* form = new QFormLayout;
    form->addRow(tr("&Board"), choice_);
    form->addRow(tr("&Title"), title_);
    return form;
}

QLayout* EntryDialog::makeEditButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [&](QPushButton* button, int stretch, const std::function<void()>& act) {
        setButtonStyle(*button, ButtonStyle::Plain);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button, stretch);
    };
    add(blank_, 1, [this] { document_.type(noDigit); });
    add(undo_, 0, [this] { document_.edit(&Transcript::undo); });
    add(redo_, 0, [this] { document_.edit(&Transcript::redo); });
    add(makeButton(tr("Clear givens")), 1, [this] { document_.edit(&Transcript::clearGivens); });
    return row;
}

QLayout* EntryDialog::makeFoot()
{
    play_->setObjectName("play");
    connect(cancel_, &QPushButton::clicked, this, &QDialog::reject);
    connect(play_, &QPushButton::clicked, this, &QDialog::accept);
    auto* foot = new QHBoxLayout;
    foot->addWidget(cancel_, 1);
    foot->addWidget(play_, 2);
    return foot;
}

void EntryDialog::makeSetterTools()
{
    toolBox_ = new ToolBox(document_);
    workshop_ = new Workshop(document_, *board_, clipboard_);
    auto* columns = static_cast<QBoxLayout*>(layout());
    // An original stays next to the board, and leaves it the room that drawing needs.
    columns->setStretch(0, 2);
    columns->setStretchFactor(board_, 3);
    columns->insertWidget(0, toolBox_);
    panel_->insertWidget(panel_->indexOf(card_), workshop_, 1);
    panel_->insertWidget(panel_->indexOf(more_), workshop_->buttons());
    connect(toolBox_, &ToolBox::chosen, board_, qOverload<>(&QWidget::setFocus));
    connect(workshop_, &Workshop::testRequested, this, &EntryDialog::testRequested);
    connect(workshop_, &Workshop::newDraftRequested, this, &EntryDialog::newDraftRequested);
    connect(workshop_, &Workshop::proved, this, &EntryDialog::takeProof);
    const QSize roomy = (size() + QSize(scaled(290), 0)).expandedTo({0, scaled(760)});
    const QRect room = screen()->availableGeometry();
    resize(roomy.boundedTo(room.size() * 0.94).expandedTo(size()));
    if (isVisible() && frameGeometry().intersected(room) != frameGeometry())
        move(room.center() - rect().center());
}

void EntryDialog::setSetting(bool isSetting)
{
    if (std::exchange(isSetting_, isSetting) == isSetting)
        return;
    if (!workshop_)
        makeSetterTools();
    tools_->setHidden(isSetting);
    card_->setHidden(isSetting);
    toolBox_->setVisible(isSetting);
    workshop_->setVisible(isSetting);
    workshop_->buttons()->setVisible(isSetting);
    if (!isSetting) {
        const auto tools = copyingTools();
        if (std::ranges::count(tools, document_.stencil()) == 0)
            document_.takeTool(nullptr);
        tools_->setCurrent(std::ranges::find(tools, document_.stencil()) - tools.begin());
    }
    board_->setFocus();
    if (isVisible())
        check();
}

void EntryDialog::tell(Card notice)
{
    notice_->show();
    notice_->setCard(std::move(notice));
    notice_->setFixedHeight(std::min(notice_->fullHeight(scaled(panelWidth)), scaled(150)));
}

void EntryDialog::offerAtStart(Card::Action offer)
{
    offer_ = std::move(offer);
    refresh();
}

void EntryDialog::chooseBoard(const ShapePtr& shape)
{
    const bool hadClues = !document_.puzzle().shape->hasOnlyHouses();
    document_.replace(emptyPuzzle(shape));
    if (hadClues)
        tell(ProofCard::cluesGone([this] { document_.edit(&Transcript::undo); }));
}

Record EntryDialog::record() const
{
    Record record = start_;
    record.puzzle = document_.puzzle();
    record.details = document_.details();
    if (record.puzzle == start_.puzzle && start_.details.level)
        record.details.level = start_.details.level;
    else if (proof_)
        record.details.level = proof_->level;
    const bool movesFit = *record.puzzle.shape == *start_.puzzle.shape && Game::replay(record);
    return movesFit ? record : Record{record.puzzle, record.details};
}

void EntryDialog::showBeside(QWidget* original)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, original, 1);
    fitToScreen(*this, {1400, 650});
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
        verdict_.cancel();
        notice_->hide();
    }
    QDialog::hideEvent(event);
}

void EntryDialog::endRow()
{
    bool hasNextRow = false;
    document_.edit([&](Transcript& transcript) { hasNextRow = transcript.endRow(); });
    if (hasNextRow || isSetting_)
        return;
    // A flawed puzzle stays, so that a typo is mended before the game and not found during it.
    playsIfSound_ = !proof_;
    if (proof_ && proof_->count == Proof::Count::One)
        accept();
}

void EntryDialog::check()
{
    const LayoutDraft& sketch = document_.sketch();
    proof_.reset();
    playsIfSound_ = false;
    choice_->present(*sketch.puzzle().shape);
    play_->setEnabled(!sketch.isBlank() && !sketch.lacksRegions());
    if (isSetting_)
        verdict_.cancel();
    else
        verdict_.check();
    if (isSetting_)
        showPlayButton();
    refresh();
}

void EntryDialog::takeProof(const Proof& proof)
{
    proof_ = proof;
    showPlayButton();
    if (std::exchange(playsIfSound_, false) && proof.count == Proof::Count::One)
        accept();
    else
        refresh();
}

void EntryDialog::showPlayButton()
{
    const bool isFlawed = proof_ && proof_->count != Proof::Count::One;
    play_->setText(isFlawed && !isSetting_ ? tr("&Play it as it is") : tr("&Play"));
    setButtonStyle(*play_, proof_ && !isFlawed ? ButtonStyle::Primary : ButtonStyle::Plain);
}

void EntryDialog::refresh()
{
    using enum Stencil::Typing;
    const Stencil* stencil = document_.stencil();
    const bool takesNumber = stencil && (stencil->typing == Number || stencil->typing == Setting);
    keys_->setSize(takesNumber ? 9 : document_.puzzle().shape->size());
    keys_->setEnabled(!stencil || stencil->typing != Nothing);
    blank_->setEnabled(!stencil || takesNumber);
    blank_->setText(takesNumber ? QString("0") : tr("Blank"));
    undo_->setEnabled(document_.transcript().canUndo());
    redo_->setEnabled(document_.transcript().canRedo());
    more_->setText(isSetting_ ? tr("Put the &setter’s tools away") : tr("&Setter’s tools"));
    cancel_->setText(isSetting_ ? tr("Close") : tr("Cancel"));
    if (isSetting_)
        return;
    Card card = stencil ? LayoutTool::card(document_) : verdict_.card();
    if (stencil)
        card.corner = proof_ ? verdict_.card().title : QString();
    else if (offer_ && document_.sketch().isBlank())
        card.links = {*offer_};
    board_->setFindings({card.marks});
    card_->setCard(std::move(card));
}

} // namespace nonet
