#include "core/generate/clues/clue_gauge.h"

#include "core/generate/clues/clue_filler.h"
#include "core/generate/rule_set.h"
#include "core/generate/standards.h"
#include "core/logic/path.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

constexpr int clueGradingCost = 800;
/// A puzzle that takes more wrong guesses than this to prove is beyond a person.
constexpr int mostSetbacks = 400;

ClueFiller::Finds solutionsOf(const Puzzle& puzzle, GenerationContext& context, int setbacks)
{
    Random random(0);
    return ClueFiller(*puzzle.shape, context.effort).search(puzzle.givens, 2, setbacks, random);
}

/// Up to advanced the order of steps makes no difference, so grading can start where plain
/// narrowing, which is far quicker, ends.
std::optional<Level> levelOfHardPart(Puzzle puzzle, GenerationContext& context)
{
    puzzle.allowed = ClueFiller(*puzzle.shape, context.effort).narrowed(puzzle.givens).value();
    for (const Cell cell : puzzle.shape->cells()) {
        if (puzzle.allowed[cell].isSingle())
            puzzle.givens[cell] = puzzle.allowed[cell].first();
    }
    context.effort.spend(clueGradingCost);
    return levelUpTo(puzzle, Level::Advanced, context.stop());
}

Hardness tooEasyAt(Level level, GenerationContext& context)
{
    if (context.request.technique)
        context.noteTechnique(Technique::ClueFit);
    else
        context.noteLevel(level);
    return Hardness::TooEasy;
}

/// For a puzzle with one solution, or a request for no more than advanced.
Hardness hardnessByLogic(const Puzzle& puzzle, GenerationContext& context)
{
    const Request& request = context.request;
    const Level wanted = targetLevel(request);
    if (wanted >= Level::Advanced) {
        const std::optional<Level> level = levelOfHardPart(puzzle, context);
        if (level && level < wanted)
            return tooEasyAt(std::max(*level, Level::Medium), context);
        if (!level && wanted == Level::Advanced)
            return Hardness::TooHard;
    }
    context.effort.spend(clueGradingCost * (wanted >= Level::Master ? 3 : 1));
    const std::optional<Level> level = levelUpTo(puzzle, wanted, context.stop());
    if (!level)
        return Hardness::TooHard;
    if (level < wanted)
        return request.technique ? Hardness::TooEasy : tooEasyAt(*level, context);
    if (!request.technique && wanted < Level::Grandmaster)
        return Hardness::Exact;
    // Chains without branches suit a person.
    const Technique hardest = request.technique.value_or(Technique::Aic);
    context.effort.spend(clueGradingCost * (levelOf(hardest) == Level::Grandmaster ? 20 : 5));
    return hardnessOfPath(Position(puzzle), hardest, context);
}

Puzzle withoutRules(Puzzle puzzle, std::span<const RuleSet* const> sets)
{
    Layout layout = puzzle.shape->layout();
    for (const RuleSet* set : sets)
        std::erase_if(layout.clues, [&](const Clue& clue) { return clue.kind->id == set->id; });
    puzzle.shape = *Shape::make(std::move(layout));
    return puzzle;
}

} // namespace

Hardness hardnessOf(const Puzzle& puzzle, GenerationContext& context)
{
    const Request& request = context.request;
    if (!request.asksForDifficulty()) {
        // With long sums a proof can take minutes, so a given stays if none comes soon.
        if (!request.loose || interchangeableDigits(puzzle).empty()) {
            const ClueFiller::Finds finds = solutionsOf(puzzle, context, mostSetbacks);
            return finds.count == 1 && !finds.gaveUp ? Hardness::Exact : Hardness::TooHard;
        }
        context.effort.spend(clueGradingCost);
        return context.isUnique(puzzle) ? Hardness::Exact : Hardness::TooHard;
    }
    if (allowsPlainNarrowing(request)) {
        const bool needsProof = targetLevel(request) >= Level::Master;
        const ClueFiller::Finds finds =
            solutionsOf(puzzle, context, needsProof ? mostSetbacks : 30);
        if (finds.count > 1 || (needsProof && finds.gaveUp))
            return Hardness::TooHard;
    }
    return hardnessByLogic(puzzle, context);
}

bool allowsPlainNarrowing(const Request& request)
{
    return request.technique ? request.technique >= Technique::ClueFit
                             : targetLevel(request) >= levelOf(Technique::ClueFit);
}

bool cluesMatter(const Puzzle& puzzle, GenerationContext& context)
{
    const Puzzle bare = withoutRules(puzzle, ruleSetsIn(context.request.variant));
    const ClueFiller::Options options =
        ClueFiller(*bare.shape, context.effort).narrowed(bare.givens).value();
    const int givens = filledCount(bare.givens);
    const auto singles = std::ranges::count_if(options, &Digits::isSingle) - givens;
    return 6 * singles <= bare.givens.size() - givens
        && solutionsOf(bare, context, mostSetbacks).count > 1;
}

bool eachRuleMatters(const Puzzle& puzzle, GenerationContext& context)
{
    const std::vector<const RuleSet*> sets = ruleSetsIn(context.request.variant);
    return std::ranges::all_of(sets, [&](const RuleSet* set) {
        return !set->addsClues
            || solutionsOf(withoutRules(puzzle, {&set, 1}), context, mostSetbacks).count > 1;
    });
}

} // namespace nonet
