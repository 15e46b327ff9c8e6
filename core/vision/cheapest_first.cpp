#include "core/vision/cheapest_first.h"

#include <algorithm>
#include <map>

namespace nonet::vision {

void forEachCheapestFirst(std::vector<Change> changes, int most,
                          const std::function<bool(std::span<const Change>, float cost)>& visit)
{
    if (!visit({}, 0) || changes.empty())
        return;
    std::ranges::stable_sort(changes, {}, &Change::cost);
    // Each set leads to two that cost no less: with the next change added, and with that in place
    // of its last. So every set is reached once.
    std::multimap<float, std::vector<std::size_t>> waiting{{changes.front().cost, {0}}};
    for (int count = 0; count < most && !waiting.empty(); ++count) {
        auto node = waiting.extract(waiting.begin());
        const float cost = node.key();
        std::vector<std::size_t>& set = node.mapped();
        std::vector<Change> chosen(set.size());
        std::ranges::transform(set, chosen.begin(), [&](std::size_t i) { return changes[i]; });
        const bool isSound = std::ranges::count(chosen, chosen.back().place, &Change::place) == 1;
        if (isSound && !visit(chosen, cost))
            return;
        const std::size_t next = set.back() + 1;
        if (next == changes.size())
            continue;
        if (isSound)
            waiting.emplace(cost + changes[next].cost, set)->second.push_back(next);
        set.back() = next;
        waiting.emplace(cost - chosen.back().cost + changes[next].cost, std::move(set));
    }
}

} // namespace nonet::vision
