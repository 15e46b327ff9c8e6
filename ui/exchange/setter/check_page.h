#pragma once

#include "ui/desk/card.h"
#include "ui/exchange/entry/draft_board.h"
#include "ui/exchange/setter/assessor.h"

class QCheckBox;

namespace nonet {

class CardView;

/// Says how many solutions a draft has, what clashes in it, and what it does not need.
class CheckPage : public QWidget {
    Q_OBJECT

public:
    explicit CheckPage(DraftDocument& document);

    /// Null while nothing is known.
    void present(const Assessment* assessment);
    /// The clash, or what is not needed.
    static Findings marksOf(const Puzzle& puzzle, const Assessment& assessment);
    bool showsCandidates() const;

signals:
    void candidatesToggled();
    void persevereRequested();

private:
    Card brokenCard(const Assessment& assessment) const;
    Card uniqueCard(const Assessment& assessment);
    Card openCard(const Assessment& assessment);

    DraftDocument& document_;
    CardView* card_;
    QCheckBox* candidates_;
};

} // namespace nonet
