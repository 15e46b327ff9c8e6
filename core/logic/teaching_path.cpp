#include "core/logic/teaching_path.h"

#include "core/logic/patience.h"
#include "core/logic/technique_logic.h"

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

PathOptions noHarderThan(Technique hardest, PathOptions options)
{
    options.hardest = std::min(options.hardest, hardest);
    return options;
}

/// Takes steps until none applies, or the sink has had enough. Returns whether it wants more.
bool walk(Position& position, const PathOptions& options, const StepSink& sink)
{
    Patience patience(position.shape());
    while (std::optional<Step> step = wholeStep(position, patience.temper(options))) {
        patience.spendOn(*step);
        apply(*step, position);
        if (!sink(std::move(*step)))
            return false;
    }
    return true;
}

std::vector<Step> stepsOfWalk(Position& position, const PathOptions& options)
{
    std::vector<Step> steps;
    walk(position, options, [&](Step&& step) {
        steps.push_back(std::move(step));
        return true;
    });
    return steps;
}

bool handOver(std::span<Step> steps, const StepSink& sink)
{
    return std::ranges::all_of(steps, [&](Step& step) { return sink(std::move(step)); });
}

/// A setter of clues meant an idea, so one that only teaches may take a forcing chain's place.
Technique hardestGradeShown(const Shape& shape)
{
    return shape.cluesBesideCages().empty() ? Technique::ForcingChain : Technique::Msls;
}

class TeachingWalk {
public:
    TeachingWalk(const Position& start, const PathOptions& options, const StepSink& sink)
        : grading_(noHarderThan(hardestGradeShown(start.shape()), options)), teaching_(options),
          sink_(sink), shown_(start), ahead_(start)
    {
        grading_.repertoire = Repertoire::Grading;
        teaching_.repertoire = Repertoire::Whole;
    }

    void run()
    {
        // Only cages have patterns that teach, and their time is early in a puzzle.
        std::vector<Step> graded;
        if (!shown_.shape().cages().empty()) {
            graded = stepsOfWalk(ahead_, noHarderThan(hardestPattern, grading_));
            if (ahead_.isFull() && showWholePathLike(graded))
                return;
        }
        const StepSink hold = [this](Step&& step) { return holdBack(std::move(step)); };
        if (handOver(graded, hold) && walk(ahead_, grading_, hold) && showGradingChain())
            walk(shown_, teaching_, sink_);
    }

private:
    static constexpr Technique hardestPattern = Technique::FinnedJellyfish;

    /// Shows the path with every pattern on an equal footing, if that has the one that grades.
    bool showWholePathLike(std::span<const Step> graded)
    {
        if (graded.empty())
            return false;
        const Technique hardest = std::ranges::max(graded, {}, &Step::technique).technique;
        Position end = shown_;
        std::vector<Step> steps = stepsOfWalk(end, noHarderThan(hardestPattern, teaching_));
        if (!end.isFull() || std::ranges::count(steps, hardest, &Step::technique) == 0)
            return false;
        handOver(steps, sink_);
        return true;
    }

    /// Steps are held back until a harder one shows that the grade was still to come.
    bool holdBack(Step step)
    {
        const Technique latest = held_.emplace_back(std::move(step)).technique;
        const bool isHarder = latest > std::exchange(hardest_, std::max(hardest_, {latest}));
        return !isHarder || levelOf(latest) == Level::Grandmaster
            || showUpTo(std::prev(held_.end()));
    }

    bool showGradingChain()
    {
        // Where it takes a net, no chain gives the grade.
        const bool isGraded = ahead_.isFull() || teaching_.hardest == grading_.hardest;
        const auto chain = std::ranges::max_element(held_, {}, &Step::technique);
        return !isGraded || chain == held_.end() || levelOf(chain->technique) < Level::Grandmaster
            || showUpTo(chain);
    }

    bool showUpTo(std::vector<Step>::iterator last)
    {
        const std::span steps(held_.begin(), std::next(last));
        for (const Step& step : steps)
            apply(step, shown_);
        const bool wantsMore = handOver(steps, sink_);
        held_.clear();
        return wantsMore;
    }

    PathOptions grading_;
    PathOptions teaching_;
    const StepSink& sink_;
    /// Where the steps that were shown have led, and where the techniques that grade have.
    Position shown_;
    Position ahead_;
    std::vector<Step> held_;
    std::optional<Technique> hardest_;
};

} // namespace

void walkTeachingPath(const Position& position, const PathOptions& options, const StepSink& sink)
{
    TeachingWalk(position, options, sink).run();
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
