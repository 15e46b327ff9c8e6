#pragma once

#include "core/setting/finish.h"
#include "ui/exchange/entry/draft_board.h"
#include "ui/jobs/job.h"

class QComboBox;

namespace nonet {

class CardView;

/// "Finish it for me": adds givens or clues until the draft has one solution.
class FinishPage : public QWidget {
    Q_OBJECT

public:
    explicit FinishPage(DraftDocument& document);

    /// What was added, until the puzzle changes again.
    const Findings& added() const { return added_; }

signals:
    void finished();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void offerRules();
    void invite();
    void start();
    void take(const FinishRequest& request, const Completion& finish);

    DraftDocument& document_;
    std::vector<const ClueKind*> rules_;
    std::uint64_t seed_ = 0;
    Findings added_;
    QComboBox* level_;
    QComboBox* symmetry_;
    QComboBox* rule_;
    CardView* card_;
    Job job_;
};

} // namespace nonet
