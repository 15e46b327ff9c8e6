#include "core/generate/level_search.h"

#include "core/generate/standards.h"
#include "core/logic/path.h"

namespace nonet {
namespace {

/// Removes givens for as long as the puzzle gets no harder than the level, and starts afresh if it
/// has stayed easier.
class LevelSearch {
public:
    LevelSearch(Workshop& workshop, Level level)
        : workshop_(workshop), level_(level),
          deducerDecides_(level <= Deducer::reach && workshop.request.shape->hasOnlyHouses()
                          && !workshop.request.variant.killer)
    {}

    std::optional<Draft> run()
    {
        while (const std::optional<Draft> full = workshop_.freshDraft()) {
            for (int dig = 0; dig < digsPerGrid && !workshop_.effort.isOver(); ++dig) {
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
        workshop_.removeWhere(draft, fewestGivens(draft.shape(), level_), [&](const Orbit& orbit) {
            return workshop_.effort.spend() && canSpare(draft, orbit);
        });
        const std::optional<Level> reached = gradeOf(draft);
        if (reached && reached != level_)
            workshop_.noteLevel(*reached);
        return reached == level_;
    }

    bool canSpare(const Draft& draft, const Orbit& removed)
    {
        if (level_ > Level::Beginner && draft.isObvious(removed))
            return true;
        // With the vector solver of classic 9x9, it is cheapest to grade only the finished draft.
        if (level_ >= Deducer::reach && draft.shape().isClassicNine())
            return workshop_.staysUnique(draft, removed);
        if (workshop_.deducer.recovers(draft, removed, std::min(level_, Deducer::reach)))
            return true;
        // Once at the level, a draft sheds only what leaves the hard part as it is.
        if (deducerDecides_ || hasArrived_)
            return false;
        // Patterns fail sooner than the solver does, and chains later.
        const bool solverFirst = level_ == Level::Grandmaster;
        if (solverFirst && !workshop_.staysUnique(draft, removed))
            return false;
        const std::optional<Level> level = gradeOf(draft);
        // Uniqueness patterns can finish a puzzle that has several solutions.
        if (level == Level::Master && !solverFirst && !workshop_.staysUnique(draft, removed))
            return false;
        hasArrived_ = level == level_;
        return level.has_value();
    }

    /// Empty if the draft is too hard.
    std::optional<Level> gradeOf(const Draft& draft)
    {
        if (draft.shape().hasOnlyHouses()) {
            if (const std::optional<Level> level = workshop_.deducer.levelOf(draft))
                return level <= level_ ? level : std::nullopt;
            if (deducerDecides_)
                return std::nullopt;
        }
        workshop_.effort.spend(gradingCost);
        const std::optional<Level> level = levelUpTo(draft.puzzle(), level_, workshop_.stop());
        if (level == Level::Grandmaster && !isMeantForPeople(draft.puzzle(), workshop_.stop()))
            return std::nullopt;
        return level;
    }

    static constexpr int digsPerGrid = 8;
    static constexpr int gradingCost = 20;

    Workshop& workshop_;
    Level level_;
    bool deducerDecides_;
    bool hasArrived_ = false;
};

} // namespace

Result<Draft, Refusal> searchForLevel(Workshop& workshop, Level level)
{
    if (std::optional<Draft> draft = LevelSearch(workshop, level).run())
        return std::move(*draft);
    return workshop.refusal(Refusal::Cause::LevelOutOfReach);
}

} // namespace nonet
