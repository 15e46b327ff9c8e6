#include "ui/window/farewell.h"

#include "core/store/game_files.h"
#include "ui/desk/card_host.h"
#include "ui/desk/game_session.h"
#include "ui/desk/settings.h"
#include "ui/window/unstored_dialog.h"

#include <QDir>
#include <QGuiApplication>
#include <QSessionManager>
#include <QStandardPaths>

#include <utility>

namespace nonet {
namespace {

constexpr auto rescuedKey = "files/rescued";

} // namespace

Farewell::Farewell(const WindowContext& app) : app_(app)
{
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Farewell::endSession,
            Qt::DirectConnection);
}

bool Farewell::mayClose()
{
    if (std::exchange(isDecided_, false) || app_.session.unstored().empty())
        return true;
    if (!dialog_) {
        dialog_ = new UnstoredDialog(app_);
        connect(dialog_, &QDialog::finished, this, [this](int result) {
            std::exchange(dialog_, nullptr)->deleteLater();
            isDecided_ = result == QDialog::Accepted;
            if (isDecided_)
                QMetaObject::invokeMethod(&app_.window, &QWidget::close, Qt::QueuedConnection);
        });
    }
    // The window may have been closed from the task bar.
    app_.window.setWindowState(app_.window.windowState() & ~Qt::WindowMinimized);
    dialog_->open();
    return false;
}

void Farewell::endSession(QSessionManager& session)
{
    if (app_.session.unstored().empty())
        return;
    if (!session.allowsInteraction())
        rescue();
    else if (!mayClose())
        session.cancel();
}

QStringList Farewell::rescue()
{
    QStringList paths;
    for (const StoredGame& game : app_.session.unstored()) {
        for (const auto place : {QStandardPaths::DocumentsLocation, QStandardPaths::HomeLocation,
                                 QStandardPaths::TempLocation}) {
            const QString path = freeNameLike(
                QDir(QStandardPaths::writableLocation(place)).filePath("nonet-rescued.nonet"));
            if (!saveGameFile(app_.store, game, path)) {
                paths.append(QDir::toNativeSeparators(path));
                break;
            }
        }
    }
    if (!paths.isEmpty()) {
        app_.settings.setValue(rescuedKey, app_.settings.value(rescuedKey).toStringList() + paths);
        app_.settings.sync();
    }
    return paths;
}

void Farewell::tellOfRescue()
{
    const QStringList paths = app_.settings.value(rescuedKey).toStringList();
    if (paths.isEmpty())
        return;
    app_.settings.setValue(rescuedKey, QStringList());
    Card card = Card::saying(
        Card::Kind::Warning, tr("Rescued moves"),
        QStringList{tr("Nonet was ended while it could not store your moves, and saved them here "
                       "instead. Use Open to play on.")}
            + paths);
    card.outlivesMoves = true;
    app_.cards.show(std::move(card));
}

} // namespace nonet
