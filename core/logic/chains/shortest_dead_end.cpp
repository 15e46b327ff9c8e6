#include "core/logic/chains/shortest_dead_end.h"

#include "core/logic/chains/lay_out.h"

#include <bitset>
#include <map>

namespace nonet::chains {
namespace {

constexpr std::size_t mostDigitsForced = 128;
using Lineage = std::bitset<mostDigitsForced>;

/// Takes the forced digits in order of how many others each rests on.
class DeadEndSearch {
public:
    explicit DeadEndSearch(const Position& position)
        : position_(position), shape_(position.shape()),
          blockers_(shape_.cellCount() * shape_.size())
    {}

    std::optional<Reasoning> run(Candidate supposed)
    {
        for (const Cell cell : position_.emptyCells())
            examineCell(cell);
        for (HouseId house = 0; house < shape_.houseCount(); ++house) {
            for (const Digit digit : shape_.digits())
                examinePlaces(house, digit);
        }
        accept({.rule = LinkReason::Supposed, .candidate = supposed});
        while (!waiting_.empty() && forced_.size() < mostDigitsForced) {
            Fact next = std::move(waiting_.extract(waiting_.begin()).mapped());
            if (next.rule == LinkReason::NoDigit || next.rule == LinkReason::NoPlace) {
                // Otherwise the position itself has no solution.
                if (!next.lineage[0])
                    break;
                const DeductionId deadEnd = deductionOf(next);
                return layOut(deductions_, proofOf(0), deadEnd);
            }
            if (std::ranges::count(forced_, next.candidate, &Fact::candidate) == 0)
                accept(std::move(next));
        }
        return std::nullopt;
    }

private:
    struct Block {
        Candidate lost;
        /// An index into forced_.
        int by = 0;
    };

    /// A forced digit, or a dead end.
    struct Fact {
        LinkReason rule{};
        Candidate candidate;
        std::optional<HouseId> house;
        std::vector<Block> blocks;
        Lineage lineage;
        DeductionId proof = noDeduction;
    };

    std::vector<int>& blockersOf(Candidate candidate)
    {
        return blockers_[indexOf(candidate.cell) * shape_.size() + candidate.digit - 1];
    }

    void accept(Fact fact)
    {
        const auto index = static_cast<int>(forced_.size());
        const auto [cell, digit] = fact.candidate;
        fact.lineage.set(index);
        forced_.push_back(std::move(fact));
        std::vector<Candidate> lost;
        for (const Digit other : position_.candidates(cell).without(digit))
            lost.push_back({cell, other});
        for (const Cell peer : shape_.peers(cell) & position_.places(digit))
            lost.push_back({peer, digit});
        for (const Candidate each : lost)
            blockersOf(each).push_back(index);
        for (const Candidate each : lost) {
            if (each.cell != cell)
                examineCell(each.cell);
            for (const HouseId house : shape_.housesOf(each.cell)) {
                if (each.digit != digit || !shape_.house(house).set.has(cell))
                    examinePlaces(house, each.digit);
            }
        }
    }

    void examineCell(Cell cell)
    {
        rivals_.clear();
        for (const Digit digit : position_.candidates(cell))
            rivals_.push_back({cell, digit});
        examineRivals(LinkReason::LastDigit, LinkReason::NoDigit, std::nullopt);
    }

    void examinePlaces(HouseId house, Digit digit)
    {
        rivals_.clear();
        for (std::uint32_t places = position_.placesIn(house, digit); places != 0;
             places &= places - 1)
            rivals_.push_back({shape_.house(house).cells[std::countr_zero(places)], digit});
        examineRivals(LinkReason::LastPlace, LinkReason::NoPlace, house);
    }

    /// One of the rivals must be true.
    void examineRivals(LinkReason ifOneIsLeft, LinkReason ifNoneIs, std::optional<HouseId> house)
    {
        const auto isOpen = [&](Candidate each) { return blockersOf(each).empty(); };
        const auto openCount = std::ranges::count_if(rivals_, isOpen);
        if (openCount > 1 || rivals_.empty())
            return;
        Fact fact{.rule = openCount == 1 ? ifOneIsLeft : ifNoneIs,
                  .candidate =
                      openCount == 1 ? *std::ranges::find_if(rivals_, isOpen) : rivals_.front(),
                  .house = house};
        std::erase_if(rivals_, isOpen);
        // Those with the least choice go first, so that the others can share their blockers.
        std::ranges::stable_sort(rivals_, {},
                                 [&](Candidate each) { return blockersOf(each).size(); });
        for (const Candidate rival : rivals_) {
            const int by = std::ranges::min(blockersOf(rival), {}, [&](int blocker) {
                return (fact.lineage | forced_[blocker].lineage).count();
            });
            fact.lineage |= forced_[by].lineage;
            fact.blocks.push_back({rival, by});
        }
        const std::tuple order(fact.lineage.count(), openCount, fact.blocks.size());
        waiting_.emplace(order, std::move(fact));
    }

    DeductionId proofOf(int index)
    {
        if (forced_[index].proof == noDeduction)
            forced_[index].proof = deductionOf(forced_[index]);
        return forced_[index].proof;
    }

    DeductionId deductionOf(const Fact& fact)
    {
        const bool holds = fact.rule != LinkReason::NoDigit && fact.rule != LinkReason::NoPlace;
        CellSet cells{fact.candidate.cell};
        Digits digits{fact.candidate.digit};
        std::vector<DeductionId> causes;
        for (const auto& [lost, by] : fact.blocks) {
            const bool isSameCell = forced_[by].candidate.cell == lost.cell;
            const LinkReason rule = isSameCell ? LinkReason::SameCell : LinkReason::Sees;
            causes.push_back(deductions_.add({rule, false, {lost.digit}}, std::array{lost.cell},
                                             std::array{proofOf(by)}));
            if (!holds) {
                cells.add(lost.cell);
                digits.add(lost.digit);
            }
        }
        return deductions_.add({fact.rule, holds, digits, fact.house.value_or(0)}, cells.toVector(),
                               causes);
    }

    const Position& position_;
    const Shape& shape_;
    std::vector<Fact> forced_;
    /// For each candidate, the forced digits that rule it out.
    std::vector<std::vector<int>> blockers_;
    std::multimap<std::tuple<std::size_t, std::ptrdiff_t, std::size_t>, Fact> waiting_;
    std::vector<Candidate> rivals_;
    Deductions deductions_;
};

} // namespace

std::optional<Reasoning> shortestDeadEnd(Candidate supposed, const Position& position)
{
    return DeadEndSearch(position).run(supposed);
}

} // namespace nonet::chains
