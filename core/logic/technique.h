#pragma once

#include "core/model/level.h"

#include <span>

// A row holds a technique's name, its id, its lowest level, its prerequisite, its role, and about
// how much there is to read and check, in words, apart from any links. They are tried in this
// order: the simplest for a person first. The program links only once each row has its logicOf
// (technique_logic.h) and its wordsOf (core/explain/technique_words.h).
// clang-format off
#define NONET_TECHNIQUES(ROW) \
    ROW(FullHouse, "full-house", Beginner, Houses, Grades, 25) \
    ROW(HiddenSingle, "hidden-single", Beginner, Houses, Grades, 35) \
    ROW(NakedSingle, "naked-single", Easy, Houses, Grades, 42) \
    ROW(CageCombination, "cage-combination", Easy, Cages, Grades, 27) \
    ROW(ClueLimit, "clue-limit", Easy, Clues, Grades, 19) \
    ROW(ClueBounds, "clue-bounds", Easy, Clues, Grades, 20) \
    ROW(HighLow, "high-low", Medium, Clues, Grades, 23) \
    ROW(Parity, "parity", Medium, Clues, Grades, 21) \
    ROW(Bands, "bands", Medium, Clues, Grades, 27) \
    ROW(EqualCells, "equal-cells", Medium, Clues, Grades, 21) \
    ROW(SandwichEnds, "sandwich-ends", Medium, Clues, Grades, 27) \
    ROW(ClueFit, "clue-fit", Medium, Clues, Grades, 28) \
    ROW(Pointing, "pointing", Medium, Houses, Grades, 42) \
    ROW(Claiming, "claiming", Medium, Houses, Grades, 45) \
    ROW(CageValue, "cage-value", Medium, Cages, Grades, 35) \
    ROW(InnieOutie, "innie-outie", Medium, Cages, Grades, 34) \
    ROW(ClueDigit, "clue-digit", Medium, Clues, Grades, 65) \
    ROW(EmptyNeighbour, "empty-neighbour", Medium, Clues, Grades, 70) \
    ROW(CageBounds, "cage-bounds", Medium, Cages, Teaches, 22) \
    ROW(CageOverlap, "cage-overlap", Medium, Cages, Teaches, 65) \
    ROW(CageSplit, "cage-split", Advanced, Cages, Teaches, 90) \
    ROW(NakedPair, "naked-pair", Advanced, Houses, Grades, 50) \
    ROW(HiddenPair, "hidden-pair", Advanced, Houses, Grades, 55) \
    ROW(InnieOutieDifference, "innie-outie-difference", Advanced, Cages, Teaches, 62) \
    ROW(InnieOutieSum, "innie-outie-sum", Advanced, Cages, Grades, 52) \
    ROW(LawOfLeftovers, "law-of-leftovers", Advanced, Regions, Grades, 130) \
    ROW(ClueSubset, "clue-subset", Advanced, Clues, Grades, 75) \
    ROW(SharedDigit, "shared-digit", Advanced, Clues, Grades, 80) \
    ROW(ClueCount, "clue-count", Advanced, Clues, Teaches, 80) \
    ROW(ClueTotals, "clue-totals", Advanced, Clues, Teaches, 90) \
    ROW(ClueCombinations, "clue-combinations", Advanced, Clues, Teaches, 100) \
    ROW(CompetingClues, "competing-clues", Advanced, Clues, Grades, 70) \
    ROW(ClueInnies, "clue-innies", Advanced, Clues, Grades, 100) \
    ROW(NakedTriple, "naked-triple", Advanced, Houses, Grades, 65) \
    ROW(HiddenTriple, "hidden-triple", Advanced, Houses, Grades, 70) \
    ROW(NakedQuad, "naked-quad", Advanced, Houses, Grades, 80) \
    ROW(HiddenQuad, "hidden-quad", Advanced, Houses, Grades, 85) \
    ROW(XWing, "x-wing", Master, Houses, Grades, 80) \
    ROW(ClueFish, "clue-fish", Master, Clues, Teaches, 100) \
    ROW(Skyscraper, "skyscraper", Master, Houses, Grades, 100) \
    ROW(TwoStringKite, "two-string-kite", Master, Houses, Grades, 100) \
    ROW(XyWing, "xy-wing", Master, Houses, Grades, 100) \
    ROW(ColourTrail, "colour-trail", Master, Clues, Teaches, 100) \
    ROW(UniqueRectangle, "unique-rectangle", Master, Houses, Grades, 100) \
    ROW(Bug, "bug", Master, Houses, Grades, 100) \
    ROW(Swordfish, "swordfish", Master, Houses, Grades, 110) \
    ROW(XyzWing, "xyz-wing", Master, Houses, Grades, 110) \
    ROW(WWing, "w-wing", Master, Houses, Grades, 110) \
    ROW(TurbotFish, "turbot-fish", Master, Houses, Grades, 100) \
    ROW(EmptyRectangle, "empty-rectangle", Master, Houses, Grades, 110) \
    ROW(FinnedXWing, "finned-x-wing", Master, Houses, Grades, 115) \
    ROW(HiddenRectangle, "hidden-rectangle", Master, Houses, Grades, 145) \
    ROW(AvoidableRectangle, "avoidable-rectangle", Master, Houses, Grades, 110) \
    ROW(UniqueLoop, "unique-loop", Master, Houses, Grades, 130) \
    ROW(Jellyfish, "jellyfish", Master, Houses, Grades, 140) \
    ROW(FinnedSwordfish, "finned-swordfish", Master, Houses, Grades, 150) \
    ROW(FinnedJellyfish, "finned-jellyfish", Master, Houses, Grades, 180) \
    ROW(RemotePair, "remote-pair", Grandmaster, Houses, Grades, 70) \
    ROW(SimpleColouring, "simple-colouring", Grandmaster, Houses, Grades, 90) \
    ROW(MultiColouring, "multi-colouring", Grandmaster, Houses, Teaches, 140) \
    ROW(WxyzWing, "wxyz-wing", Grandmaster, Houses, Teaches, 140) \
    ROW(XChain, "x-chain", Grandmaster, Houses, Grades, 80) \
    ROW(XyChain, "xy-chain", Grandmaster, Houses, Grades, 80) \
    ROW(SueDeCoq, "sue-de-coq", Grandmaster, Houses, Grades, 160) \
    ROW(FrankenFish, "franken-fish", Grandmaster, Houses, Teaches, 130) \
    ROW(Medusa, "3d-medusa", Grandmaster, Houses, Teaches, 110) \
    ROW(Fireworks, "fireworks", Grandmaster, Houses, Teaches, 140) \
    ROW(Aic, "aic", Grandmaster, Houses, Grades, 85) \
    ROW(AlignedExclusion, "aligned-exclusion", Grandmaster, Houses, Grades, 70) \
    ROW(AlsXz, "als-xz", Grandmaster, Houses, Grades, 100) \
    ROW(AlsXyWing, "als-xy-wing", Grandmaster, Houses, Grades, 110) \
    ROW(AlsChain, "als-chain", Grandmaster, Houses, Grades, 120) \
    ROW(DeathBlossom, "death-blossom", Grandmaster, Houses, Grades, 110) \
    ROW(SkLoop, "sk-loop", Grandmaster, Houses, Teaches, 360) \
    ROW(Exocet, "exocet", Grandmaster, Houses, Teaches, 295) \
    ROW(Tridagon, "tridagon", Grandmaster, Houses, Teaches, 430) \
    ROW(SetEquivalence, "set-equivalence", Grandmaster, Houses, Teaches, 420) \
    ROW(Msls, "msls", Grandmaster, Houses, Teaches, 440) \
    ROW(ForcingChain, "forcing-chain", Grandmaster, Houses, Grades, 110) \
    ROW(ForcingNet, "forcing-net", Grandmaster, Houses, Grades, 55)
// clang-format on

namespace nonet {

class Shape;

#define NONET_TECHNIQUE_NAME(name, ...) name,
enum class Technique : std::uint8_t { NONET_TECHNIQUES(NONET_TECHNIQUE_NAME) };
#undef NONET_TECHNIQUE_NAME

/// What a board must have for a technique to find anything. Clues are those beside the cages.
enum class Prerequisite : std::uint8_t { Houses, Cages, Regions, Clues };

/// Levels, `rate` and the puzzle that a seed gives go by the techniques that grade, so that set is
/// closed, and their finders must go on finding just what they do, in the same order. Any other
/// only teaches.
enum class Role : std::uint8_t { Grades, Teaches };

/// Which techniques a search may use.
enum class Repertoire : std::uint8_t { Grading, Whole };

/// Picks one technique's overload of a function.
template <Technique>
struct For {};

std::span<const Technique> allTechniques();
/// Those of the repertoire, less those for clues if the board has none.
std::span<const Technique> techniquesFor(const Shape& shape,
                                         Repertoire repertoire = Repertoire::Grading);
/// The name on the command line, which is never translated.
std::string_view idOf(Technique technique);
std::optional<Technique> techniqueFromId(std::string_view id);
/// The lowest level at which the technique appears.
Level levelOf(Technique technique);
Prerequisite prerequisiteOf(Technique technique);
Role roleOf(Technique technique);
/// A pattern that the hardest puzzles are built on, and that only forcing ranks above.
bool isLandmark(Technique technique);
int usualWordsOf(Technique technique);
/// How many techniques are simpler. Those for clues and those that only teach do not count, so that
/// a new one moves no seed's puzzle.
int rankOf(Technique technique);

} // namespace nonet
