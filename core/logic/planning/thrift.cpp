#include "core/logic/planning/thrift.h"

#include "core/logic/technique_logic.h"

namespace nonet {

Step leaningOnLeast(Step step, const Trail& trail, Position& scratch,
                    const std::function<bool(const Step&, const Position&)>& isOfUse)
{
    struct Debt {
        int entry;
        Candidate premise;
    };
    std::vector<Debt> debts;
    for (const Candidate premise : step.premises) {
        const int entry = trail.removerOf(premise);
        if (entry != Trail::noEntry && trail.at(entry).step.placed.empty()
            && scratch.emptyCells().has(premise.cell))
            debts.push_back({entry, premise});
    }
    std::ranges::stable_sort(debts, std::greater(), [&](const Debt& debt) {
        return std::pair(trail.at(debt.entry).total, debt.entry);
    });

    const auto work = logicOf(step.technique).sums.work;
    for (auto first = debts.begin(); first != debts.end();) {
        const auto end = std::find_if(first, debts.end(),
                                      [&](const Debt& debt) { return debt.entry != first->entry; });
        const std::span owed(std::exchange(first, end), end);
        for (const Debt& debt : owed)
            scratch.restore(debt.premise);
        if (std::optional<Step> leaner = work(step.evidence, scratch);
            leaner && isOfUse(*leaner, scratch)) {
            step = std::move(*leaner);
            continue;
        }
        for (const Debt& debt : owed)
            scratch.remove(debt.premise);
    }
    for (const Debt& debt : debts)
        scratch.remove(debt.premise);
    return step;
}

} // namespace nonet
