#pragma once

#include "core/model/random.h"
#include "core/skill/skills.h"
#include "core/skill/witness.h"

namespace nonet::test {

/// A simulated player whose skills are known. It shares the finders with the model and nothing
/// else.
struct Learner {
    /// It knows the classic techniques before `gap`, a fifth of them slowly, and so many in a
    /// hundred of those after it on the same level.
    static Learner stoppedBy(Technique gap, Random& random, int extras = 0);

    /// Any other needs a hint.
    std::map<Technique, Mastery> known;
    /// How often it fails to see a technique that it knows, in a hundred looks.
    int overlooks = 5;
    /// How often it guesses rather than take a hint, in a hundred times that it is stuck.
    int guesses = 25;

    Mastery masteryOf(Technique technique) const;
};

struct SimulatedGame {
    Record record;
    Glimpses glimpses;
};

/// To the end. It keeps its notes in its head, mistypes now and then, and types in half of the
/// hints' digits by hand.
SimulatedGame play(const Learner& learner, const Puzzle& puzzle, Random& random);

/// The model after each of so many games of "A puzzle for me".
std::vector<Skills> observe(const Learner& learner, int games, std::optional<Level> stated,
                            Random& random);

/// After how many games the model names the gap as the technique to work on and says that it needs
/// a hint, and goes on doing so to the end.
std::optional<int> gamesToFind(Technique gap, std::span<const Skills> models);

} // namespace nonet::test
