#include "ui/window/farewell.h"

#include "core/store/game_files.h"
#include "ui/desk/guide.h"
#include "ui/desk/keeper.h"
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

Farewell::Farewell(const Desk& desk) : desk_(desk)
{
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Farewell::endSession,
            Qt::DirectConnection);
}

bool Farewell::mayClose()
{
    if (std::exchange(isDecided_, false) || desk_.keeper.unstored().empty())
        return true;
    if (!dialog_) {
        dialog_ = new UnstoredDialog(desk_);
        connect(dialog_, &QDialog::finished, this, [this](int result) {
            std::exchange(dialog_, nullptr)->deleteLater();
            isDecided_ = result == QDialog::Accepted;
            if (isDecided_)
                QMetaObject::invokeMethod(&desk_.window, &QWidget::close, Qt::QueuedConnection);
        });
    }
    // The window may have been closed from the task bar.
    desk_.window.setWindowState(desk_.window.windowState() & ~Qt::WindowMinimized);
    dialog_->open();
    return false;
}

void Farewell::endSession(QSessionManager& session)
{
    if (desk_.keeper.unstored().empty())
        return;
    if (!session.allowsInteraction())
        rescue();
    else if (!mayClose())
        session.cancel();
}

QStringList Farewell::rescue()
{
    QStringList paths;
    for (const StoredGame& game : desk_.keeper.unstored()) {
        for (const auto place : {QStandardPaths::DocumentsLocation, QStandardPaths::HomeLocation,
                                 QStandardPaths::TempLocation}) {
            const QString path = freeNameLike(
                QDir(QStandardPaths::writableLocation(place)).filePath("nonet-rescued.nonet"));
            if (!saveGameFile(desk_.store, game, path)) {
                paths.append(QDir::toNativeSeparators(path));
                break;
            }
        }
    }
    if (!paths.isEmpty()) {
        desk_.settings.setValue(rescuedKey,
                                desk_.settings.value(rescuedKey).toStringList() + paths);
        desk_.settings.sync();
    }
    return paths;
}

void Farewell::tellOfRescue()
{
    const QStringList paths = desk_.settings.value(rescuedKey).toStringList();
    if (paths.isEmpty())
        return;
    desk_.settings.setValue(rescuedKey, QStringList());
    Card card = Card::saying(
        Card::Kind::Warning, tr("Rescued moves"),
        QStringList{tr("Nonet was ended while it could not store your moves, and saved them here "
                       "instead. Use Open to play on.")}
            + paths);
    card.outlivesMoves = true;
    desk_.guide.show(std::move(card));
}

} // namespace nonet
