#pragma once

#include "core/explain/across/across_narrator.h"
#include "core/logic/across/portions.h"

namespace nonet {

/// What the ideas about several clues in one house share in their words.
class PortionNarrator : public AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(PortionNarrator)

public:
    using AcrossNarrator::AcrossNarrator;

protected:
    HouseId house() const { return evidence().baseHouses.front(); }
    /// "(1 4)"
    static QString combination(Digits digits);
    /// On a page of its own: the clue, its rule, and its combinations if they are few.
    void introduce(const Portion& portion);
};

} // namespace nonet
