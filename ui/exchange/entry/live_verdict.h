#pragma once

#include "ui/desk/card.h"
#include "ui/exchange/entry/proof.h"

namespace nonet {

class DraftDocument;

/// What is said of a puzzle while it is being copied in.
class LiveVerdict : public QObject {
    Q_OBJECT

public:
    explicit LiveVerdict(DraftDocument& document);

    const Card& card() const { return card_; }

    /// Begins again with the document's puzzle.
    void check(bool seekTypos = false);
    void cancel();

signals:
    /// As soon as it is known, which may be before the card says so.
    void proved(const nonet::Proof& proof);
    void cardChanged();
    void gaveUp();

private:
    void showProof();
    void showTooHard();
    void show(Card card);

    DraftDocument& document_;
    Proofreader proofreader_;
    /// Empty while the present puzzle is being checked.
    std::optional<Proof> proof_;
    Card card_;
    /// The last card stays for a moment, so that it does not flicker under fast typing.
    QTimer patience_;
};

} // namespace nonet
