#include "ui/desk/close_button.h"

#include "ui/desk/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QPushButton>

namespace nonet {

QPushButton* makeCloseButton(QDialog& dialog)
{
    QPushButton* button = makeButton(QCoreApplication::translate("Controls", "Close"));
    QObject::connect(button, &QPushButton::clicked, &dialog, &QDialog::reject);
    return button;
}

} // namespace nonet
