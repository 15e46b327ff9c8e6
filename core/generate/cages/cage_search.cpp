#include "core/generate/cages/cage_search.h"

#include "core/generate/cages/cage_gauge.h"
#include "core/generate/standards.h"

namespace nonet {
namespace {

/// Joining two cages is to a killer what removing a given is to other puzzles. Starting from a cage
/// for each cell, it makes every join that leaves the puzzle no harder than was asked.
class CageSearch {
public:
    CageSearch(GenerationContext& context, const Draft& plan)
        : context_(context), request_(context.request), plan_(plan), gauge_(context, plan),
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
            if (hardness_ == Hardness::TooEasy)
                joinAll({&seam, 1});
        }
        if (hardness_ != Hardness::Exact)
            return std::nullopt;

        Draft draft(gauge_.puzzleOf(caging_).shape, plan_.solution());
        for (const Cell cell : draft.shape().cells())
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
        if (!hasJoined || !context_.effort.spend(CageGauge::cost))
            return true;

        const Hardness hardness = gauge_.hardnessOf(trial);
        if (hardness == Hardness::TooHard)
            return false;
        caging_ = std::move(trial);
        hardness_ = hardness;
        return true;
    }

    GenerationContext& context_;
    const Request& request_;
    /// Its cages are the ones to aim for.
    const Draft& plan_;
    CageGauge gauge_;
    Caging caging_;
    Hardness hardness_ = Hardness::TooEasy;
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
