#include "ui/marking/marking_bars.h"

#include "ui/desk/document.h"
#include "ui/desk/game_board.h"
#include "ui/desk/menu_switch.h"
#include "ui/marking/chip.h"
#include "ui/marking/note_filter_bar.h"
#include "ui/marking/tool_strip.h"

#include <QMenu>

namespace nonet {
namespace {

constexpr int gapAboveBar = 7;

} // namespace

MarkingBars::MarkingBars(const WindowContext& app, GameBoard& board, QWidget* parent)
    : QWidget(parent), settings_(app.settings), stylus_(app.document, board.pen()),
      gestures_(app, board, stylus_), filters_(new NoteFilterBar(app, board, this)),
      tools_(new ToolStrip(app, stylus_, this))
{
    connect(&stylus_, &Stylus::changed, &board, [this, &board] {
        board.setDraft(stylus_.draft());
        board.setCursor(stylus_.tool() == MarkingTool::None ? Qt::ArrowCursor : Qt::CrossCursor);
    });
    const auto follow = [this, &document = app.document] {
        document.setFillsLastCells(settings_.preferences().fillsLastCells);
        showBars();
    };
    connect(&settings_, &Settings::preferencesChanged, this, follow);
    follow();
}

void MarkingBars::addEditActions(QMenu& menu)
{
    QMenu& marking = *menu.addMenu(tr("&Mark Up"));
    tools_->addActionsTo(marking);
    marking.addSeparator();
    addSwitch(marking, tr("Clic&k Notes to Toggle or Place Them"), settings_,
              &Preferences::clicksNotes);
}

void MarkingBars::addViewActions(QMenu& menu)
{
    filters_->addActionsTo(*menu.addMenu(tr("Show &Notes")));
    addSwitch(menu, tr("Filter &Bar"), settings_, &Preferences::showsFilterBar)
        ->setShortcut(Qt::Key_F3);
    addSwitch(menu, tr("Marking &Tools"), settings_, &Preferences::showsMarkingTools)
        ->setShortcut(Qt::Key_F4);
}

int MarkingBars::heightForWidth(int width) const
{
    return (filters_->isHidden() ? 0 : gapAboveBar + filters_->heightForWidth(width))
        + (tools_->isHidden() ? 0 : gapAboveBar + chipSide());
}

void MarkingBars::resizeEvent(QResizeEvent*)
{
    const int forTools = tools_->isHidden() ? 0 : gapAboveBar + chipSide();
    filters_->setGeometry(rect().adjusted(0, gapAboveBar, 0, -forTools));
    tools_->setGeometry(0, height() - chipSide(), width(), chipSide());
}

void MarkingBars::showBars()
{
    const Preferences& preferences = settings_.preferences();
    const bool isSame = filters_->isHidden() != preferences.showsFilterBar
        && tools_->isHidden() != preferences.showsMarkingTools;
    filters_->setVisible(preferences.showsFilterBar);
    tools_->setVisible(preferences.showsMarkingTools);
    if (isSame)
        return;
    emit roomChanged();
    resizeEvent(nullptr);
}

} // namespace nonet
