#pragma once

#include "core/skill/showing.h"

#include <vector>

namespace nonet {

enum class Mastery : std::uint8_t { Unseen, NeedsHint, Slow, Unaided };

struct Skill {
    Mastery mastery = Mastery::Unseen;
    /// It rests on what the player said of themselves, and too little has been seen since.
    bool isAssumed = false;
    Showings inGames;
    Showings inPractice;
    /// When a weak technique should next be practised.
    std::optional<Instant> due;

    bool isKnown() const { return mastery >= Mastery::Slow; }
};

/// What the player can do, technique by technique. docs/skills.md has the reasoning.
class Skills {
public:
    /// `stated` is the level up to which the player says that they know the techniques.
    explicit Skills(std::vector<Sitting> sittings = {}, std::optional<Level> stated = {});

    const Skill& of(Technique technique) const { return skills_[static_cast<int>(technique)]; }
    /// The weak techniques whose time has come, the longest overdue first.
    std::vector<Technique> dueAt(Instant now) const;
    /// The classic technique to work on next.
    Technique edge() const;
    /// The level after the hardest that the player has won, once they have won that three times
    /// and need no hint for its techniques.
    std::optional<Level> earnedLevel() const { return earned_; }
    bool isStated(Technique technique) const;

private:
    std::optional<Level> levelEarnedBy(std::span<const Sitting> sittings) const;

    std::vector<Skill> skills_;
    std::optional<Level> stated_;
    std::optional<Level> earned_;
};

/// The techniques that the game shows the player to have found, and that they neither found in
/// another game nor said they knew. `skills` must include the game.
std::vector<Technique> firstFindsIn(const Sitting& game, const Skills& skills);

} // namespace nonet
