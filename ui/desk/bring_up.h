#pragma once

#include <QDialog>
#include <QPointer>

namespace nonet {

/// Shows the one dialog of its kind, and makes it first if there is none. Closing deletes it.
template <class Dialog, class... Arguments>
Dialog& bringUp(QPointer<QDialog>& dialog, Arguments&&... arguments)
{
    if (!dialog) {
        dialog = new Dialog(std::forward<Arguments>(arguments)...);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    return static_cast<Dialog&>(*dialog);
}

} // namespace nonet
