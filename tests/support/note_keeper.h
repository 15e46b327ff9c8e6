#pragma once

#include "core/model/random.h"
#include "core/play/game.h"

#include <functional>

namespace nonet::test {

/// A simulated player who keeps notes in one way or another, and makes no mistake.
class NoteKeeper {
public:
    enum class Way : std::uint8_t {
        Boxes,
        LoneReminders,
        Pairs,
        FullByCell,
        FullByDigit,
        FullInSomeCells,
        BoxesThenFull,
        BoxesAndSomeFull,
        FilledThenEdited,
        Automatic,
    };
    /// Adds the column "way", with a named row for each.
    static void addRows();

    NoteKeeper(const Puzzle& puzzle, Way way, std::uint64_t seed);

    /// Plays to the end, and calls `look` after every single key.
    void play(std::function<void()> look);

    const Game& game() const { return game_; }
    const Grid& solution() const { return solution_; }
    /// By a deduction of the player's, or by a hint.
    bool hasRuledOut(Candidate candidate) const
    {
        return ruledOut_[candidate.cell].has(candidate.digit);
    }
    /// What the player has just struck from notes that listed everything.
    std::optional<Candidate> justStruck() const { return justStruck_; }

private:
    void make(const Move& move);
    void note(Candidate candidate);
    void takeNotes(int round);
    void noteBoxes();
    void noteReminder();
    void noteCells(const std::function<bool(Cell)>& isWanted);
    void noteDigits();
    void tidy();
    void renote();
    void ruleOut(Candidate candidate);
    void advance();
    Position known() const;
    Cell anyEmptyCell();

    Game game_;
    Way way_;
    Random random_;
    Grid solution_;
    CellMap<Digits> ruledOut_;
    /// The cells whose notes the player means as complete.
    CellSet listed_;
    std::optional<Candidate> justStruck_;
    std::function<void()> look_;
};

} // namespace nonet::test
