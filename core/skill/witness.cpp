#include "core/skill/witness.h"

#include "core/review/history.h"
#include "core/skill/prover.h"
#include "core/solve/solve.h"

#include <ranges>

namespace nonet {
namespace {

using namespace std::chrono_literals;

/// A wrong digit that is put right this soon was the finger's fault.
constexpr Milliseconds timeToMendSlip = 5s;
/// So much of a turn that only changes notes is writing, not thinking.
constexpr Milliseconds timeToWriteNote = 3s;
constexpr std::uint64_t guessesToSolveNine = 200'000;

/// How long a find may take on a 9x9 board before it is slow.
Milliseconds timeAllowedFor(Technique technique)
{
    constexpr std::array<Milliseconds, allLevels.size()> times{40s, 60s, 2min, 3min, 5min, 10min};
    return times[static_cast<int>(levelOf(technique))];
}

std::optional<Grid> onlySolutionOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    if (puzzle.shape->asDrawn())
        return std::nullopt;
    const std::uint64_t guesses = guessesToSolveNine * 81 / puzzle.shape->cellCount();
    Solutions found = solve(puzzle, {.stop = stop, .maxGuesses = guesses});
    return found.count == 1 && !found.stopped ? std::optional(std::move(found.grids.front()))
                                              : std::nullopt;
}

class Witness {
public:
    Witness(const History& history, const Grid& solution, const std::stop_token& stop)
        : history_(history), solution_(solution), prover_(history.puzzle(), solution, stop)
    {}

    void follow(int number)
    {
        const Turn& turn = history_.turn(number);
        const bool isWriting = turn.move && !turn.isEntry();
        search_.time += isWriting ? std::max(turn.took - timeToWriteNote, 0ms) : turn.took;
        if (const auto* hint = turn.as<moves::Hint>())
            takeHint(*hint);
        else if (const auto* import = turn.as<moves::Import>())
            takeImport(*import);
        for (const auto& [cell, before, after] : turn.changes) {
            if (after.value == before.value)
                continue;
            wrong_.remove(cell);
            if (after.value == solution_[cell] && !prover_.knows(cell))
                takeRightDigit(cell, turn);
            else if (after.value != solution_[cell] && after.value != noDigit)
                takeWrongDigit(cell, number);
        }
    }

    void seeHint()
    {
        ++helpSeen_;
        if (std::exchange(search_.isHelped, true) || !wrong_.empty())
            return;
        const Derivation way = prover_.deriveAnyDigit();
        count(way, Showing::Helped);
        ruleOut(way.removed);
    }

    /// With the help that was asked for from then on, which says nothing of earlier finds.
    void seeSolution(int laterHelp) { helpSeen_ += std::max(1, laterHelp); }

    /// Whether every digit was the player's own, and none was tried for luck.
    bool hasWon() const
    {
        return !hasImported_ && !simplestGuessedAt_ && helpSeen_ == 0 && wrong_.empty()
            && std::ranges::all_of(history_.puzzle().shape->cells(),
                                   [&](Cell cell) { return prover_.knows(cell); });
    }

    ShowingsByTechnique showings(int assists) &&
    {
        // Someone who guessed at one technique may have been lucky at the harder ones. And hints
        // that left no trace were most likely for the hardest finds.
        int untraced = assists - helpSeen_;
        for (auto& [technique, seen] : std::views::reverse(showings_)) {
            const bool isSuspect = simplestGuessedAt_ && technique >= *simplestGuessedAt_;
            for (const Showing find : {Showing::Slow, Showing::Unaided}) {
                const int doubted = isSuspect ? seen[find] : std::clamp(untraced, 0, seen[find]);
                untraced -= doubted;
                seen[find] -= doubted;
                seen[Showing::Guessed] += doubted;
            }
        }
        return std::move(showings_);
    }

private:
    /// The time from one right digit to the next.
    struct Search {
        Milliseconds time{};
        bool isHelped = false;
        bool hasMissed = false;
    };

    void takeHint(const moves::Hint& hint)
    {
        if (!search_.isHelped)
            seeHint();
        ruleOut(hint.removed);
    }

    void takeImport(const moves::Import& import)
    {
        hasImported_ = true;
        CellMap<Digits> notes(solution_.size());
        for (const Candidate note : import.centre)
            notes[note.cell] |= Digits::only(note.digit);
        const Shape& shape = *history_.puzzle().shape;
        for (const Cell cell : shape.cells()) {
            if (!notes[cell].has(solution_[cell]))
                continue;
            for (const Digit struck : shape.digits() - notes[cell])
                prover_.ruleOut({cell, struck});
        }
    }

    void takeRightDigit(Cell cell, const Turn& turn)
    {
        // What follows from a wrong digit is right only by chance.
        if (turn.isEntry() && !search_.isHelped && wrong_.empty())
            credit(prover_.derive(cell), search_.hasMissed || turn.isOnTrial);
        prover_.learn(cell);
        search_ = {};
    }

    void credit(const Derivation& way, bool isTrial)
    {
        if (way.techniques.empty())
            return;
        const bool isSingle = way.removed.empty();
        if (way.mayBeLuck || (isTrial && !isSingle)) {
            count(way, Showing::Guessed);
        } else if (!search_.hasMissed) {
            for (const Technique technique : way.techniques) {
                const bool isToBlame = technique == way.hardest() && isSlow(way);
                ++showings_[technique][isToBlame ? Showing::Slow : Showing::Unaided];
            }
        }
        ruleOut(way.removed);
    }

    bool isSlow(const Derivation& way) const
    {
        Milliseconds allowed{};
        for (const Technique technique : way.techniques)
            allowed += timeAllowedFor(technique);
        return search_.time > allowed * std::max(history_.puzzle().shape->size(), 9) / 9;
    }

    void takeWrongDigit(Cell cell, int number)
    {
        const bool isFirst = wrong_.empty() && !search_.hasMissed && !search_.isHelped;
        wrong_.add(cell);
        if (!isFirst || !history_.turn(number).isEntry() || prover_.knows(cell))
            return;
        // Where no single is left, a digit that is mended at once is a guess all the same.
        const bool isStuck = !prover_.hasSingle();
        if (!isStuck && isMendedAtOnce(cell, number))
            return;
        search_.hasMissed = true;
        const Derivation way = prover_.deriveAnyDigit();
        count(way, Showing::Missed);
        if (isStuck && !way.techniques.empty())
            simplestGuessedAt_ =
                std::min(way.hardest(), simplestGuessedAt_.value_or(way.hardest()));
    }

    bool isMendedAtOnce(Cell cell, int number) const
    {
        if (number == history_.size())
            return false;
        const Turn& next = history_.turn(number + 1);
        return next.took <= timeToMendSlip
            && std::ranges::count(next.changes, cell, &CellChange::cell) > 0;
    }

    void count(const Derivation& way, Showing showing)
    {
        if (!way.techniques.empty())
            ++showings_[way.hardest()][showing];
    }

    void ruleOut(std::span<const Candidate> candidates)
    {
        for (const Candidate candidate : candidates)
            prover_.ruleOut(candidate);
    }

    const History& history_;
    const Grid& solution_;
    Prover prover_;
    Search search_;
    CellSet wrong_;
    ShowingsByTechnique showings_;
    std::optional<Technique> simplestGuessedAt_;
    int helpSeen_ = 0;
    bool hasImported_ = false;
};

} // namespace

int movesMadeIn(const Record& record)
{
    std::size_t count = record.moves.size();
    for (const Detour& detour : record.detours)
        count += detour.moves.size();
    return static_cast<int>(count);
}

Sitting witness(const Record& record, const Glimpses& glimpses, const std::stop_token& stop)
{
    const std::optional<History> history = History::of(record, stop);
    const std::optional<Grid> solution =
        history && history->isTimed() ? onlySolutionOf(record.puzzle, stop) : std::nullopt;
    if (!solution)
        return {};

    Witness witness(*history, *solution, stop);
    int made = 0;
    // Once more after the last turn, for a hint that led to no move.
    for (int number = 1; !stop.stop_requested(); ++number) {
        const Turn* turn = number <= history->size() ? &history->turn(number) : nullptr;
        if (glimpses.steps == made || (turn && turn->as<moves::Solve>())) {
            const auto isLater = [made](int asked) { return asked >= made; };
            witness.seeSolution(static_cast<int>(std::ranges::count_if(glimpses.hints, isLater)));
            break;
        }
        if (!turn || turn->move) {
            for (auto count = std::ranges::count(glimpses.hints, made++); count > 0; --count)
                witness.seeHint();
        }
        if (!turn)
            break;
        witness.follow(number);
    }
    const bool isWon =
        record.assists == 0 && witness.hasWon() && record.puzzle.shape->isClassicNine();
    return {.showings = std::move(witness).showings(record.assists),
            .levelWon = isWon ? record.details.level : std::nullopt};
}

} // namespace nonet
