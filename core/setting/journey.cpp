#include "core/setting/journey.h"

#include "core/logic/planning/effort.h"
#include "core/logic/teaching_path.h"

namespace nonet {
namespace {

/// In the facts of a net, of which a core goes through some 25 million a second.
constexpr std::int64_t journeyWork = 300'000'000;
constexpr std::int64_t workOnACellForATry = 300;

std::optional<int> placeAmong(const std::vector<Journey::Leg>& legs, auto leg)
{
    return leg == legs.end() ? std::nullopt : std::optional<int>(leg - legs.begin());
}

Position startOf(const Puzzle& puzzle)
{
    Position position(puzzle);
    position.setUnique(true);
    return position;
}

} // namespace

Journey journeyOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    std::stop_source halt;
    const std::stop_callback relay(stop, [&] { halt.request_stop(); });
    std::int64_t work = 0;
    const auto spend = [&](std::int64_t more) {
        work += more;
        if (work > journeyWork)
            halt.request_stop();
    };
    const int cellCount = puzzle.shape->cellCount();
    const auto onTrying = [&](Technique technique) {
        if (levelOf(technique) == Level::Grandmaster)
            spend(workOnACellForATry * cellCount * cellCount / 81);
    };

    Journey journey{.level = levelOf(puzzle, stop)};
    Position position = startOf(puzzle);
    const auto take = [&](Step&& step) {
        const int words = (effortOf(step, position, Level::Grandmaster) + 5) / 10;
        const int filled = cellCount - position.emptyCells().count();
        apply(step, position);
        spend(step.work);
        journey.legs.push_back({std::move(step), words, filled});
        return !halt.stop_requested();
    };
    walkTeachingPath(startOf(puzzle), {.stop = halt.get_token(), .onTrying = onTrying}, take);

    const auto places = [](const Journey::Leg& leg) { return !leg.step.placed.empty(); };
    journey.finished = position.isFull();
    journey.firstDigit = placeAmong(journey.legs, std::ranges::find_if(journey.legs, places));
    journey.hardest = placeAmong(
        journey.legs, std::ranges::max_element(journey.legs, {}, &Journey::Leg::hardness));
    return journey;
}

Position positionBefore(const Puzzle& puzzle, const Journey& journey, int leg)
{
    Position position = startOf(puzzle);
    for (const Journey::Leg& earlier : std::span(journey.legs).first(leg))
        apply(earlier.step, position);
    return position;
}

std::vector<int> legsOfWayIn(const Journey& journey)
{
    if (!journey.firstDigit)
        return {};
    std::vector<int> legs{*journey.firstDigit};
    std::vector<Candidate> premises = journey.legs[*journey.firstDigit].step.premises;
    for (int leg = *journey.firstDigit - 1; leg >= 0; --leg) {
        const Step& step = journey.legs[leg].step;
        if (std::ranges::find_first_of(step.removed, premises) == step.removed.end())
            continue;
        legs.push_back(leg);
        premises.insert(premises.end(), step.premises.begin(), step.premises.end());
    }
    std::ranges::reverse(legs);
    return legs;
}

} // namespace nonet
