#pragma once

#include "ui/desk/card.h"
#include "ui/exchange/entry/proof.h"

#include <QCoreApplication>

namespace nonet {

/// Puts a proof into words and marks, with what the player can do about it.
class ProofCard {
    Q_DECLARE_TR_FUNCTIONS(ProofCard)

public:
    struct Remedies {
        std::function<void(const Puzzle&)> replace;
        std::function<void()> seekTypos;
    };

    static Card welcome();
    static Card unfinished();
    /// After another board was chosen for a puzzle with clues.
    static Card cluesGone(const std::function<void()>& undo);
    static Card checking();
    static Card tooHard();
    static Card of(const Puzzle& puzzle, const Proof& proof, const Remedies& remedies);

private:
    ProofCard(const Puzzle& puzzle, const Remedies& remedies) : puzzle_(puzzle), remedies_(remedies)
    {}

    void say(const QString& markup);
    void tellOfBrokenRules();
    void tell(const Typos& typos);
    void tell(const Ambiguity& ambiguity);
    QString labelOf(const Correction& correction) const;

    const Puzzle& puzzle_;
    const Remedies& remedies_;
    Card card_;
};

} // namespace nonet
