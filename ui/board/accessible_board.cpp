#include "ui/board/accessible_board.h"

#include "ui/board/accessible_cell.h"
#include "ui/board/board_view.h"
#include "ui/board/spoken_marks.h"

#include <QAccessibleWidget>

#include <map>

namespace nonet {
namespace {

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Table) {}

    ~AccessibleBoard() override
    {
        for (const auto& [location, id] : cells_)
            QAccessible::deleteAccessibleInterface(id);
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableInterface)
            return static_cast<QAccessibleTableInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    int childCount() const override { return rowCount() * columnCount(); }

    QAccessibleInterface* child(int index) const override
    {
        return cellAt(index / columnCount(), index % columnCount());
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell ? cell->rowIndex() * columnCount() + cell->columnIndex() : -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        const auto cell = view().boardGeometry().cellAt(view().mapFromGlobal(QPointF(x, y)));
        return cell ? interfaceOf(*cell) : nullptr;
    }

    QAccessibleInterface* focusChild() const override
    {
        const std::optional<Selection>& selection = view().scene().selection;
        return view().hasFocus() && selection ? interfaceOf(selection->cursor) : nullptr;
    }

    QAccessibleInterface* cellAt(int row, int column) const override
    {
        if (row < 0 || row >= rowCount() || column < 0 || column >= columnCount())
            return nullptr;
        const auto [entry, isNew] = cells_.try_emplace({row, column});
        if (isNew)
            entry->second = QAccessible::registerAccessibleInterface(
                new AccessibleCell(&view(), {row, column}));
        return QAccessible::accessibleInterface(entry->second);
    }

    QList<QAccessibleInterface*> selectedCells() const override
    {
        QList<QAccessibleInterface*> cells;
        if (const std::optional<Selection>& selection = view().scene().selection) {
            for (const Cell cell : selection->cells)
                cells.append(interfaceOf(cell));
        }
        return cells;
    }

    int selectedCellCount() const override { return static_cast<int>(selectedCells().size()); }
    int rowCount() const override { return view().scene().shape().rowCount(); }
    int columnCount() const override { return view().scene().shape().columnCount(); }
    QString rowDescription(int row) const override { return BoardView::tr("Row %1").arg(row + 1); }
    QString columnDescription(int column) const override
    {
        return BoardView::tr("Column %1").arg(column + 1);
    }

    // Cells are selected; whole rows and columns are not.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int) const override { return false; }
    bool isColumnSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent*) override {}

    QAccessibleInterface* interfaceOf(Cell cell) const
    {
        const Location location = view().scene().shape().locationOf(cell);
        return cellAt(location.row, location.column);
    }

private:
    BoardView& view() const { return *static_cast<BoardView*>(widget()); }

    mutable std::map<Location, QAccessible::Id> cells_;
};

void announce(BoardView& view, Cell cell, QAccessible::Event what)
{
    if (const auto* board =
            dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&view))) {
        QAccessibleEvent event(board->interfaceOf(cell), what);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace

void installAccessibleBoard()
{
    // Qt keeps a factory once, however often it is installed.
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<BoardView*>(object);
        return view ? new AccessibleBoard(view) : nullptr;
    });
}

void announceChanges(BoardView& view, const Scene& before)
{
    if (!QAccessible::isActive())
        return;
    const Scene& now = view.scene();
    const bool isAllNew = now.puzzle != before.puzzle || now.hidden != before.hidden;
    const bool hasNewReasons = !now.shape().hasOnlyHouses()
        && (isAllNew || now.board != before.board || now.conflicts != before.conflicts);
    const bool hasNewSights = (now.shape().asDrawn() || before.shape().asDrawn())
        && (isAllNew || now.fogged() != before.fogged());
    const SpokenMarks marksNow(now);
    const SpokenMarks marksBefore(before);
    const bool hasSameCells = now.board.size() == before.board.size();
    // Screen readers cache names, so each cell that changed is announced, not only the focused one.
    for (const Cell cell : now.shape().cells()) {
        if (isAllNew || now.board[cell] != before.board[cell]
            || flagsOf(now, cell) != flagsOf(before, cell))
            announce(view, cell, QAccessible::NameChanged);
        // Why a clue is broken may change with any of its digits.
        if (hasNewSights || !hasSameCells || marksNow.on(cell) != marksBefore.on(cell)
            || (hasNewReasons && (now.conflicts.has(cell) || before.conflicts.has(cell))))
            announce(view, cell, QAccessible::DescriptionChanged);
    }
    if (isAllNew || !before.selection
        || (now.selection && now.selection->cursor != before.selection->cursor))
        announceCursor(view);
}

void announceCursor(BoardView& view)
{
    if (QAccessible::isActive() && view.hasFocus() && view.scene().selection)
        announce(view, view.scene().selection->cursor, QAccessible::Focus);
}

} // namespace nonet
