#pragma once

#include "core/generate/deducer.h"
#include "core/generate/effort.h"
#include "core/generate/request.h"
#include "core/generate/rival_search.h"
#include "core/model/random.h"

#include <map>

namespace nonet {

/// What every search for one request works with. Its answers depend on the number of a puzzle's
/// solutions, never on which of them a solver finds first, so a seed outlives a change of solver.
class GenerationContext {
public:
    using Change = std::function<void(Request&)>;

    GenerationContext(const Request& wanted, Effort budget);

    /// The solution asked for, or a random one, less the values that must not be given. Empty if
    /// there is none within the effort that is left.
    std::optional<Draft> freshDraft();
    /// Takes out each given orbit in random order, and puts it back unless canSpare(orbit) holds
    /// and at least `fewestGivens` remain.
    template <class CanSpare>
    void removeWhere(Draft& draft, int fewestGivens, CanSpare canSpare)
    {
        for (const Orbit& orbit : shuffledGivenOrbits(draft)) {
            if (draft.givenCount() - orbit.size() < fewestGivens || stop().stop_requested())
                continue;
            draft.remove(orbit);
            if (!canSpare(orbit))
                draft.restore(orbit);
        }
    }
    /// Gives a few more orbits, which lets others go.
    void refill(Draft& draft, int orbitCount);

    bool isUnique(const Puzzle& puzzle) const;
    /// Whether a draft that had one solution still has, now that these cells are empty.
    bool staysUnique(const Draft& draft, const Orbit& removed);

    int orbitCount() const { return static_cast<int>(orbits_.size()); }
    bool isSmallBoard() const { return request.shape->cellCount() <= mostCellsOfSmallBoard; }

    /// Notes a change to the request that the search has seen to work, in case it fails for that
    /// cause.
    void noteAlternative(Refusal::Cause cause, int distance, Change change);
    /// The same for a draft that has turned out to have another level or hardest technique.
    void noteLevel(Level reached);
    void noteTechnique(Technique simpler);
    /// For a search that makes its own boards, once it has one.
    void noteBoard() { obstacle_.reset(); }
    /// For a search that has ended without a draft.
    Refusal refusal(Refusal::Cause cause) const;

    const std::stop_token& stop() const { return effort.stop(); }

    const Request& request;
    Random random;
    Effort effort;
    Deducer deducer;

private:
    struct Alternative {
        int distance = 0;
        Change change;
    };

    std::vector<Orbit> shuffledGivenOrbits(const Draft& draft);
    RivalSearch::Finding findRival(const Draft& draft, const Orbit& removed);
    bool withholdValues(Draft& draft);

    std::vector<Orbit> orbits_;
    /// On the board of the latest fresh draft, like the deducer.
    Puzzle probe_;
    /// For that board too, once it has been asked.
    std::optional<RivalSearch> rivals_;
    /// The values that the latest fresh draft must not give.
    Digits withheld_;
    /// What has kept the search from even starting on a draft.
    std::optional<Refusal::Cause> obstacle_;
    std::map<Refusal::Cause, Alternative> nearest_;
};

} // namespace nonet
