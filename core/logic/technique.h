#pragma once

#include "core/model/level.h"

#include <span>

// A row holds a technique's name, its id, its lowest level and its prerequisite. They are tried in
// this order: the simplest for a person first. The program links only once each row has its logicOf
// (technique_logic.h) and its wordsOf (core/explain/technique_words.h).
// clang-format off
#define NONET_TECHNIQUES(ROW) \
    ROW(FullHouse, "full-house", Beginner, Houses) \
    ROW(HiddenSingle, "hidden-single", Beginner, Houses) \
    ROW(NakedSingle, "naked-single", Easy, Houses) \
    ROW(CageCombination, "cage-combination", Easy, Cages) \
    ROW(ClueFit, "clue-fit", Medium, Clues) \
    ROW(Pointing, "pointing", Medium, Houses) \
    ROW(Claiming, "claiming", Medium, Houses) \
    ROW(CageValue, "cage-value", Medium, Cages) \
    ROW(InnieOutie, "innie-outie", Medium, Cages) \
    ROW(NakedPair, "naked-pair", Advanced, Houses) \
    ROW(HiddenPair, "hidden-pair", Advanced, Houses) \
    ROW(InnieOutieSum, "innie-outie-sum", Advanced, Cages) \
    ROW(LawOfLeftovers, "law-of-leftovers", Advanced, Regions) \
    ROW(NakedTriple, "naked-triple", Advanced, Houses) \
    ROW(HiddenTriple, "hidden-triple", Advanced, Houses) \
    ROW(NakedQuad, "naked-quad", Advanced, Houses) \
    ROW(HiddenQuad, "hidden-quad", Advanced, Houses) \
    ROW(XWing, "x-wing", Master, Houses) \
    ROW(Skyscraper, "skyscraper", Master, Houses) \
    ROW(TwoStringKite, "two-string-kite", Master, Houses) \
    ROW(XyWing, "xy-wing", Master, Houses) \
    ROW(UniqueRectangle, "unique-rectangle", Master, Houses) \
    ROW(Bug, "bug", Master, Houses) \
    ROW(Swordfish, "swordfish", Master, Houses) \
    ROW(XyzWing, "xyz-wing", Master, Houses) \
    ROW(WWing, "w-wing", Master, Houses) \
    ROW(TurbotFish, "turbot-fish", Master, Houses) \
    ROW(EmptyRectangle, "empty-rectangle", Master, Houses) \
    ROW(FinnedXWing, "finned-x-wing", Master, Houses) \
    ROW(HiddenRectangle, "hidden-rectangle", Master, Houses) \
    ROW(AvoidableRectangle, "avoidable-rectangle", Master, Houses) \
    ROW(UniqueLoop, "unique-loop", Master, Houses) \
    ROW(Jellyfish, "jellyfish", Master, Houses) \
    ROW(FinnedSwordfish, "finned-swordfish", Master, Houses) \
    ROW(FinnedJellyfish, "finned-jellyfish", Master, Houses) \
    ROW(RemotePair, "remote-pair", Grandmaster, Houses) \
    ROW(SimpleColouring, "simple-colouring", Grandmaster, Houses) \
    ROW(XChain, "x-chain", Grandmaster, Houses) \
    ROW(XyChain, "xy-chain", Grandmaster, Houses) \
    ROW(SueDeCoq, "sue-de-coq", Grandmaster, Houses) \
    ROW(Aic, "aic", Grandmaster, Houses) \
    ROW(AlignedExclusion, "aligned-exclusion", Grandmaster, Houses) \
    ROW(AlsXz, "als-xz", Grandmaster, Houses) \
    ROW(AlsXyWing, "als-xy-wing", Grandmaster, Houses) \
    ROW(AlsChain, "als-chain", Grandmaster, Houses) \
    ROW(DeathBlossom, "death-blossom", Grandmaster, Houses) \
    ROW(ForcingChain, "forcing-chain", Grandmaster, Houses) \
    ROW(ForcingNet, "forcing-net", Grandmaster, Houses)
// clang-format on

namespace nonet {

class Shape;

#define NONET_TECHNIQUE_NAME(name, id, level, prerequisite) name,
enum class Technique : std::uint8_t { NONET_TECHNIQUES(NONET_TECHNIQUE_NAME) };
#undef NONET_TECHNIQUE_NAME

/// What a board must have for a technique to find anything. Clues are those beside the cages.
enum class Prerequisite : std::uint8_t { Houses, Cages, Regions, Clues };

/// Picks one technique's overload of a function.
template <Technique>
struct For {};

std::span<const Technique> allTechniques();
/// The same, less those for clues if the board has none.
std::span<const Technique> techniquesFor(const Shape& shape);
/// The name on the command line, which is never translated.
std::string_view idOf(Technique technique);
std::optional<Technique> techniqueFromId(std::string_view id);
/// The lowest level at which the technique appears.
Level levelOf(Technique technique);
Prerequisite prerequisiteOf(Technique technique);
/// How many techniques are simpler. Those for clues do not count, so that a new one moves no other
/// board's hints and no seed's puzzle.
int rankOf(Technique technique);

} // namespace nonet
