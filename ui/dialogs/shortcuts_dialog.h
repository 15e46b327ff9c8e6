#pragma once

#include <QDialog>

class QMenuBar;

namespace nonet {

/// The sheet of keys. The commands' keys are read off the menus, so none can be out of date.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar& menus, QWidget* parent);
};

} // namespace nonet
