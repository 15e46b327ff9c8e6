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

bool isOut(const QWidget* bar) { return bar && !bar->isHidden(); }

} // namespace

MarkingBars::MarkingBars(const WindowContext& app, GameBoard& board, QWidget* parent)
    : QWidget(parent), settings_(app.settings), stylus_(app.document, board.pen()),
      gestures_(app, board, stylus_), filterActions_(app, board), toolActions_(app, stylus_, *this)
{
    connect(&stylus_, &Stylus::changed, &board, [this, &board] {
        board.setDraft(stylus_.draft());
        board.setCursor(stylus_.tool() == MarkingTool::None ? Qt::ArrowCursor : Qt::CrossCursor);
    });
    connect(&stylus_, &Stylus::changed, this, &MarkingBars::refreshTools);
    for (const auto signal : {&Document::boardChanged, &Document::pausedChanged})
        connect(&app.document, signal, this, &MarkingBars::refreshTools);
    const auto follow = [this, &document = app.document] {
        document.setFillsLastCells(settings_.preferences().fillsLastCells);
        showBars();
        refreshTools();
    };
    connect(&settings_, &Settings::preferencesChanged, this, follow);
    follow();
}

void MarkingBars::addEditActions(QMenu& menu)
{
    QMenu& marking = *menu.addMenu(tr("&Mark Up"));
    toolActions_.addTo(marking);
    marking.addSeparator();
    addSwitch(marking, tr("Clic&k Notes to Toggle or Place Them"), settings_,
              &Preferences::clicksNotes);
}

void MarkingBars::addViewActions(QMenu& menu)
{
    filterActions_.addTo(*menu.addMenu(tr("Show &Notes")));
    addSwitch(menu, tr("Filter &Bar"), settings_, &Preferences::showsFilterBar)
        ->setShortcut(Qt::Key_F3);
    addSwitch(menu, tr("Marking &Tools"), settings_, &Preferences::showsMarkingTools)
        ->setShortcut(Qt::Key_F4);
}

int MarkingBars::heightForWidth(int width) const
{
    return (isOut(filters_) ? gapAboveBar + filters_->heightForWidth(width) : 0)
        + (isOut(tools_) ? gapAboveBar + chipSide() : 0);
}

void MarkingBars::resizeEvent(QResizeEvent*)
{
    const int forTools = isOut(tools_) ? gapAboveBar + chipSide() : 0;
    if (filters_)
        filters_->setGeometry(rect().adjusted(0, gapAboveBar, 0, -forTools));
    if (tools_)
        tools_->setGeometry(0, height() - chipSide(), width(), chipSide());
}

void MarkingBars::showBars()
{
    const Preferences& preferences = settings_.preferences();
    if (isOut(filters_) == preferences.showsFilterBar
        && isOut(tools_) == preferences.showsMarkingTools)
        return;
    if (preferences.showsFilterBar && !filters_) {
        filters_ = new NoteFilterBar(filterActions_, settings_, this);
        // Tab and screen readers go by the order of children.
        filters_->lower();
    }
    if (preferences.showsMarkingTools && !tools_)
        tools_ = new ToolStrip(toolActions_, stylus_, settings_, this);
    if (filters_)
        filters_->setVisible(preferences.showsFilterBar);
    if (tools_)
        tools_->setVisible(preferences.showsMarkingTools);
    emit roomChanged();
    resizeEvent(nullptr);
}

void MarkingBars::refreshTools()
{
    if (tools_)
        tools_->refresh();
}

} // namespace nonet
