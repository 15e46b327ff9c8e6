#include "core/logic/clues/reasoners.h"

namespace nonet::reasons {
namespace {

std::vector<RuleIdeas> ideasOfEachRule()
{
    using enum Technique;
    constexpr bool complete = true;
    const Idea mark{ClueLimit, marks};
    const Idea lonely{ClueLimit, digitsWithoutPartner};
    const Idea filled{ClueLimit, partnersOfFilled};
    const Idea paired{ClueFit, partners};
    const Idea placed{ClueFit, onlyPlaces};
    const std::vector<Idea> sum{{ClueBounds, sumBounds}, {ClueFit, sumWays}};
    const std::vector<Idea> dot{lonely, filled, {Parity, dotParity}, paired};
    const std::vector<Idea> twins{filled, {EqualCells, equalCells}};
    const std::vector<Idea> peak{{ClueBounds, higherAndLower}, {ClueBounds, crowdedNeighbours}};
    const std::vector<Idea> index{{ClueLimit, settledIndex}, {ClueFit, openIndex}};
    const std::vector<Idea> bands{filled, {Bands, thirds}};
    return {
        {"killer", {sum[0], sum[1], placed}},
        {"thermo", {{ClueBounds, rising}}, complete},
        {"slow-thermo", {{ClueBounds, rising}}},
        {"arrow", sum},
        {"double-arrow", sum},
        {"whispers", {lonely, filled, {HighLow, highAndLow}, {HighLow, crowdedNeighbours}, paired}},
        {"renban", {{ClueBounds, runReach}, {ClueFit, runs}, placed, {ClueFit, runNeeds}}},
        {"nabner", {filled, paired}},
        {"palindrome", twins, complete},
        {"between", {{ClueBounds, betweenEnds}}},
        {"lockout",
         {lonely, filled, {ClueBounds, outsideEnds}, paired, {ClueFit, endsThatLockOut}}},
        {"region-sum", sum},
        {"zipper", sum},
        {"entropic", bands},
        {"modular", bands},
        {"parity-line", {filled, {Parity, oddAndEven}}, complete},
        {"kropki", dot, complete},
        {"negative-ratio", {filled, paired}, complete},
        {"non-consecutive", {filled, paired}, complete},
        {"xv", dot, complete},
        {"negative-xv", {filled, paired}, complete},
        {"greater-than", {peak[0]}, complete},
        {"quadruple", {{ClueLimit, allListed}, {ClueFit, someListed}}},
        {"odd-even", {mark}, complete},
        {"pencil-marks", {mark}, complete},
        {"maximum", peak, complete},
        {"minimum", peak, complete},
        {"clone", twins, complete},
        {"extra-region", {placed}, complete},
        {"column-indexer", index, complete},
        {"row-indexer", index, complete},
        {"box-indexer", index, complete},
        {"little-killer", sum},
        {"sandwich", {{SandwichEnds, crusts}, {ClueFit, filling}}},
        {"x-sum", {{ClueBounds, xCount}, {ClueFit, xWays}}},
        {"skyscraper", {{ClueBounds, skylineRoom}, {ClueFit, skylineCount}}},
        // These two only make peers, which every technique goes by.
        {"anti-knight", {}, complete},
        {"anti-king", {}, complete},
        {"disjoint", {placed}, complete},
    };
}

} // namespace

const RuleIdeas& ideasFor(const ClueKind& kind)
{
    static const std::vector<RuleIdeas> table = ideasOfEachRule();
    static const RuleIdeas none;
    const auto row = std::ranges::find(table, kind.id, &RuleIdeas::rule);
    return row == table.end() ? none : *row;
}

} // namespace nonet::reasons
