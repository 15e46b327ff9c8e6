#include "core/generate/cage_search.h"

#include "core/generate/cages.h"
#include "core/generate/standards.h"
#include "core/logic/path.h"

namespace nonet {
namespace {

/// A puzzle with several solutions is too hard.
enum class Fit { TooEasy, Exact, TooHard };

/// Joining two cages is to a killer what removing a given is to other puzzles. Starting from a cage
/// for each cell, it makes every join that leaves the puzzle no harder than was asked.
class CageSearch {
public:
    CageSearch(GenerationContext& context, const Draft& plan)
        : context_(context), request_(context.request), plan_(plan),
          caging_(plan.shape(), plan.solution())
    {}

    std::optional<Draft> run()
    {
        std::vector<Seam> seams = seamsOf(plan_.shape());
        context_.random.shuffle(seams);
        joinAsFarAsPossible(plannedAmong(seams));
        for (const Seam& seam : seams) {
            if (caging_.sizeAt(seam.first) == 1 || caging_.sizeAt(seam.second) == 1)
                joinAll({&seam, 1});
        }
        if (caging_.loneCellCount() > mostLoneCells())
            return std::nullopt;
        for (const Seam& seam : seams) {
            if (fit_ == Fit::TooEasy)
                joinAll({&seam, 1});
        }
        if (fit_ != Fit::Exact)
            return std::nullopt;

        Draft draft(shape_, plan_.solution());
        for (const Cell cell : shape_->cells())
            draft.remove(cell);
        return draft;
    }

private:
    /// A cage of one cell is a given in disguise.
    int mostLoneCells() const
    {
        const int size = plan_.shape().size();
        return targetLevel(request_) == Level::Easy ? size * 2 / 3 : size / 4;
    }

    /// Just enough seams to make the cages of the plan.
    std::vector<Seam> plannedAmong(std::span<const Seam> seams) const
    {
        Caging planned = caging_;
        std::vector<Seam> needed;
        for (const Seam& seam : seams) {
            if (plan_.shape().cageOf(seam.first) == plan_.shape().cageOf(seam.second)
                && planned.join(seam))
                needed.push_back(seam);
        }
        return needed;
    }

    /// Most joins do no harm, so they are tried all at once, and by halves only if that fails.
    bool joinAsFarAsPossible(std::span<const Seam> seams, bool isKnownToFail = false)
    {
        if (!isKnownToFail && joinAll(seams))
            return true;
        if (seams.size() > 1) {
            const bool hasFirstHalf = joinAsFarAsPossible(seams.first(seams.size() / 2));
            joinAsFarAsPossible(seams.subspan(seams.size() / 2), hasFirstHalf);
        }
        return false;
    }

    /// Joins none if the puzzle would be too hard.
    bool joinAll(std::span<const Seam> seams)
    {
        Caging trial = caging_;
        bool hasJoined = false;
        for (const Seam& seam : seams)
            hasJoined |= trial.join(seam);
        if (!hasJoined || !context_.effort.spend(gradingCost))
            return true;

        Layout layout = plan_.shape().layout();
        layout.clues = cluesOf(trial.cages());
        const Puzzle puzzle = emptyPuzzle(*Shape::make(std::move(layout)));
        const Fit fit = fitOf(puzzle);
        if (fit == Fit::TooHard)
            return false;
        caging_ = std::move(trial);
        shape_ = puzzle.shape;
        fit_ = fit;
        return true;
    }

    Fit fitOf(const Puzzle& puzzle)
    {
        if (!request_.asksForDifficulty())
            return context_.isUnique(puzzle) ? Fit::Exact : Fit::TooHard;
        // Up to advanced, to finish a puzzle is to prove that it has one solution.
        const Level wanted = targetLevel(request_);
        const std::optional<Level> level = levelUpTo(puzzle, wanted, context_.stop());
        if (!level || (level >= Level::Master && !isFairAndUnique(puzzle, *level)))
            return Fit::TooHard;
        if (level < wanted) {
            note(*level);
            return Fit::TooEasy;
        }
        return request_.technique ? fitOfPath(puzzle) : Fit::Exact;
    }

    bool isFairAndUnique(const Puzzle& puzzle, Level level)
    {
        context_.effort.spend(10 * gradingCost);
        if (request_.technique || level == Level::Master)
            return context_.isUnique(puzzle);
        // Chains without branches suit a person, and a path that assumes nothing proves uniqueness.
        return solvePath(Position(puzzle), {Technique::Aic, context_.stop()}).finished;
    }

    Fit fitOfPath(const Puzzle& puzzle)
    {
        context_.effort.spend(10 * gradingCost);
        Position position(puzzle);
        position.setUnique(true);
        const Path path = solvePath(std::move(position), {*request_.technique, context_.stop()});
        if (!path.finished)
            return Fit::TooHard;
        const Technique hardest =
            std::ranges::max_element(path.steps, {}, &Step::technique)->technique;
        if (hardest == request_.technique)
            return Fit::Exact;
        context_.noteTechnique(hardest);
        return Fit::TooEasy;
    }

    void note(Level level)
    {
        if (request_.technique)
            context_.noteTechnique(Technique::CageCombination);
        else
            context_.noteLevel(level);
    }

    static constexpr int gradingCost = 200;

    GenerationContext& context_;
    const Request& request_;
    /// Its cages are the ones to aim for.
    const Draft& plan_;
    Caging caging_;
    ShapePtr shape_;
    Fit fit_ = Fit::TooEasy;
};

} // namespace

bool needsOnlyCages(const Request& request)
{
    const bool usesNoSums = request.technique ? request.technique < Technique::CageCombination
                                              : request.level == Level::Beginner;
    return request.variant.killer && !usesNoSums;
}

Result<Draft, Refusal> searchForCages(GenerationContext& context)
{
    while (const std::optional<Draft> plan = context.freshDraft()) {
        if (std::optional<Draft> draft = CageSearch(context, *plan).run())
            return std::move(*draft);
    }
    using enum Refusal::Cause;
    if (context.request.technique)
        return context.refusal(TechniqueOutOfReach);
    return context.refusal(context.request.level ? LevelOutOfReach : MinimalOutOfReach);
}

} // namespace nonet
