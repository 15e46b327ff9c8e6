#include "core/rate/best_chains.h"

#include "core/model/random.h"

namespace nonet::scale {

Rank rankOf(double base, int size, int kind)
{
    // A tenth for each of 4, 6, 8, 12, 16, 24 and so on that the length exceeds.
    double extra = 0;
    for (int power = 4; power < size - 2; power *= 2) {
        extra += 0.1;
        if (power + power / 2 < size - 2)
            extra += 0.1;
    }
    return {base + extra, size, kind};
}

void Chain::conclude(const Sheet& sheet, Node conclusion)
{
    const Mark mark = markOf(conclusion);
    if (!isOn(conclusion)) {
        removed = {mark};
        return;
    }
    placed = mark;
    const Slot inCell = slotsOf(mark).front();
    for (const Mark rival : Marks(inCell.unit, sheet.rivals(inCell)))
        removed.push_back(rival);
}

void Chain::sign(Node node, int branch) { signature += Random(branch * nodeCount + node).next(); }

BestChains::BestChains(Keep keep) : keep_(keep), bestAgainst_(keep == Keep::Best ? 0 : markCount) {}

bool BestChains::wants(const Rank& rank, Node conclusion) const
{
    if (keep_ == Keep::Best || isOn(conclusion))
        return wants(rank);
    return rank < bestAgainst_[markOf(conclusion)];
}

int BestChains::largestWanted(double base, int kind) const
{
    if (bar_.size == 0)
        return std::numeric_limits<int>::max();
    int size = 0;
    while (wants(rankOf(base, size + 1, kind)))
        ++size;
    return size;
}

int BestChains::largestAsGoodAs(const Rank& rank, double base) const
{
    if (keep_ != Keep::Best)
        return std::numeric_limits<int>::max();
    int size = rank.size;
    while (rankOf(base, size + 1, rank.kind) <= rank)
        ++size;
    return size;
}

void BestChains::add(Chain chain)
{
    if (chain.removed.empty() || !wants(chain.rank))
        return;
    if (keep_ == Keep::Best) {
        bar_ = chain.rank;
        chains_ = {std::move(chain)};
        return;
    }
    bool isBestSomewhere = false;
    for (const Mark mark : chain.removed) {
        isBestSomewhere |= chain.rank < bestAgainst_[mark];
        bestAgainst_[mark] = std::min(bestAgainst_[mark], chain.rank);
    }
    if (isBestSomewhere)
        chains_.push_back(std::move(chain));
}

std::vector<Chain> BestChains::take()
{
    std::ranges::stable_sort(chains_, {}, &Chain::rank);
    return std::move(chains_);
}

std::optional<Finding> BestChains::takeFinding()
{
    const std::vector<Chain> chains = take();
    if (chains.empty())
        return std::nullopt;
    const Chain& best = chains.front();
    Finding finding{rounded(best.rank.rating)};
    if (best.placed)
        finding.placed = candidateOf(*best.placed);
    for (const Mark mark : best.removed)
        finding.removed.push_back(candidateOf(mark));
    return finding;
}

} // namespace nonet::scale
