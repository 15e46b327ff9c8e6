#include "ui/board/accessible_cell.h"

#include "core/explain/clue_words.h"
#include "core/explain/grammar.h"
#include "ui/board/board_view.h"
#include "ui/board/spoken_marks.h"

namespace nonet {
namespace {

/// The side panel has room for one conflict. This has every clue that the cell's digit breaks.
QString breachesAt(const Scene& scene, Cell cell)
{
    if (!scene.conflicts.has(cell))
        return {};
    const Grid values = valuesOf(scene.board);
    QStringList sentences;
    for (const Breach& breach : findBreaches(scene.shape(), values)) {
        if (CellSet(breach.cells).has(cell))
            sentences << ClueWords::breach(scene.shape(), values, breach);
    }
    sentences.removeDuplicates();
    return joinSentences(sentences);
}

} // namespace

BoardWords::Flags flagsOf(const Scene& scene, Cell cell)
{
    return {scene.conflicts.has(cell), scene.wrong.has(cell), scene.onTrial.has(cell)};
}

AccessibleCell::AccessibleCell(BoardView* view, Location location)
    : view_(view), location_(location)
{}

void* AccessibleCell::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface)
        return static_cast<QAccessibleTableCellInterface*>(this);
    if (type == QAccessible::ActionInterface)
        return static_cast<QAccessibleActionInterface*>(this);
    return nullptr;
}

QWindow* AccessibleCell::window() const { return view_->window()->windowHandle(); }

QString AccessibleCell::text(QAccessible::Text kind) const
{
    const Scene& scene = view_->scene();
    const std::optional<Cell> here = cell();
    if (kind == QAccessible::Description && here && !scene.hidden) {
        QStringList sentences{breachesAt(scene, *here), view_->artworkAt(*here)};
        sentences << SpokenMarks(scene).on(*here);
        sentences.removeAll(QString());
        return joinSentences(sentences);
    }
    if (kind != QAccessible::Name)
        return {};
    if (!here)
        return BoardWords::gap(location_);
    if (scene.hidden)
        return BoardWords::hiddenCell(location_);
    return BoardWords::cell(scene.puzzle, *here, scene.board[*here], flagsOf(scene, *here));
}

QRect AccessibleCell::rect() const
{
    const BoardGeometry geometry = view_->boardGeometry();
    return QRectF(view_->mapToGlobal(geometry.cornerAt(location_)), QSizeF(1, 1) * geometry.pitch())
        .toRect();
}

QAccessible::State AccessibleCell::state() const
{
    const std::optional<Selection>& selection = view_->scene().selection;
    QAccessible::State state;
    state.focusable = state.selectable = selection && cell();
    state.selected = isSelected();
    state.focused = view_->hasFocus() && selection && selection->cursor == cell();
    return state;
}

bool AccessibleCell::isSelected() const
{
    const std::optional<Selection>& selection = view_->scene().selection;
    return selection && cell() && selection->cells.has(*cell());
}

QAccessibleInterface* AccessibleCell::table() const
{
    return QAccessible::queryAccessibleInterface(view_);
}

void AccessibleCell::doAction(const QString& name)
{
    if (name == setFocusAction() && cell() && view_->scene().selection) {
        view_->setFocus();
        emit view_->selectionRequested(Selection::only(*cell()));
    }
}

std::optional<Cell> AccessibleCell::cell() const
{
    return view_->scene().shape().cellAt(location_);
}

} // namespace nonet
