#pragma once

#include "core/recognise/dossier.h"
#include "core/recognise/proof.h"

namespace nonet::recognition {

/// The houses and clues that hold whatever the rules are that were not understood. Nothing if not
/// even rows and columns do.
std::optional<Layout> sureRules(const Dossier& dossier, Facts facts, bool hasLooseEnds,
                                const std::stop_token& stop);

} // namespace nonet::recognition
