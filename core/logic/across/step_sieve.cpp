#include "core/logic/across/step_sieve.h"

#include "core/logic/across/parts.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {

void StepSieve::add(Step step, const CellSet& read)
{
    if (!step.removed.empty())
        entries_.push_back({std::move(step), read});
}

void StepSieve::offer(const StepSink& sink)
{
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
        return std::pair(entry.step.extraWords, -std::ssize(entry.step.removed));
    });
    CellMap<Digits> removed(position_.shape().cellCount());
    for (Entry& entry : entries_) {
        bool isNew = false;
        for (const auto [cell, digit] : entry.step.removed) {
            isNew = isNew || !removed[cell].has(digit);
            removed[cell].add(digit);
        }
        if (!isNew)
            continue;
        relyOnCells(entry.step, position_, entry.read);
        if (!nonet::offer(std::move(entry.step), sink))
            return;
    }
}

} // namespace nonet
