#pragma once

#include "ui/exchange/list/list_model.h"
#include "ui/exchange/puzzle_source.h"

#include <QDialog>

class QLabel;
class QMenu;

namespace nonet {

class GameStore;
class PuzzleListView;

/// A file's puzzles, to choose one from. It keeps its place while it is hidden.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    ListDialog(const std::shared_ptr<const Collection>& collection, const QString& name,
               GameStore& store, QWidget* parent);

    const PuzzleSource& source() const { return source_; }
    QMenu& exportMenu() { return *exportMenu_; }
    /// With as many puzzles. The place in the list is kept.
    void replace(const std::shared_ptr<const Collection>& collection);

signals:
    void chosen(const nonet::Record& record, int index);
    void printRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHead();
    QWidget* makeFaults(const Collection& collection);
    QLayout* makeFoot();
    void choose();

    GameStore& store_;
    PuzzleSource source_;
    PuzzleListModel model_;
    PuzzleListView* view_;
    QLabel* tally_;
    QMenu* exportMenu_;
};

} // namespace nonet
