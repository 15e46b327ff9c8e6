#include "ui/exchange/entry/live_verdict.h"

#include "ui/exchange/entry/draft_document.h"
#include "ui/exchange/entry/proof_card.h"

namespace nonet {

LiveVerdict::LiveVerdict(DraftDocument& document) : document_(document)
{
    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this,
            [this] { proof_ ? showProof() : show(ProofCard::checking()); });
    connect(&proofreader_, &Proofreader::proved, this, [this](const Proof& proof) {
        proof_ = proof;
        if (!patience_.isActive() || proof.level || proof.typos || proof.ambiguity)
            showProof();
        emit proved(proof);
    });
    connect(&proofreader_, &Proofreader::gaveUp, this, &LiveVerdict::showTooHard);
}

void LiveVerdict::check(bool seekTypos)
{
    cancel();
    const LayoutDraft& sketch = document_.sketch();
    if (sketch.isBlank() || sketch.lacksRegions()) {
        show(sketch.isBlank() ? ProofCard::welcome() : ProofCard::unfinished());
        return;
    }
    proofreader_.check(sketch.puzzle(), seekTypos);
    patience_.start();
}

void LiveVerdict::cancel()
{
    proofreader_.cancel();
    patience_.stop();
    proof_.reset();
    card_.marks = {};
}

void LiveVerdict::showProof()
{
    const ProofCard::Remedies remedies{[this](const Puzzle& puzzle) {
                                           if (proof_)
                                               document_.replace(puzzle);
                                       },
                                       [this] { check(true); }};
    show(ProofCard::of(document_.puzzle(), *proof_, remedies));
}

void LiveVerdict::showTooHard()
{
    emit gaveUp();
    Card card = proof_ ? card_ : ProofCard::tooHard();
    card.aside = Card::Action{tr("Keep searching"), [this] {
                                  proofreader_.persevere(document_.puzzle());
                                  show(ProofCard::checking());
                              }};
    show(std::move(card));
}

void LiveVerdict::show(Card card)
{
    patience_.stop();
    card_ = std::move(card);
    emit cardChanged();
}

} // namespace nonet
