#include "core/generate/cages/cage_gauge.h"

#include "core/generate/standards.h"
#include "core/logic/finders.h"
#include "core/logic/path.h"

namespace nonet {
namespace {

/// The simplest step up to master that a CageDeducer does not know.
std::optional<Step> stepBeyondDeducer(const Position& position, Level ceiling)
{
    for (const Technique technique : techniquesFor(position.shape())) {
        const bool isTried = technique == Technique::LawOfLeftovers
            || (levelOf(technique) == Level::Master && ceiling >= Level::Master);
        if (std::optional<Step> step = isTried ? firstStep(position, technique) : std::nullopt)
            return step;
    }
    return std::nullopt;
}

bool agreesWith(const Grid& solution, const Step& step)
{
    const auto isTrue = [&](Candidate each) { return solution[each.cell] == each.digit; };
    return std::ranges::all_of(step.placed, isTrue) && std::ranges::none_of(step.removed, isTrue);
}

/// It has the same solutions, if no step so far has counted on there being only one.
Puzzle puzzleFrom(const Position& position)
{
    Puzzle puzzle{position.puzzle().shape, position.values(),
                  CellMap<Digits>(position.shape().cellCount())};
    for (const Cell cell : position.shape().cells())
        puzzle.allowed[cell] = position.options(cell);
    return puzzle;
}

} // namespace

CageGauge::CageGauge(GenerationContext& context, const Draft& plan)
    : context_(context), request_(context.request), plan_(plan)
{
    if (SmallHouses::canHold(plan.shape()))
        deducer_.emplace(plan.shape(), plan.solution());
}

Hardness CageGauge::hardnessOf(const Caging& caging)
{
    caging_ = &caging;
    puzzle_.reset();
    if (!request_.asksForDifficulty())
        return context_.isUnique(puzzle()) ? Hardness::Exact : Hardness::TooHard;

    // Up to advanced, to finish a puzzle is to prove that it has one solution.
    const Level wanted = targetLevel(request_);
    const std::optional<Level> level = levelUpTo(wanted);
    if (!level || (level >= Level::Master && !isFairAndUnique(*level)))
        return Hardness::TooHard;
    if (level < wanted) {
        if (request_.technique)
            context_.noteTechnique(Technique::CageCombination);
        else
            context_.noteLevel(*level);
        return Hardness::TooEasy;
    }
    if (!request_.technique)
        return Hardness::Exact;
    context_.effort.spend(10 * cost);
    return hardnessOfPath(positionBefore(wanted), *request_.technique, context_);
}

Puzzle CageGauge::puzzleOf(const Caging& caging) const
{
    Layout layout = plan_.shape().layout();
    layout.clues = cluesOf(caging.cages());
    return emptyPuzzle(*Shape::make(std::move(layout)));
}

std::optional<Level> CageGauge::levelUpTo(Level ceiling)
{
    if (!deducer_)
        return nonet::levelUpTo(puzzle(), ceiling, context_.stop());
    deducer_->start(*caging_);
    for (const Level level : {Level::Easy, Level::Medium, Level::Advanced}) {
        if (level > ceiling)
            return std::nullopt;
        if (deducer_->finishes(level))
            return level;
    }
    if (ceiling == CageDeducer::reach && plan_.shape().layout().regions.empty())
        return std::nullopt;
    return levelBeyondDeducer(ceiling);
}

std::optional<Level> CageGauge::levelBeyondDeducer(Level ceiling)
{
    Level reached = CageDeducer::reach;
    do {
        Position position = deducer_->positionIn(puzzle());
        position.setUnique(true);
        const std::optional<Step> step = stepBeyondDeducer(position, ceiling);
        if (!step)
            return ceiling == Level::Grandmaster ? std::optional(ceiling) : std::nullopt;
        // Among several solutions a uniqueness pattern may rule out the known one. Then the order
        // of the steps matters.
        if (!agreesWith(plan_.solution(), *step))
            return nonet::levelUpTo(puzzle(), ceiling, context_.stop());
        reached = std::max(reached, levelOf(step->technique));
        deducer_->follow(*step);
    } while (!deducer_->finishes(CageDeducer::reach));
    return reached;
}

bool CageGauge::isFairAndUnique(Level level)
{
    context_.effort.spend(10 * cost);
    Position position = positionBefore(Level::Master);
    if (request_.technique || level == Level::Master)
        return context_.isUnique(puzzleFrom(position));
    // Chains without branches suit a person, and a path that assumes nothing proves uniqueness.
    return solvePath(std::move(position), {Technique::Aic, context_.stop()}).finished;
}

Position CageGauge::positionBefore(Level level)
{
    if (!deducer_ || level <= Level::Easy)
        return Position(puzzle());
    deducer_->start(*caging_);
    deducer_->finishes(std::min(allLevels[static_cast<int>(level) - 1], CageDeducer::reach));
    return deducer_->positionIn(puzzle());
}

const Puzzle& CageGauge::puzzle()
{
    if (!puzzle_)
        puzzle_ = puzzleOf(*caging_);
    return *puzzle_;
}

} // namespace nonet
