#include "core/store/kinship.h"

#include <algorithm>

namespace nonet {
namespace {

template <class Item>
bool beginsWith(const std::vector<Item>& whole, const std::vector<Item>& start)
{
    return std::ranges::mismatch(whole, start).in2 == start.end();
}

} // namespace

bool continues(const Record& later, const Record& earlier)
{
    if (later.puzzle != earlier.puzzle || !beginsWith(later.detours, earlier.detours))
        return false;
    std::vector<TimedMove> line = later.moves;
    for (std::size_t left = later.detours.size(); left > earlier.detours.size(); --left) {
        const Detour& detour = later.detours[left - 1];
        line.resize(detour.from);
        line.insert(line.end(), detour.moves.begin(), detour.moves.end());
    }
    return beginsWith(line, earlier.moves);
}

bool continues(const StoredGame& later, const StoredGame& earlier)
{
    if (!later.isDraft() && !earlier.isDraft())
        return continues(later.record, earlier.record);
    return later.origin == earlier.origin && later.record == earlier.record
        && later.begunRegions == earlier.begunRegions;
}

std::optional<Record> reunite(const Record& stored, Record opened)
{
    if (stored.puzzle != opened.puzzle || stored.moves != opened.moves)
        return std::nullopt;
    if (beginsWith(stored.detours, opened.detours))
        opened.detours = stored.detours;
    else if (!beginsWith(opened.detours, stored.detours))
        return std::nullopt;

    std::vector<int> checkpoints;
    std::ranges::set_union(stored.checkpoints, opened.checkpoints, std::back_inserter(checkpoints));
    opened.checkpoints = std::move(checkpoints);
    opened.assists = std::max(opened.assists, stored.assists);
    opened.elapsed = std::max(opened.elapsed, stored.elapsed);
    return opened;
}

} // namespace nonet
