#include "ui/library/archivist.h"

#include "core/store/game_store.h"
#include "ui/desk/card_host.h"
#include "ui/desk/game_session.h"
#include "ui/exchange/file_choice.h"
#include "ui/jobs/when_ready.h"

#include <QDir>
#include <QPointer>

namespace nonet {
namespace {

Card lasting(Card card)
{
    card.outlivesMoves = true;
    return card;
}

} // namespace

Archivist::Archivist(const WindowContext& app) : app_(app)
{
    connect(&app.cards, &CardHost::closed, this, [this](const QObject* owner) {
        // A hint that takes the card's place is no reason to stop.
        if (owner == &reading_ && !app_.cards.card())
            stop_.request_stop();
    });
}

Archivist::~Archivist()
{
    stop_.request_stop();
    app_.cards.close(&writing_);
    app_.cards.close(&reading_);
}

FileKind Archivist::fileKind() { return {tr("Backup of Nonet games"), "nonet-backup"}; }

void Archivist::backUp()
{
    chooseFileToWrite(app_.window, app_.settings, fileKind(),
                      "nonet-" + QDate::currentDate().toString(Qt::ISODate),
                      [self = QPointer(this)](const QString& path) {
                          if (self)
                              self->backUpTo(path);
                      });
}

void Archivist::restore()
{
    chooseFileToRead(app_.window, app_.settings, tr("Restore Games"), fileKind(),
                     [self = QPointer(this)](const QString& path) {
                         if (self)
                             self->restoreFrom(path);
                     });
}

void Archivist::backUpTo(const QString& path)
{
    app_.session.storeClock();
    app_.cards.showBusy(lasting(Card::saying(Card::Kind::Busy, tr("Backing up…"), {})), &writing_);
    whenReady(app_.store.backUp(path), *this, [this, path](const BackedUp& backedUp) {
        app_.cards.close(&writing_);
        if (!backedUp.problem.isEmpty()) {
            app_.cards.warn(tr("Not backed up"), backedUp.problem);
            return;
        }
        tell(tr("Backed up"),
             {tr("%1 holds %Ln game(s).", nullptr, backedUp.games)
                  .arg(QDir::toNativeSeparators(path))});
    });
}

void Archivist::restoreFrom(const QString& path)
{
    app_.session.storeClock();
    app_.cards.showBusy(lasting(Card::saying(Card::Kind::Busy, tr("Restoring…"),
                                             {tr("Every game in the backup is being checked.")})),
                        &reading_);
    stop_ = {};
    whenReady(app_.store.restore(path, stop_.get_token()), *this, [this](const Restored& result) {
        app_.cards.close(&reading_);
        if (result.wasStopped) {
            tell(tr("Not restored"), {tr("The restore was stopped, and nothing was changed.")});
        } else if (!result.problem.isEmpty()) {
            app_.cards.show(lasting(Card::saying(Card::Kind::Warning, tr("Not restored"),
                                                 {result.problem, tr("Nothing was changed.")})));
        } else {
            const bool changed =
                result.added + result.advanced + result.keptBoth + result.progress > 0;
            tell(changed ? tr("Restored") : tr("Nothing to restore"), account(result));
            emit restored();
        }
    });
}

QStringList Archivist::account(const Restored& restored)
{
    QStringList texts;
    if (restored.added > 0)
        texts << tr("%Ln game(s) were added.", nullptr, restored.added);
    if (restored.advanced > 0)
        texts << tr("%Ln game(s) were further on in the backup, and were brought up to date.",
                    nullptr, restored.advanced);
    if (restored.keptBoth > 0) {
        texts << tr("%Ln game(s) had other moves in the backup, so both versions are in Games.",
                    nullptr, restored.keptBoth);
    }
    if (restored.known > 0)
        texts << tr("You already had %Ln game(s) of the backup.", nullptr, restored.known);
    if (restored.progress > 0)
        texts << tr("Your progress in the course and in practice was brought up to date.");
    if (restored.damaged > 0)
        texts << tr("%Ln damaged game(s) had to be left out.", nullptr, restored.damaged);
    if (restored.mayLackMore)
        texts << tr("The damage is so wide that more games may be missing.");
    return texts.isEmpty() ? QStringList{tr("The backup holds no games.")} : texts;
}

void Archivist::tell(const QString& title, const QStringList& texts)
{
    app_.cards.show(Card::saying(Card::Kind::Plain, title, texts));
}

} // namespace nonet
