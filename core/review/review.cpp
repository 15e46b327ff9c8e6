#include "core/review/review.h"

#include "core/logic/hint.h"

#include <map>

namespace nonet {
namespace {

constexpr std::size_t mostMomentsExamined = 100;
/// Chains take longer the larger the board.
constexpr int cellsToSearchForChains = 1300;
/// What a mistake or a hint weighs, besides the time that it cost.
constexpr Milliseconds weightOfSetback = std::chrono::seconds(45);

Milliseconds weightOf(const Moment& moment)
{
    if (!moment.heldPlayerUp())
        return {};
    const bool isSetback = moment.kind != Moment::Kind::Stall && !moment.isSlip;
    return moment.lost + (isSetback ? weightOfSetback : Milliseconds());
}

/// Finds what the next digit needed at each moment, the weightiest first.
void examine(Review& review, const std::stop_token& stop,
             const std::function<void(double)>& onProgress)
{
    std::vector<Moment*> queue;
    queue.reserve(review.moments.size());
    for (Moment& moment : review.moments)
        queue.push_back(&moment);
    std::ranges::stable_sort(queue, std::greater(), [](Moment* each) { return weightOf(*each); });
    queue.resize(std::min(queue.size(), mostMomentsExamined));

    const Technique hardestChain =
        std::min(Technique::ForcingChain, hardestWorthTrying(review.solvability));
    int chainSearches = cellsToSearchForChains / review.history.puzzle().shape->cellCount();
    for (std::size_t index = 0; index < queue.size() && !stop.stop_requested(); ++index) {
        if (onProgress)
            onProgress(static_cast<double>(index) / static_cast<double>(queue.size()));
        Moment& moment = *queue[index];
        const Position position = review.positionFaced(moment);
        if (!review.hasStepsIn(position, moment, stop))
            continue;
        std::vector<Step> steps =
            stepsToNextDigit(position, {.hardest = hardestQuickTechnique, .stop = stop});
        if (steps.empty() && chainSearches-- > 0)
            steps = stepsToNextDigit(position, {.hardest = hardestChain, .stop = stop});
        moment.stepCount = static_cast<int>(steps.size());
        for (const Step& step : steps)
            moment.technique = std::max(step.technique, moment.technique.value_or(step.technique));
    }
}

std::optional<Advice> adviceFrom(std::span<const Moment> moments)
{
    struct Case {
        Advice advice;
        Milliseconds weight{};
    };
    std::map<Technique, Case> cases;
    for (const Moment& moment : moments) {
        if (!moment.technique || weightOf(moment) == Milliseconds())
            continue;
        auto& [advice, weight] = cases[*moment.technique];
        weight += weightOf(moment);
        advice.technique = *moment.technique;
        ++advice.moments;
        advice.time += moment.lost;
        advice.mistakes += moment.isMistake() && !moment.isSlip ? 1 : 0;
        advice.assists += moment.isHelp() ? 1 : 0;
    }
    // Of equals this is the first, and so the simplest.
    const auto best =
        std::ranges::max_element(cases, {}, [](const auto& each) { return each.second.weight; });
    return best == cases.end() ? std::nullopt : std::optional(best->second.advice);
}

} // namespace

const Moment* Review::momentAt(int turn) const
{
    const auto found = std::ranges::lower_bound(moments, turn, {}, &Moment::turn);
    return found != moments.end() && found->turn == turn ? &*found : nullptr;
}

Game Review::gameAfter(int count) const
{
    Game game(history.puzzle());
    for (const int number : history.lineAfter(count))
        game.play(history.turn(number).played());
    return game;
}

Position Review::positionFaced(const Moment& moment) const
{
    return correctedPosition(history.puzzle(), history.noteJudgeAfter(moment.faced).reading(habit),
                             {solvability, *standings[moment.faced].solution});
}

bool Review::hasStepsIn(const Position& faced, const Moment& moment,
                        const std::stop_token& stop) const
{
    return footingOf(faced, {solvability, *standings[moment.faced].solution}, stop)
        == Footing::Firm;
}

std::optional<Review> reviewOf(const Record& record, const std::stop_token& stop,
                               const std::function<void(double)>& onProgress, NoteHabit habit)
{
    std::optional<History> history = History::of(record, stop);
    const std::optional<Solvability> solvability = solvabilityOf(record.puzzle, stop);
    if (!history || !solvability)
        return std::nullopt;
    Review review{std::move(*history), *solvability, record.assists};
    review.habit = habit;
    review.standings = standingsOf(review.history, *solvability, stop, habit);
    if (stop.stop_requested())
        return std::nullopt;
    review.pace = paceOf(review.history);
    if (hasSolution(*solvability))
        review.moments = momentsOf(review.history, review.standings, stop);
    examine(review, stop, onProgress);
    if (stop.stop_requested())
        return std::nullopt;
    review.advice = adviceFrom(review.moments);
    return review;
}

} // namespace nonet
