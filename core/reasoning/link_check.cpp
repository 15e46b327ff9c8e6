#include "core/reasoning/link_check.h"

#include "core/logic/patterns/drafting.h"
#include "core/reasoning/clashes.h"

namespace nonet {
namespace {

using Reason = LinkVerdict::Reason;

/// In an almost locked set, beside the cells of the link's ends.
constexpr int mostFurtherCells = 5;

bool isAmong(std::span<const Candidate> candidates, Candidate one)
{
    return std::ranges::find(candidates, one) != candidates.end();
}

/// Those of `needed` that the strong links among them do not join to this one.
std::vector<Candidate> leftOut(std::vector<Candidate> needed, const DrawnLink& link,
                               std::span<const DrawnLink> all)
{
    std::vector<DrawnLink> fan{link};
    std::ranges::copy_if(all, std::back_inserter(fan), [&](const DrawnLink& other) {
        return other.strength == LinkStrength::Strong && isAmong(needed, other.from)
            && isAmong(needed, other.to);
    });
    const std::vector<Candidate> joined = reachedFrom(link.from, fan);
    std::erase_if(needed, [&](Candidate each) { return isAmong(joined, each); });
    return needed;
}

/// Whether `cells` cells that hold `digits`, and a few of the others, have too few digits to go
/// round.
bool runShort(Digits digits, int cells, std::span<const Digits> others)
{
    if (digits.count() < cells)
        return true;
    if (digits.count() >= 2 + mostFurtherCells)
        return false;
    for (std::size_t next = 0; next < others.size(); ++next) {
        if (runShort(digits | others[next], cells + 1, others.subspan(next + 1)))
            return true;
    }
    return false;
}

bool isAlmostLocked(const Position& position, const DrawnLink& link, const House& house)
{
    std::vector<Digits> others;
    for (const Cell cell :
         (house.set & position.emptyCells()) - CellSet{link.from.cell, link.to.cell})
        others.push_back(position.candidates(cell));
    return runShort(position.candidates(link.from.cell).without(link.from.digit)
                        | position.candidates(link.to.cell).without(link.to.digit),
                    2, others);
}

/// The verdict of the cell or the house that comes nearest to needing one of the ends.
LinkVerdict judgeByNeed(const Position& position, const DrawnLink& link,
                        std::span<const DrawnLink> all)
{
    LinkVerdict best{link, Reason::NothingNeedsThem};
    const auto weigh = [&](const std::vector<Candidate>& needed, std::optional<HouseId> house) {
        const std::vector<Candidate> strays = leftOut(needed, link, all);
        const LinkVerdict verdict = strays.empty()
            ? LinkVerdict{link, house ? Reason::SameDigit : Reason::SameCell, needed, house}
            : LinkVerdict{link, house ? Reason::HouseHasMore : Reason::CellHasMore, strays, house};
        const auto rank = [](const LinkVerdict& each) {
            return std::tuple(!each.holds(), each.candidates.empty(), each.candidates.size());
        };
        if (rank(verdict) < rank(best))
            best = verdict;
    };
    if (link.from.cell == link.to.cell) {
        weigh(candidatesOf(position, link.from.cell), std::nullopt);
    } else if (link.from.digit == link.to.digit) {
        for (const HouseId house : position.shape().housesOf(link.from.cell)) {
            if (position.shape().house(house).set.has(link.to.cell))
                weigh(placesOf(position, house, link.from.digit), house);
        }
    }
    return best;
}

LinkVerdict judgeStrong(const Position& position, const DrawnLink& link,
                        std::span<const DrawnLink> all)
{
    LinkVerdict verdict = judgeByNeed(position, link, all);
    if (verdict.holds())
        return verdict;
    if (ClueProbe(position).barsBoth(link.from, link.to, false))
        return {link, Reason::Clue, {link.from, link.to}};
    if (link.from.cell == link.to.cell || link.from.digit == link.to.digit)
        return verdict;
    for (const HouseId id : position.shape().housesOf(link.from.cell)) {
        const House& house = position.shape().house(id);
        if (house.set.has(link.to.cell) && isAlmostLocked(position, link, house))
            return {link, Reason::AlmostLocked, {link.from, link.to}, id};
    }
    return verdict;
}

LinkVerdict judgeWeak(const Position& position, const DrawnLink& link)
{
    if (clashPlainly(position.shape(), link.from, link.to))
        return {link, link.from.cell == link.to.cell ? Reason::SameCell : Reason::SameDigit};
    return {link,
            ClueProbe(position).barsBoth(link.from, link.to, true) ? Reason::Clue
                                                                   : Reason::NothingPartsThem};
}

} // namespace

LinkVerdict judgeLink(const Position& position, const DrawnLink& link,
                      std::span<const DrawnLink> all)
{
    for (const Candidate end : {link.from, link.to}) {
        if (!position.has(end))
            return {link, Reason::NoCandidate, {end}};
    }
    const LinkVerdict asWeak = judgeWeak(position, link);
    LinkVerdict verdict =
        link.strength == LinkStrength::Weak ? asWeak : judgeStrong(position, link, all);
    verdict.holdsAsWeak = asWeak.holds();
    return verdict;
}

std::vector<Candidate> reachedFrom(Candidate start, std::span<const DrawnLink> links)
{
    std::vector<Candidate> reached;
    for (std::vector<Candidate> waiting{start}; !waiting.empty();) {
        const Candidate next = waiting.back();
        waiting.pop_back();
        if (isAmong(reached, next))
            continue;
        reached.push_back(next);
        for (const DrawnLink& link : links) {
            if (link.from == next || link.to == next)
                waiting.push_back(link.from == next ? link.to : link.from);
        }
    }
    return reached;
}

std::vector<Candidate> candidatesOf(const Position& position, Cell cell)
{
    std::vector<Candidate> candidates;
    for (const Digit digit : position.candidates(cell))
        candidates.push_back({cell, digit});
    return candidates;
}

std::vector<Candidate> placesOf(const Position& position, HouseId house, Digit digit)
{
    std::vector<Candidate> places;
    for (const Cell cell : position.places(digit) & position.shape().house(house).set)
        places.push_back({cell, digit});
    return places;
}

} // namespace nonet
