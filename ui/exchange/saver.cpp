#include "ui/exchange/saver.h"

#include "core/explain/grammar.h"
#include "core/formats/atomic_write.h"
#include "core/formats/controls.h"
#include "core/formats/nonet_file.h"
#include "core/store/game_store.h"
#include "ui/desk/document.h"
#include "ui/exchange/file_choice.h"
#include "ui/exchange/messages.h"
#include "ui/exchange/own_file.h"

#include <QFileInfo>

namespace nonet {

void Saver::save()
{
    if (app_.document.filePath().isEmpty())
        saveAs();
    else
        write(app_.document.filePath(), Overwrite::OnlyThisPuzzle);
}

void Saver::saveAs()
{
    const Document& document = app_.document;
    const QString title = document.filePath().isEmpty()
        ? QString::fromStdString(document.game().record().details.title)
        : QFileInfo(document.filePath()).completeBaseName();
    chooseFileToWrite(app_.window, app_.settings, {tr("Nonet game"), "nonet"}, title,
                      [this](const QString& path) { write(path, Overwrite::Anything); });
}

void Saver::write(const QString& path, Overwrite overwrite)
{
    const QString name = QFileInfo(path).fileName();
    const Record record = app_.document.record();
    const std::optional<Details> printable = withoutControls(record.details);
    Record written = record;
    written.details = printable.value_or(record.details);
    queue_.add(
        [path, name, overwrite, written = std::move(written)]() -> std::optional<WriteError> {
            if (overwrite == Overwrite::OnlyThisPuzzle && QFileInfo::exists(path)
                && !holdsGameOf(path, written.puzzle))
                return WriteError{
                    tr("%1 now holds something else, and was left as it is.").arg(name)};
            return writeAtomically(path, writeNonetFile(written));
        },
        [this, path, name, record, hadControls = printable.has_value(),
         game = app_.document.id()](const std::optional<WriteError>& error) {
            if (error) {
                Card card = Card::saying(Card::Kind::Warning, tr("Not saved"), {error->message});
                card.primary = {tr("Save as…"), [this] { saveAs(); }};
                card.outlivesMoves = true;
                app_.cards.show(std::move(card), this);
                return;
            }
            app_.store.markSaved(game, record);
            if (app_.document.id() == game)
                app_.document.setFilePath(path);
            const QString news = tr("Saved %1.").arg(name);
            tellInPassing(app_.cards, this,
                          hadControls ? joinSentences({news, controlsDropped()}) : news);
            emit saved(path);
        });
}

} // namespace nonet
