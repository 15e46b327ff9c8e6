#include "ui/exchange/setter/assessor.h"

#include "core/setting/setting_words.h"

namespace nonet {
namespace {

using Report = std::function<void(const Assessment&)>;

/// Complete candidates settle a count that ran out of work, unless there are several solutions.
void settleCount(const Shape& shape, const TrueCandidates& found, SolutionCount& count)
{
    if (!found.isComplete())
        return;
    const int most = std::ranges::max(found.candidates, {}, &Digits::count).count();
    count.count = std::max<std::uint64_t>(count.count, most);
    count.isExact = most <= 1;
    if (most != 1)
        return;
    count.solution = Grid(shape.cellCount());
    for (const Cell cell : shape.cells())
        count.solution[cell] = *found.candidates[cell].begin();
}

Assessment assessStepwise(const Puzzle& puzzle, Perseverance perseverance,
                          const std::stop_token& stop, const Report& report)
{
    Assessment found{countSolutions(puzzle, stop, 2)};
    if (!found.count.isBroken() && !found.count.isUnique()) {
        if (found.count.count > 1)
            report(found);
        found.candidates = trueCandidates(puzzle, stop, perseverance);
        settleCount(*puzzle.shape, *found.candidates, found.count);
    }
    report(found);
    if (found.count.isBroken()) {
        found.clash = findClash(puzzle, stop);
        if (found.clash)
            found.clashWords = SettingWords::clash(puzzle, *found.clash, stop);
    } else if (found.count.isUnique()) {
        found.journey = std::make_shared<const Journey>(journeyOf(puzzle, stop));
        report(found);
        found.spares = findSpares(puzzle, stop);
    } else if (found.count.count > 1) {
        if (SolutionCount all = countSolutions(puzzle, stop); all.count >= found.count.count)
            found.count = std::move(all);
    }
    found.isFinal = true;
    return found;
}

} // namespace

void DraftAssessor::assess(const Puzzle& puzzle, Perseverance perseverance)
{
    assessment_.reset();
    const Report take = [this](const Assessment& assessment) {
        assessment_ = assessment;
        emit progressed();
    };
    job_.start(
        [=](const Job::Context& context) {
            return assessStepwise(
                puzzle, perseverance, context.stop(),
                [&](const Assessment& sofar) { context.post(std::bind_front(take, sofar)); });
        },
        take);
}

void DraftAssessor::cancel()
{
    job_.cancel();
    assessment_.reset();
}

} // namespace nonet
