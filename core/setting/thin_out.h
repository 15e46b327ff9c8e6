#pragma once

#include <algorithm>
#include <stop_token>
#include <vector>

namespace nonet {

/// Drops items, the last first, wherever `suffices` says that the rest will do. It tries longer
/// runs while they go, so a few items are picked out of many in few trials.
template <class Item, class Suffices>
void thinOut(std::vector<Item>& items, const std::stop_token& stop, Suffices suffices)
{
    for (std::ptrdiff_t end = std::ssize(items), run = 1; end > 0 && !stop.stop_requested();) {
        run = std::min(run, end);
        std::vector<Item> fewer = items;
        fewer.erase(fewer.begin() + end - run, fewer.begin() + end);
        if (suffices(fewer)) {
            items = std::move(fewer);
            end -= run;
            run *= 2;
        } else if (run > 1) {
            run /= 2;
        } else {
            --end;
        }
    }
}

} // namespace nonet
