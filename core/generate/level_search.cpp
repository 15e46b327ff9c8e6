#include "core/generate/level_search.h"

#include "core/generate/standards.h"
#include "core/logic/path.h"

namespace nonet {
namespace {

/// Removes givens for as long as the puzzle gets no harder than the level, and starts afresh if it
/// has stayed easier.
class LevelSearch {
public:
    LevelSearch(GenerationContext& context, Level level)
        : context_(context), level_(level),
          deducerDecides_(level <= Deducer::reach && context.request.shape->hasOnlyHouses()
                          && !addsClues(context.request.variant))
    {}

    std::optional<Draft> run()
    {
        while (const std::optional<Draft> full = context_.freshDraft()) {
            for (int dig = 0; dig < digsPerGrid && !context_.effort.isOver(); ++dig) {
                if (Draft draft = *full; reachesLevel(draft))
                    return draft;
            }
        }
        return std::nullopt;
    }

private:
    bool reachesLevel(Draft& draft)
    {
        hasArrived_ = false;
        context_.removeWhere(draft, fewestGivens(draft.shape(), level_), [&](const Orbit& orbit) {
            return context_.effort.spend() && canSpare(draft, orbit);
        });
        const std::optional<Level> reached = gradeOf(draft);
        if (reached && reached != level_)
            context_.noteLevel(*reached);
        return reached == level_;
    }

    bool canSpare(const Draft& draft, const Orbit& removed)
    {
        if (level_ > Level::Beginner && draft.isObvious(removed))
            return true;
        // With the vector solver of classic 9x9, it is cheapest to grade only the finished draft.
        if (level_ >= Deducer::reach && draft.shape().isClassicNine())
            return context_.staysUnique(draft, removed);
        if (context_.deducer.recovers(draft, removed, std::min(level_, Deducer::reach)))
            return true;
        // Once at the level, a draft sheds only what leaves the hard part as it is.
        if (deducerDecides_ || hasArrived_)
            return false;
        // Patterns fail sooner than the solver does, and chains later.
        const bool solverFirst = level_ == Level::Grandmaster;
        if (solverFirst && !context_.staysUnique(draft, removed))
            return false;
        const std::optional<Level> level = gradeOf(draft);
        // Uniqueness patterns can finish a puzzle that has several solutions.
        if (level == Level::Master && !solverFirst && !context_.staysUnique(draft, removed))
            return false;
        hasArrived_ = level == level_;
        return level.has_value();
    }

    /// Empty if the draft is too hard.
    std::optional<Level> gradeOf(const Draft& draft)
    {
        if (draft.shape().hasOnlyHouses()) {
            if (const std::optional<Level> level = context_.deducer.levelOf(draft))
                return level <= level_ ? level : std::nullopt;
            if (deducerDecides_)
                return std::nullopt;
        }
        context_.effort.spend(gradingCost);
        const std::optional<Level> level = levelUpTo(draft.puzzle(), level_, context_.stop());
        if (level == Level::Grandmaster && !isMeantForPeople(draft.puzzle(), context_.stop()))
            return std::nullopt;
        return level;
    }

    static constexpr int digsPerGrid = 8;
    static constexpr int gradingCost = 20;

    GenerationContext& context_;
    Level level_;
    bool deducerDecides_;
    bool hasArrived_ = false;
};

} // namespace

Result<Draft, Refusal> searchForLevel(GenerationContext& context, Level level)
{
    if (std::optional<Draft> draft = LevelSearch(context, level).run())
        return std::move(*draft);
    return context.refusal(Refusal::Cause::LevelOutOfReach);
}

} // namespace nonet
