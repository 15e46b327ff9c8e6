#pragma once

#include "core/reasoning/clashes.h"

#include <map>
#include <stop_token>

namespace nonet {

/// What follows from an argument. The candidates that a placed digit takes with it are not listed.
struct Upshot {
    std::vector<Candidate> placed;
    std::vector<Candidate> removed;
    /// The search gave up on some candidates, so more may follow.
    bool isPartial = false;

    bool empty() const { return placed.empty() && removed.empty(); }
    bool placingTakes(Candidate candidate, const Shape& shape) const;
};

/// Statements about some candidates, and all that follows from just those. A candidate is ruled out
/// if, together with what it clashes with, it leaves no way to keep them. So nothing false follows
/// from true statements, whatever pattern they make.
class Grounds {
public:
    /// The position must outlive it.
    explicit Grounds(const Position& position, std::stop_token stop = {});

    void needOneOf(std::span<const Candidate> candidates);
    void forbidBoth(Candidate one, Candidate other);
    /// Between any two of the candidates named so far.
    void forbidClashes();
    /// Each candidate of its empty cells must have been named.
    void keep(const Constraint& constraint) { constraints_.push_back(&constraint); }

    bool provesOneOf(Candidate one, Candidate other);
    Upshot upshot();

private:
    enum class Truth : std::uint8_t { Open, True, False };
    using State = std::vector<Truth>;

    int idOf(Candidate candidate);
    void makeTrue(State& state, int id) const;
    bool rulesOut(Candidate candidate);
    /// False also if the search gives up.
    bool isImpossible(State state);
    bool mayBeKept(State state);
    bool keepsConstraints(const State& state);

    const Position& position_;
    std::stop_token stop_;
    ClueProbe probe_;
    std::map<Candidate, int> ids_;
    std::vector<std::vector<int>> excluded_;
    std::vector<std::vector<int>> needs_;
    std::vector<const Constraint*> constraints_;
    CellMap<Digits> options_;
    int triesLeft_ = 0;
    int spareTries_;
    bool hasGivenUp_ = false;
};

} // namespace nonet
