#include "ui/exchange/exchange.h"

#include "ui/desk/document.h"
#include "ui/exchange/entry/entry_dialog.h"
#include "ui/exchange/list/list_dialog.h"
#include "ui/exchange/messages.h"
#include "ui/exchange/printing/print_jobs.h"

#include <QMenu>

namespace nonet {
namespace {

template <class Receiver, class Slot>
void addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                Receiver* receiver, Slot slot)
{
    menu.addAction(text, keys, receiver, slot)->setObjectName(name);
}

} // namespace

Exchange::Exchange(const WindowContext& app)
    : app_(app), importer_(app), saver_(app), exporter_(app), copier_(app), recent_(app.settings),
      listAction_(new QAction(tr("Puzzle &List"), this))
{
    listAction_->setObjectName("list");
    listAction_->setShortcut(Qt::CTRL | Qt::Key_L);
    listAction_->setEnabled(false);
    connect(listAction_, &QAction::triggered, this, [this] { list_->open(); });

    connect(&importer_, &Importer::settled, this, &Exchange::settled);
    connect(&importer_, &Importer::listRead, this,
            [this](const std::shared_ptr<const Collection>& collection, const QString& name) {
                showList(collection, name);
            });
    connect(&importer_, &Importer::pictureRead, &pictures_, &PictureFlow::open);
    connect(&pictures_, &PictureFlow::listRead, this, &Exchange::showList);
    connect(&pictures_, &PictureFlow::listMended, this,
            [this](const std::shared_ptr<const Collection>& mended) { list_->replace(mended); });
    connect(&pictures_, &PictureFlow::listWanted, listAction_, &QAction::trigger);
    connect(&pictures_, &PictureFlow::editorWanted, this, &Exchange::enterBeside);
    connect(&pictures_, &PictureFlow::gameChosen, this,
            [this](const Record& record) { importer_.play(record); });
    connect(&importer_, &Importer::fileRead, &recent_, &RecentFiles::add);
    connect(&saver_, &Saver::saved, &recent_, &RecentFiles::add);
    connect(&recent_, &RecentFiles::chosen, &importer_, &Importer::openFile);
    connect(&exporter_, &Exporter::pagesRequested, this, &Exchange::print);
    connect(&editor_, &Editor::playRequested, this,
            [this](const Record& record) { importer_.play(record); });
}

Exchange::~Exchange() { delete list_; }

void Exchange::addOpenActions(QMenu& menu)
{
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, &importer_, &Importer::chooseFile);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    recent_.showIn(*recent);
    menu.addAction(listAction_);
    menu.addAction(editor_.enterAction());
}

void Exchange::addSaveActions(QMenu& menu)
{
    const auto game = [this] { return PuzzleSource::of(app_.document.record()); };
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, &saver_, &Saver::save);
    addCommand(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &saver_,
               &Saver::saveAs);
    exporter_.fill(*menu.addMenu(tr("E&xport")), game);
    addCommand(menu, "print", tr("&Print…"), QKeySequence::Print, this,
               [this, game] { print(game()); });
    addCommand(menu, "booklet", tr("Print a &Booklet…"), {}, this,
               [this] { showPrint(PrintJobs::forBooklet(app_.settings, &app_.window)); });
}

void Exchange::addClipboardActions(QMenu& menu)
{
    addCommand(menu, "copy", tr("&Copy Puzzle"), QKeySequence::Copy, &copier_, &Copier::copyLine);
    QMenu& as = *menu.addMenu(tr("Copy &As"));
    addCommand(as, "copyGrid", tr("&Grid"), {}, &copier_, &Copier::copyGrid);
    addCommand(as, "copyMarks", tr("&Pencil Marks"), {}, &copier_, &Copier::copyPencilMarks);
    addCommand(as, "copyLink", tr("&Link"), {}, &copier_, &Copier::copyLink);
    addCommand(as, "copyImage", tr("&Image"), {}, &copier_, &Copier::copyImage);
    addCommand(menu, "paste", tr("&Paste Puzzle"), QKeySequence::Paste, &importer_,
               &Importer::paste);
    addCommand(menu, "editCopy", tr("Edit a Cop&y…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &editor_,
               &Editor::editCopy);
}

void Exchange::openArgument(const QString& argument) { importer_.openArgument(argument); }

void Exchange::proofread()
{
    EntryDialog* dialog =
        editor_.makeDialog({.record = app_.document.record()}, tr("Check the Puzzle"));
    connect(dialog, &QDialog::accepted, this, [this, dialog] { importer_.play(dialog->record()); });
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    dialog->open();
}

void Exchange::enterBeside(const Record& start, QWidget* original,
                           const std::function<void()>& back)
{
    EntryDialog* dialog = editor_.makeDialog({.record = start}, tr("Enter a Puzzle"));
    dialog->showBeside(original);
    // What was not read has to be drawn, and is no typo to look for.
    dialog->setSetting(original->findChild<QWidget*>("markings") != nullptr);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, start] { importer_.play(withProgressOf(start, dialog->record())); });
    connect(dialog, &QDialog::rejected, this, back);
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    dialog->open();
}

void Exchange::showList(const std::shared_ptr<const Collection>& collection, const QString& name,
                        const std::function<void(int)>& choose)
{
    delete list_;
    list_ = new ListDialog(collection, name, app_.store, &app_.window);
    exporter_.fill(list_->exportMenu(), [this] { return list_->source(); });
    connect(list_, &ListDialog::chosen, this, [=, this](const Record& record, int index) {
        if (choose)
            choose(index);
        else
            importer_.play(record, {}, collection->leftoversAt(index));
    });
    connect(list_, &ListDialog::printRequested, this, [this] {
        list_->hide();
        print(list_->source());
    });
    listAction_->setEnabled(true);
    list_->open();
}

void Exchange::print(const PuzzleSource& source)
{
    showPrint(PrintJobs::forPuzzles(source, app_.settings, &app_.window));
}

void Exchange::showPrint(PrintDialog* dialog)
{
    connect(dialog, &PrintDialog::succeeded, this,
            [this](const QString& news) { tellInPassing(app_.cards, this, news); });
    dialog->open();
}

} // namespace nonet
