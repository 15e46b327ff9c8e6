#include "core/logic/path.h"

#include "core/logic/finders.h"
#include "core/logic/patterns/twins.h"
#include "core/logic/technique_logic.h"

#include <set>

namespace nonet {
namespace {

/// The simplest step, and if it works a sum, with all that this sum yields.
std::optional<Step> wholeStep(const Position& position, const PathOptions& options)
{
    std::optional<Step> step = nextStep(position, options);
    // Whole innies also point, which no technique that grades does.
    const bool mayWiden = step
        && (options.repertoire == Repertoire::Whole || levelOf(step->technique) <= Level::Medium);
    const auto work = mayWiden ? logicOf(step->technique).sums.work : nullptr;
    std::optional<Step> whole = work ? work(step->evidence, position) : std::nullopt;
    return whole ? whole : step;
}

/// The path with every pattern on an equal footing, if that still shows the one that grades.
std::optional<std::vector<Step>> wholePathOfPatterns(Position position, PathOptions options)
{
    options.hardest = std::min(options.hardest, Technique::FinnedJellyfish);
    options.repertoire = Repertoire::Grading;
    const Path graded = solvePath(position, options);
    if (!graded.finished || graded.steps.empty())
        return std::nullopt;
    const Technique hardest = std::ranges::max(graded.steps, {}, &Step::technique).technique;
    options.repertoire = Repertoire::Whole;
    std::vector<Step> steps;
    while (std::optional<Step> step = wholeStep(position, options))
        apply(steps.emplace_back(std::move(*step)), position);
    if (!position.isFull() || std::ranges::count(steps, hardest, &Step::technique) == 0)
        return std::nullopt;
    return steps;
}

} // namespace

void apply(const Step& step, Position& position)
{
    for (const Candidate candidate : step.removed)
        position.remove(candidate);
    for (const Candidate candidate : step.placed)
        position.place(candidate);
}

std::optional<Step> nextStep(const Position& position, const PathOptions& options)
{
    if (position.isFull())
        return std::nullopt;
    for (const Technique technique : techniquesFor(position.shape(), options.repertoire)) {
        if (technique > options.hardest || options.stop.stop_requested())
            break;
        if (options.onTrying)
            options.onTrying(technique);
        if (std::optional<Step> step = firstStep(position, technique, options.stop))
            return step;
    }
    return std::nullopt;
}

std::vector<Step> allSteps(const Position& position, Technique technique,
                           const std::stop_token& stop)
{
    std::vector<Step> steps;
    const auto keep = [&](Step&& step) {
        steps.push_back(std::move(step));
        return true;
    };
    if (const Finder thorough = logicOf(technique).findAll)
        thorough(position, keep, stop);
    else
        findSteps(position, technique, keep, stop);
    std::ranges::move(twinsAmong(steps), std::back_inserter(steps));

    std::vector<Step> distinct;
    std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> results;
    for (Step& step : steps) {
        if (results.emplace(step.placed, step.removed).second)
            distinct.push_back(std::move(step));
    }
    return distinct;
}

std::vector<Step> availableSteps(const Position& position, const PathOptions& options)
{
    std::vector<Step> steps;
    for (const Technique technique : techniquesFor(position.shape(), Repertoire::Whole)) {
        const bool costsMore =
            technique == Technique::RemotePair || technique >= Technique::ForcingChain;
        if ((costsMore && !steps.empty()) || technique > options.hardest || position.isFull())
            break;
        if (options.onTrying)
            options.onTrying(technique);
        std::ranges::move(allSteps(position, technique, options.stop), std::back_inserter(steps));
    }
    return steps;
}

Path solvePath(Position position, const PathOptions& options)
{
    Path path;
    while (std::optional<Step> step = nextStep(position, options)) {
        apply(*step, position);
        path.steps.push_back(std::move(*step));
    }
    path.finished = position.isFull();
    return path;
}

void walkTeachingPath(Position position, const PathOptions& options, const StepSink& sink)
{
    // Only cages have patterns that teach, and their time is early in a puzzle.
    if (auto steps = position.shape().cages().empty() ? std::nullopt
                                                      : wholePathOfPatterns(position, options)) {
        std::ignore =
            std::ranges::all_of(*steps, [&](Step& step) { return sink(std::move(step)); });
        return;
    }
    PathOptions grading = options;
    grading.hardest = std::min(options.hardest, Technique::ForcingChain);
    // Steps are held back until a harder one shows that the grade was still to come.
    std::vector<Step> held;
    const auto showUpTo = [&](std::vector<Step>::iterator last) {
        for (Step& step : std::span(held.begin(), std::next(last))) {
            apply(step, position);
            if (!sink(std::move(step)))
                return false;
        }
        held.clear();
        return true;
    };
    std::optional<Technique> hardest;
    Position ahead = position;
    while (std::optional<Step> step = wholeStep(ahead, grading)) {
        apply(held.emplace_back(std::move(*step)), ahead);
        const Technique latest = held.back().technique;
        const bool isHarder = latest > std::exchange(hardest, std::max(hardest, {latest}));
        if (isHarder && levelOf(latest) < Level::Grandmaster && !showUpTo(std::prev(held.end())))
            return;
    }
    // Where it takes a net, no chain gives the grade.
    const auto chain = std::ranges::max_element(held, {}, &Step::technique);
    const bool isGraded = ahead.isFull() || options.hardest == grading.hardest;
    if (isGraded && chain != held.end() && levelOf(chain->technique) == Level::Grandmaster
        && !showUpTo(chain))
        return;
    PathOptions teaching = options;
    teaching.repertoire = Repertoire::Whole;
    while (std::optional<Step> step = wholeStep(position, teaching)) {
        apply(*step, position);
        if (!sink(std::move(*step)))
            return;
    }
}

Path teachingPath(const Position& position, const PathOptions& options)
{
    Path path;
    int open = position.emptyCells().count();
    walkTeachingPath(position, options, [&](Step&& step) {
        open -= static_cast<int>(step.placed.size());
        path.steps.push_back(std::move(step));
        return true;
    });
    path.finished = open == 0;
    return path;
}

} // namespace nonet
