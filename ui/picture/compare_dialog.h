#pragma once

#include "core/formats/uniqueness.h"
#include "ui/desk/card.h"
#include "ui/jobs/job.h"
#include "ui/picture/scan_draft.h"

#include <QDialog>

class QPushButton;

namespace nonet {

class BoardView;
class CardView;
class GridPictureView;
class Segments;
struct DigitKey;

/// Shows a grid's picture beside what was read from it, to be compared, mended and played.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// What finished() gives, beside Rejected.
    enum Choice : std::uint8_t { Play = Accepted, MarkCorners, Edit };

    CompareDialog(ScannedGrid grid, QWidget* parent);

    /// With the player's corrections, and the doubts that are left.
    ScannedGrid grid() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeKeys();
    QLayout* makeFoot();
    void type(DigitKey key);
    void swapHand();
    void change(const std::function<void()>& edit);
    void check();
    void refresh();
    Card doubtCard();
    Card verdictCard() const;

    ScannedGrid start_;
    ScanDraft draft_;
    /// Empty until the first check ends. After a correction it is that of the puzzle before, for a
    /// moment, so that the card does not flicker.
    std::optional<Uniqueness> uniqueness_;
    Job checking_;

    GridPictureView* picture_;
    BoardView* board_;
    CardView* card_;
    Segments* hands_;
    QPushButton* undo_;
    QPushButton* play_;
};

} // namespace nonet
