#pragma once

#include "core/explain/explanation.h"
#include "core/reasoning/chain_check.h"
#include "core/reasoning/pattern_check.h"

namespace nonet {

/// What Nonet says of a player's reasoning, and draws beside it.
class CheckWords {
    Q_DECLARE_TR_FUNCTIONS(CheckWords)

public:
    struct Answer {
        QString title;
        Page page;
    };

    static Answer of(const ChainCheck& check, const Position& position, Notation notation);
    static Answer of(const PatternCheck& check, const Position& position, Notation notation);

private:
    CheckWords(const Position& position, Notation notation);

    QString name(Candidate candidate) const;
    void say(const QString& markup);
    void newParagraph();
    void badge(Candidate candidate, Tone tone, Marks::Badge::Style style);
    void showNotes(Cell cell);
    Answer titled(const QString& title);

    void tellFault(const LinkVerdict& fault);
    void tellLinks(const ChainCheck& check);
    void tellWhyNothing(const ChainCheck& check);
    void tellWhyNothing(const PatternCheck& check);
    void tellUpshot(const Upshot& upshot);

    const Position& position_;
    Names names_;
    Page page_;
};

} // namespace nonet
