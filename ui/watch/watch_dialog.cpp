#include "ui/watch/watch_dialog.h"

#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/watch/comparison_page.h"
#include "ui/watch/search_page.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabWidget>

namespace nonet {

WatchDialog::WatchDialog(const Puzzle& puzzle, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Watch the solver"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);

    auto* search = new watch::SearchPage(puzzle);
    auto* tabs = new QTabWidget;
    tabs->addTab(search, tr("&Watch"));
    tabs->addTab(new watch::ComparisonPage(puzzle), tr("&Compare"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(scaled(22), scaled(10), scaled(22), scaled(18));
    tabs->setCornerWidget(makeCloseButton(*this));
    column->addWidget(tabs);
    fitToScreen(*this, {1100, 750});
    search->focusPlay();
}

} // namespace nonet
