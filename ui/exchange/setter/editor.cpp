#include "ui/exchange/setter/editor.h"

#include "core/drafting/editable_copy.h"
#include "core/explain/board_words.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/exchange/entry/draft_clipboard.h"
#include "ui/exchange/entry/entry_dialog.h"
#include "ui/exchange/setter/draft_keeper.h"
#include "ui/jobs/when_ready.h"

#include <QAction>

namespace nonet {
namespace {

StoredGame blankDraft() { return {.record = {emptyPuzzle(Shape::classic(9))}}; }

} // namespace

Editor::Editor(const WindowContext& app) : app_(app), enter_(new QAction(this))
{
    enter_->setObjectName("enter");
    enter_->setShortcut(Qt::CTRL | Qt::Key_E);
    connect(enter_, &QAction::triggered, this, &Editor::enter);
    connect(&app.document, &Document::replaced, this, &Editor::followTable);
    // Queued, so as to follow the card that ends any game.
    connect(&app.document, &Document::finished, this, &Editor::showTestCard, Qt::QueuedConnection);
    followTable();
}

Editor::~Editor() { delete dialog_; }

EntryDialog* Editor::makeDialog(const StoredGame& start, const QString& title)
{
    auto* dialog = new EntryDialog(start.record, title, &app_.window, start.begunRegions);
    auto* keeper = new DraftKeeper(dialog->document(), app_.store, start.id, dialog);
    connect(dialog, &QDialog::accepted, this, [dialog, keeper] {
        // What was only copied in lives on as its game.
        if (!dialog->hasBeenSetting())
            keeper->discard();
        dialog->deleteLater();
    });
    connect(dialog, &EntryDialog::testRequested, this, [this, dialog] { test(dialog); });
    connect(dialog, &EntryDialog::newDraftRequested, this, [this, dialog] {
        const QRect place = dialog->geometry();
        adopt(dialog);
        begin(blankDraft(), true);
        dialog_->setGeometry(place);
        openDialog();
    });
    const auto tellOfTrouble = [this, dialog] {
        if (const QString& trouble = app_.session.trouble(); !trouble.isEmpty())
            dialog->tell(
                Card::saying(Card::Kind::Warning, tr("This draft is not stored"), {trouble}));
    };
    connect(&app_.session, &GameSession::troubleChanged, dialog, tellOfTrouble);
    connect(&dialog->document(), &DraftDocument::redrawn, dialog, tellOfTrouble);
    return dialog;
}

std::optional<Editor::Unfinished> Editor::unfinished() const
{
    if (!dialog_ || dialog_->result() == QDialog::Accepted)
        return std::nullopt;
    return Unfinished{dialog_->findChild<DraftKeeper*>()->draft(), dialog_->isSetting(),
                      dialog_->hasBeenSetting(), gameBeforeTest_};
}

void Editor::keep(const Unfinished& unfinished)
{
    begin(unfinished.draft, unfinished.hasBeenSetting);
    dialog_->setSetting(unfinished.isSetting);
    gameBeforeTest_ = unfinished.gameBeforeTest;
    showTestCard();
}

void Editor::begin(const StoredGame& draft, bool isSetting)
{
    adopt(makeDialog(draft, tr("Enter a Puzzle")));
    connect(dialog_, &QDialog::accepted, this, [this] { emit playRequested(dialog_->record()); });
    dialog_->setSetting(isSetting);
}

/// The draft before it is in the library.
void Editor::adopt(EntryDialog* dialog)
{
    if (dialog_ && dialog_ != dialog) {
        dialog_->hide();
        dialog_->deleteLater();
    }
    dialog_ = dialog;
}

void Editor::enter()
{
    if (!unfinished()) {
        begin(blankDraft(), false);
        offerLastDraft();
    }
    openDialog();
}

void Editor::offerLastDraft()
{
    whenReady(app_.store.list({.onlyDrafts = true}), *dialog_,
              [this, dialog = dialog_](const GameListing& drafts) {
                  if (!drafts.ids.isEmpty()) {
                      dialog->offerAtStart({tr("Go on with your last draft"),
                                            [this, id = drafts.ids.first()] { openDraft(id); }});
                  }
              });
}

void Editor::editCopy()
{
    const Record& record = app_.document.record();
    const std::optional<Record> copy = editableCopyOf(record);
    const QString caveat = caveatOnCopy(*record.puzzle.shape, copy.has_value());
    if (!copy) {
        app_.cards.warn(tr("This puzzle cannot be edited"), caveat);
        return;
    }
    begin({.record = *copy}, true);
    openDialog();
    if (!caveat.isEmpty())
        dialog_->tell(Card::saying(Card::Kind::Warning, tr("Copied in part"), {caveat}));
}

void Editor::openDraft(const QString& id)
{
    whenReady(app_.store.loadDraft(id), *this, [this, id](const GameStore::Loaded& loaded) {
        if (!loaded.game) {
            const QString title = tr("That draft stays where it is");
            const QString why =
                loaded.message.isEmpty() ? tr("It has been deleted.") : loaded.message;
            if (dialog_ && dialog_->isVisible())
                dialog_->tell(Card::saying(Card::Kind::Warning, title, {why}));
            else
                app_.cards.warn(title, why);
            return;
        }
        if (const auto open = unfinished(); !open || open->draft.id != id)
            begin(*loaded.game, true);
        openDialog();
    });
}

void Editor::openDialog()
{
    if (isTesting()) {
        app_.cards.close(this);
        app_.session.resume(gameBeforeTest_);
    }
    dialog_->open();
}

void Editor::test(EntryDialog* dialog)
{
    adopt(dialog);
    dialog->hide();
    if (!isTesting())
        gameBeforeTest_ = app_.document.id();
    const Record record = dialog->record();
    app_.session.put({.record = {record.puzzle, record.details}, .origin = GameOrigin::TestPlay});
    showTestCard();
}

bool Editor::isTesting() const { return app_.session.origin() == GameOrigin::TestPlay; }

void Editor::followTable()
{
    enter_->setText(isTesting() ? tr("Back to the &Editor…") : tr("&Enter a Puzzle…"));
}

void Editor::showTestCard()
{
    if (!isTesting())
        return;
    const QString keys = enter_->shortcut().toString(QKeySequence::NativeText);
    Card card = app_.document.isFinished()
        ? Card::saying(Card::Kind::Success, tr("Test finished"),
                       {tr("It took %1.").arg(BoardWords::duration(app_.document.elapsed()))})
        : Card::saying(
            Card::Kind::Plain, tr("Testing your draft"),
            {tr("This game is not kept or counted. %1 takes you back at any time.").arg(keys)});
    card.primary = {tr("Back to the editor"), [this] { enter(); }};
    card.outlivesMoves = true;
    app_.cards.show(std::move(card), this);
}

} // namespace nonet
