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

void Importer::openFile(const QString& path)
{
    start(path, [this, path](const Job::Context& context) {
        return Collection::ofFile(path, context.stop(), [&](int puzzles) {
            context.post([this, puzzles] { showReading(puzzles); });
        });
    });
}

void Importer::openText(const QString& text)
{
    start({}, [text](const Job::Context&) { return Collection::ofText(text.toUtf8()); });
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
    if (urls.size() > 1 && urls.first().isLocalFile())
        refuse({}, {tr("Nonet opens one file at a time.")});
    else if (!urls.isEmpty() && urls.first().isLocalFile())
        openFile(urls.first().toLocalFile());
    else if (data && !data->text().isEmpty())
        openText(data->text());
    else if (data && data->hasImage())
        refuse({}, {tr("Nonet cannot read a picture. Use Enter a Puzzle to copy it in.")});
    else
        refuse({}, {tr("There is no text or file to paste.")});
}

bool Importer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove
        && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData* data = drop->mimeData();
    if (!data->hasUrls() && !data->hasText())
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
        [path, read = std::move(read)](const Job::Context& context) {
            Result<Collection, ReadError> result = read(context);
            const bool isOwn =
                result && result->size() == 1 && holdsGameOf(path, result->at(0).puzzle);
            return std::pair(std::move(result), isOwn);
        },
        [this, path](std::pair<Result<Collection, ReadError>, bool>&& outcome) {
            app_.cards.close(this);
            auto& [result, isOwn] = outcome;
            const QFileInfo file(path);
            if (result && !path.isEmpty())
                emit fileRead(path);
            if (!result) {
                refuse(path, result.error());
            } else if (result->size() == 1 && result->faultCount() == 0) {
                play(result->at(0), isOwn ? file.absoluteFilePath() : QString(),
                     result->leftoversAt(0));
            } else {
                emit listRead(std::make_shared<Collection>(std::move(*result)),
                              file.completeBaseName());
                emit settled();
            }
        });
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

void Importer::refuse(const QString& path, const ReadError& error)
{
    const QString title = path.isEmpty() ? tr("No puzzle was read")
                                         : tr("Cannot open %1").arg(QFileInfo(path).fileName());
    app_.cards.warn(title, faultText(error));
    emit settled();
}

} // namespace nonet
