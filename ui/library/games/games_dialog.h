#pragma once

#include "core/store/reports.h"
#include "ui/desk/window_context.h"
#include "ui/exchange/puzzle_source.h"
#include "ui/library/games/deletion.h"
#include "ui/library/games/games_model.h"

#include <QDialog>

class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace nonet {

class BinBar;
class EmptyPage;
class Exchange;
class FilterBar;
class GamesView;

/// Every game begun, and what can be done with one.
class GamesDialog : public QDialog {
    Q_OBJECT

public:
    GamesDialog(const WindowContext& app, Exchange& exchange, Deletions& deletions);

    /// Asks the store again, and keeps the selection.
    void reload();

signals:
    void reviewRequested(const nonet::Record& record);
    void draftRequested(const QString& id);
    /// Some were deleted, or came back.
    void gamesChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFoot();
    void showListing(const GameListing& listing);
    void explainEmptiness(const GameListing& listing);
    void showSelection();
    /// Null unless exactly one game is selected, and it is sound.
    const GameSummary* chosen() const;

    void resume();
    void replay();
    void review();
    void offerExport();
    void remove();

    WindowContext app_;
    GamesModel model_;
    FilterBar* filter_;
    GamesView* view_;
    EmptyPage* empty_;
    QStackedWidget* pages_;
    BinBar* bin_;
    QLabel* count_;
    QPushButton* delete_;
    QPushButton* export_;
    QPushButton* replay_;
    QPushButton* review_;
    QPushButton* resume_;
    QMenu* exportMenu_;
    PuzzleSource toExport_;
    /// What the next listing is to select instead of what is selected now.
    std::optional<QStringList> toSelect_;
    int lastRequest_ = 0;
};

} // namespace nonet
