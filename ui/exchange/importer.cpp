#include "ui/exchange/importer.h"

#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/exchange/file_choice.h"
#include "ui/exchange/messages.h"
#include "ui/exchange/own_file.h"
#include "ui/jobs/when_ready.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QWidget>

namespace nonet {

Importer::Importer(const WindowContext& app) : app_(app)
{
    app.window.setAcceptDrops(true);
    app.window.installEventFilter(this);
    connect(&app.cards, &CardHost::closed, this, [this](const QObject* owner) {
        if (owner == this && job_.isRunning()) {
            job_.cancel();
            emit settled();
        }
    });
    connect(&app.session, &GameSession::superseded, this, [this] {
        if (job_.isRunning()) {
            job_.cancel();
            app_.cards.close(this);
            emit settled();
        }
    });
}

void Importer::chooseFile()
{
    chooseFileToRead(app_.window, app_.settings, [this](const QString& path) { openFile(path); });
}

void Importer::openFile(const QString& path) { start(path, std::bind_front(intakeOfFile, path)); }

void Importer::openText(const QString& text)
{
    start({}, std::bind_front(intakeOfText, text.toUtf8()));
}

void Importer::openArgument(const QString& argument)
{
    static const QRegularExpression fileName(R"(^[^:\n]*([/\\][^:\n]*|\.[a-z][a-z]+)$)");
    if (const QUrl url(argument); url.isLocalFile())
        openFile(url.toLocalFile());
    else if (QFileInfo::exists(argument)
             || (argument.size() < 256 && !readFirst(argument.toUtf8())
                 && argument.contains(fileName)))
        openFile(argument);
    else
        openText(argument);
}

void Importer::paste() { take(QGuiApplication::clipboard()->mimeData()); }

void Importer::take(const QMimeData* data)
{
    const QList<QUrl> urls = data ? data->urls() : QList<QUrl>();
    const QByteArray text = data ? data->text().toUtf8() : QByteArray();
    // A spreadsheet offers its rows as a picture too.
    const bool hasRows = text.trimmed().contains('\n');
    if (urls.size() > 1 && urls.first().isLocalFile())
        refuse({}, {tr("Nonet opens one file at a time.")});
    else if (!urls.isEmpty() && urls.first().isLocalFile())
        openFile(urls.first().toLocalFile());
    else if (data && !hasRows && OfferedPicture::isIn(*data))
        start({}, std::bind_front(intakeOfPicture, OfferedPicture::in(*data), text));
    else if (!text.isEmpty())
        start({}, std::bind_front(intakeOfText, text));
    else
        refuse({}, {tr("There is no text, picture or file to paste.")});
}

bool Importer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove
        && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData* data = drop->mimeData();
    if (!data->hasUrls() && !data->hasText() && !OfferedPicture::isIn(*data))
        return false;
    // Never a move, after which the other program would delete what was dragged.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(data);
    return true;
}

void Importer::start(const QString& path, Read read)
{
    app_.session.supersede();
    showReading(0);
    job_.start(
        [this, path, read = std::move(read)](const Job::Context& context) {
            Intake intake = read(watchOf(context));
            const auto* puzzles = std::get_if<Collection>(&intake);
            const bool isOwn =
                puzzles && puzzles->size() == 1 && holdsGameOf(path, puzzles->at(0).puzzle);
            return std::pair(std::move(intake), isOwn);
        },
        [this, path](std::pair<Intake, bool>&& outcome) {
            app_.cards.close(this);
            deliver(path, std::move(outcome.first), outcome.second);
        });
}

IntakeWatch Importer::watchOf(const Job::Context& context)
{
    const auto posting = [this, &context](auto show) {
        return [this, &context, show](auto... news) {
            context.post(std::bind_front(show, this, news...));
        };
    };
    return {posting(&Importer::showReading),
            {.stop = context.stop(),
             .wantsPictures = true,
             .progress = posting(&Importer::showScanning)}};
}

void Importer::deliver(const QString& path, Intake intake, bool isOwnFile)
{
    if (const auto* error = std::get_if<ReadError>(&intake)) {
        refuse(path, *error);
        return;
    }
    const QFileInfo file(path);
    if (!path.isEmpty())
        emit fileRead(path);
    auto* puzzles = std::get_if<Collection>(&intake);
    if (puzzles && puzzles->size() == 1 && puzzles->faultCount() == 0) {
        play(puzzles->at(0), isOwnFile ? file.absoluteFilePath() : QString(),
             puzzles->leftoversAt(0));
        return;
    }
    // First, so that a window which is waiting to show comes before its dialog.
    emit settled();
    if (puzzles)
        emit listRead(std::make_shared<Collection>(std::move(*puzzles)), file.completeBaseName());
    else
        emit pictureRead(std::get<ScannedFile>(intake), file.completeBaseName());
}

void Importer::play(Record record, const QString& filePath, Leftovers leftovers)
{
    Puzzle puzzle = record.puzzle;
    if (record.moves.empty() && filePath.isEmpty())
        app_.session.openOrResume(std::move(record));
    else
        app_.session.open(std::move(record), filePath);
    // The store answers in order, so by now the session has put the game on the table.
    whenReady(app_.store.caughtUp(), *this,
              [this, puzzle = std::move(puzzle), leftovers = std::move(leftovers)](const auto&) {
                  if (!leftovers.empty())
                      examine(puzzle, leftovers);
                  emit settled();
              });
}

void Importer::examine(const Puzzle& puzzle, const Leftovers& leftovers)
{
    examination_.start(
        [puzzle, leftovers](const Job::Context& context) {
            return doubtAbout(puzzle, leftovers, context.stop());
        },
        [this, puzzle](std::optional<QString>&& doubt) {
            if (doubt && app_.document.record().puzzle == puzzle)
                app_.cards.warn(tr("A rule may be missing"), *doubt);
        });
}

void Importer::showReading(int puzzles)
{
    Card card = Card::saying(Card::Kind::Busy, tr("Opening…"),
                             puzzles > 0 ? QStringList{tr("%Ln puzzle(s) so far.", "", puzzles)}
                                         : QStringList());
    card.outlivesMoves = true;
    app_.cards.showBusy(std::move(card), this);
}

void Importer::showScanning(int page, int pageCount, double share)
{
    Card card = Card::saying(Card::Kind::Busy, tr("Reading the picture…"), {});
    if (pageCount > 1)
        card.corner = tr("Page %1 of %2").arg(page + 1).arg(pageCount);
    card.progress = share;
    card.outlivesMoves = true;
    app_.cards.showBusy(std::move(card), this);
}

void Importer::refuse(const QString& path, const ReadError& error)
{
    const QString title = path.isEmpty() ? tr("No puzzle was read")
                                         : tr("Cannot open %1").arg(QFileInfo(path).fileName());
    app_.cards.warn(title, faultText(error));
    emit settled();
}

} // namespace nonet
