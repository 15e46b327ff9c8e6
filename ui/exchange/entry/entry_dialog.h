#pragma once

#include "ui/desk/card.h"
#include "ui/exchange/entry/draft_clipboard.h"
#include "ui/exchange/entry/draft_document.h"
#include "ui/exchange/entry/live_verdict.h"

#include <QDialog>

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace nonet {

class BoardChoice;
class CardView;
class DraftBoard;
class EntryKeys;
class Segments;
class ToolBox;
class Workshop;

/// Where a puzzle is copied in from paper or mended, under a live verdict. With the setter's tools
/// out, it is where one is set.
class EntryDialog : public QDialog {
    Q_OBJECT

public:
    EntryDialog(Record start, const QString& title, QWidget* parent,
                std::vector<CellSet> begunRegions = {});
    ~EntryDialog() override;

    DraftDocument& document() { return document_; }
    /// What else came with the puzzle stays with it, as far as it still fits.
    Record record() const;
    /// Keeps what is being copied, such as a photograph, in view beside the board, and owns it.
    void showBeside(QWidget* original);

    bool isSetting() const { return isSetting_; }
    bool hasBeenSetting() const { return workshop_ != nullptr; }
    void setSetting(bool isSetting);
    /// Says something beside the verdict, until the puzzle changes.
    void tell(Card notice);
    /// A link under the welcome of a blank board.
    void offerAtStart(Card::Action offer);

signals:
    void testRequested();
    void newDraftRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePanel();
    QLayout* makeForm();
    QLayout* makeEditButtons();
    QLayout* makeFoot();
    void makeSetterTools();
    void chooseBoard(const ShapePtr& shape);
    void endRow();
    void check();
    void takeProof(const Proof& proof);
    void showPlayButton();
    void refresh();

    Record start_;
    DraftDocument document_;
    DraftClipboard clipboard_{document_};
    /// It rests while the workshop does the checking.
    LiveVerdict verdict_{document_};
    /// Empty while the present puzzle is being checked.
    std::optional<Proof> proof_;
    /// The last row was ended before the verdict came.
    bool playsIfSound_ = false;
    std::optional<Card::Action> offer_;
    bool isSetting_ = false;

    DraftBoard* board_;
    BoardChoice* choice_;
    QLineEdit* title_;
    Segments* tools_;
    EntryKeys* keys_;
    CardView* card_;
    CardView* notice_;
    QPushButton* blank_;
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* more_;
    QPushButton* cancel_;
    QPushButton* play_;
    QBoxLayout* panel_ = nullptr;
    /// Both are made when they are first asked for.
    ToolBox* toolBox_ = nullptr;
    Workshop* workshop_ = nullptr;
};

} // namespace nonet
