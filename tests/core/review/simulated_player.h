#pragma once

#include "core/model/random.h"
#include "core/play/game.h"

namespace nonet::test {

/// Plays a game against a clock that only it moves, and remembers the boards that it passed.
class SimulatedPlayer {
public:
    explicit SimulatedPlayer(const Puzzle& puzzle);

    SimulatedPlayer& think(double seconds);
    SimulatedPlayer& play(Move move);
    SimulatedPlayer& enter(Candidate candidate);
    SimulatedPlayer& undo(int count = 1);
    SimulatedPlayer& redo();
    SimulatedPlayer& checkpoint();
    /// Enters the digits that a hint would give, each after `seconds`.
    SimulatedPlayer& advance(int digits, double seconds = 5);
    /// The same for as long as singles will do.
    SimulatedPlayer& advanceBySingles(double seconds = 5);
    SimulatedPlayer& finish(double seconds = 5) { return advance(maxCells, seconds); }
    /// Takes every step of a hint.
    SimulatedPlayer& takeHint();

    /// A false digit that clashes with nothing, in the first cell that has one.
    Candidate temptation() const;

    const Game& game() const { return game_; }
    const Record& record() const { return game_.record(); }
    const Grid& solution() const { return solution_; }
    /// The start, and the board after each move and each run of undos and redos.
    std::vector<Board> boards() const;

private:
    Position position() const;

    Game game_;
    Grid solution_;
    std::vector<Board> boards_;
};

/// A finished game with uneven timing, notes, slips, wrong guesses, trials and hints.
Record humanGame(const Puzzle& puzzle, Random& random);

} // namespace nonet::test
