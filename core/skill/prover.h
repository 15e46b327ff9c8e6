#pragma once

#include "core/logic/step.h"

#include <set>

namespace nonet {

/// What it takes to get from what is known to a digit.
struct Derivation {
    /// The digit also follows from simpler techniques by way of other digits. Or else no way to it
    /// was found, and the techniques are those that any next digit would have needed.
    bool mayBeLuck = false;
    /// The single itself is among them only if it is all. Empty where nothing can be said.
    std::set<Technique> techniques;
    std::vector<Candidate> removed;

    Technique hardest() const { return *techniques.rbegin(); }
};

/// Follows what a player has found out about a puzzle with one solution. Its searches are bounded
/// by counts, so it answers the same on every machine.
class Prover {
public:
    Prover(const Puzzle& puzzle, Grid solution, std::stop_token stop);

    bool knows(Cell cell) const { return known_.values()[cell] != noDigit; }
    bool hasSingle() const { return known_.emptyCells() != ahead_.emptyCells(); }

    void learn(Cell cell);
    /// It ignores the true digit.
    void ruleOut(Candidate candidate);

    /// For the true digit of a cell that is not yet known.
    Derivation derive(Cell cell);
    Derivation deriveAnyDigit();

private:
    class Inquiry;

    void placeSingles(Position& position) const;
    bool follows(Cell cell, Technique hardest);
    /// Counts one search, unless there have been too many of its kind.
    bool mayTry(Technique technique);

    Grid solution_;
    std::stop_token stop_;
    Position known_;
    /// The same, with all that singles lead to.
    Position ahead_;
    int patternSearches_;
    int chainSearches_;
};

} // namespace nonet
