#pragma once

#include "core/play/record.h"
#include "core/proofread/transcript.h"
#include "ui/desk/card.h"
#include "ui/exchange/entry/layout_tool.h"
#include "ui/exchange/entry/proof.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QPushButton;

namespace nonet {

class BoardView;
class CardView;
class EntryKeys;
class BoardChoice;
class Segments;

/// Where a puzzle is copied in from paper, or a miscopied one is mended, under a live verdict.
class EntryDialog : public QDialog {
    Q_OBJECT

public:
    EntryDialog(Record start, const QString& title, QWidget* parent);

    /// What else came with the puzzle stays with it, as far as it still fits.
    Record record() const;
    /// Keeps what is being copied, such as a photograph, in view beside the board, and owns it.
    void showBeside(QWidget* original);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePanel();
    QLayout* makeEditButtons();
    void takeTool(std::optional<LayoutTool::Kind> kind);
    void type(Digit digit);
    bool press(int key);
    void endRow();
    void edit(const std::function<void()>& change);
    void check(bool seekTypos = false);
    void showProof(const Proof& proof);
    void showTooHard();
    void showCard(Card card);
    void refresh();
    void showBoard();

    Record start_;
    Transcript transcript_;
    /// Empty while givens are being typed.
    std::optional<LayoutTool> tool_;
    Proofreader proofreader_;
    /// Empty while the present puzzle is being checked.
    std::optional<Proof> proof_;
    /// The last row was ended before the verdict came.
    bool playsIfSound_ = false;
    /// What is said of the givens, which a tool in use covers.
    Card verdict_;
    /// The last verdict stays for a moment, so that the card does not flicker under fast typing.
    QTimer patience_;

    BoardView* board_;
    BoardChoice* choice_;
    QLineEdit* title_;
    Segments* tools_;
    EntryKeys* keys_;
    CardView* card_;
    QPushButton* blank_;
    QPushButton* undo_;
    QPushButton* play_;
};

} // namespace nonet
