#include "core/setting/hitting_set.h"

namespace nonet {
namespace {

class HittingSearch {
public:
    using Sets = std::vector<const std::vector<int>*>;

    HittingSearch(int bound, Toil& toil) : isBarred_(bound), stamps_(bound), toil_(toil) {}

    /// The sets come smallest first, and each holds its numbers in rising order.
    bool hit(const Sets& sets, int size)
    {
        if (sets.empty())
            return true;
        constexpr int setsPerUnit = 100;
        toil_.spend(1 + std::ssize(sets) / setsPerUnit);
        if (toil_.isOver() || countApart(sets) > size)
            return false;
        std::vector<int> tried;
        for (const int number : *sets.front()) {
            if (isBarred_[number])
                continue;
            Sets missed;
            std::ranges::copy_if(sets, std::back_inserter(missed), [&](const auto* set) {
                return !std::ranges::binary_search(*set, number);
            });
            if (hit(missed, size - 1)) {
                chosen.push_back(number);
                return true;
            }
            isBarred_[tried.emplace_back(number)] = true;
        }
        for (const int number : tried)
            isBarred_[number] = false;
        return false;
    }

    std::vector<int> chosen;

private:
    /// Sets that share no number need one each.
    int countApart(const Sets& sets)
    {
        ++stamp_;
        int count = 0;
        const auto isTaken = [&](int number) {
            return stamps_[number] == stamp_ && !isBarred_[number];
        };
        for (const std::vector<int>* set : sets) {
            if (std::ranges::any_of(*set, isTaken))
                continue;
            ++count;
            for (const int number : *set)
                stamps_[number] = stamp_;
        }
        return count;
    }

    /// Those with which an earlier branch has failed.
    std::vector<bool> isBarred_;
    std::vector<int> stamps_;
    int stamp_ = 0;
    Toil& toil_;
};

} // namespace

std::optional<std::vector<int>> findHittingSet(std::span<const std::vector<int>> sets, int bound,
                                               int size, Toil& toil)
{
    HittingSearch::Sets bySize;
    for (const std::vector<int>& set : sets)
        bySize.push_back(&set);
    std::ranges::stable_sort(bySize, {}, [](const auto* set) { return set->size(); });
    HittingSearch search(bound, toil);
    return search.hit(bySize, size) ? std::optional(std::move(search.chosen)) : std::nullopt;
}

} // namespace nonet
