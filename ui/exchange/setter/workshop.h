#pragma once

#include "ui/exchange/entry/proof.h"
#include "ui/exchange/setter/assessor.h"

#include <QWidget>

class QStackedWidget;

namespace nonet {

class CheckPage;
class DraftBoard;
class DraftClipboard;
class DraftDocument;
class FinishPage;
class PathPage;

/// The setter's pages. While it shows, it assesses the draft after each change, and lays what it
/// finds over the board.
class Workshop : public QWidget {
    Q_OBJECT

public:
    Workshop(DraftDocument& document, DraftBoard& board, DraftClipboard& clipboard);

    /// New, Paste, Test and Share, for the caller to lay out where no notice can move them.
    QWidget* buttons() const { return buttons_; }

signals:
    /// The count and the level alone.
    void proved(const nonet::Proof& proof);
    void testRequested();
    void newDraftRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeButtons(DraftClipboard& clipboard);
    QString caveatOnSharing() const;
    void assess(Perseverance perseverance);
    void takeProgress();
    void present();
    void illustrateBoard();

    DraftDocument& document_;
    DraftBoard& board_;
    DraftAssessor assessor_;
    /// The last findings stay for a moment, so that nothing flickers under a quick hand.
    QTimer patience_;
    CellMap<Digits> candidates_;
    QStackedWidget* pages_;
    CheckPage* check_;
    PathPage* path_;
    FinishPage* finish_;
    QWidget* buttons_;
};

} // namespace nonet
