#pragma once

class QDialog;
class QPushButton;

namespace nonet {

/// Every dialog has this or Cancel: a touch screen has no Esc, and a window may have no title bar.
QPushButton* makeCloseButton(QDialog& dialog);

} // namespace nonet
