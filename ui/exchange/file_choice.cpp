#include "ui/exchange/file_choice.h"

#include "ui/desk/settings.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace nonet {
namespace {

constexpr auto folderKey = "files/folder";

/// A dialog would take the name of a folder that is not there for that of a file.
QString startingFolder(const Settings& settings)
{
    for (const QString& folder :
         {settings.value(folderKey).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QFileDialog* makeFileDialog(QWidget& parent, Settings& settings, const QString& caption,
                            UsePath use)
{
    auto* dialog = new QFileDialog(&parent, caption, startingFolder(settings));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent,
                     [&settings, use = std::move(use)](const QString& path) {
                         settings.setValue(folderKey, QFileInfo(path).absolutePath());
                         use(path);
                     });
    return dialog;
}

QString filterFor(const FileKind& kind) { return QString("%1 (*.%2)").arg(kind.name, kind.suffix); }

QString fileNameFor(QString title)
{
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|.~$])");
    const QString name = title.replace(unsafe, " ").simplified().left(60);
    return name.isEmpty() ? "sudoku" : name;
}

} // namespace

void chooseFileToRead(QWidget& parent, Settings& settings, UsePath use)
{
    QFileDialog* dialog =
        makeFileDialog(parent, settings, QCoreApplication::translate("FileChoice", "Open a Puzzle"),
                       std::move(use));
    dialog->setFileMode(QFileDialog::ExistingFile);
    // All files come first: a puzzle is known by its content, whatever the file is called.
    dialog->setNameFilters(
        {QCoreApplication::translate("FileChoice", "All files") + " (*)",
         QCoreApplication::translate("FileChoice", "Pictures and PDFs")
             + " (*.png *.jpg *.jpeg *.webp *.heic *.avif *.gif *.bmp *.tif *.tiff *.pdf)"});
    dialog->open();
}

void chooseFileToRead(QWidget& parent, Settings& settings, const QString& caption,
                      const FileKind& kind, UsePath use)
{
    QFileDialog* dialog = makeFileDialog(parent, settings, caption, std::move(use));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {filterFor(kind), QCoreApplication::translate("FileChoice", "All files") + " (*)"});
    dialog->open();
}

void chooseFileToWrite(QWidget& parent, Settings& settings, const FileKind& kind,
                       const QString& title, UsePath use)
{
    QFileDialog* dialog = makeFileDialog(
        parent, settings, QCoreApplication::translate("FileChoice", "Save"), std::move(use));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filterFor(kind));
    dialog->setDefaultSuffix(kind.suffix);
    dialog->selectFile(fileNameFor(title) + "." + kind.suffix);
    dialog->open();
}

} // namespace nonet
