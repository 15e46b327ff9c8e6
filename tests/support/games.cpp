#include "tests/support/games.h"

#include "core/solve/solve.h"

namespace nonet::test {

const std::string_view easyLine =
    "..12.56...4..7931.......9.8.8.......6.3...5.1.......7.7.2.......6451..8...54.27..";
const std::string_view mediumLine =
    "..9...84....5.4.......8..75.9........7.61..5...8....1.........33.29....7...47.9..";
const std::string_view longHintLine =
    "8..........36..1...7.49.28..5...78......457.....1...3...1....68..85...1..9....4..";
const std::string_view impossibleLine = "123....4........";
const std::string_view looseLine =
    "....7.4.52.8.....3..3.2.8....2..1....8.....1...5..2.8.......7.....85.342...7.4...";

Grid solutionOf(const Puzzle& puzzle) { return solve(puzzle, {.maxSolutions = 1}).grids.at(0); }

Move randomMove(const Puzzle& puzzle, Random& random)
{
    const Shape& shape = *puzzle.shape;
    const auto digit = [&] { return static_cast<Digit>(random.below(shape.size()) + 1); };
    const auto candidates = [&] {
        return std::vector{Candidate{random.pick(shape.cells()), digit()}};
    };
    const auto layer = static_cast<Layer>(random.below(4));
    std::vector<Cell> cells(random.below(2) + 1);
    std::ranges::generate(cells, [&] { return random.pick(shape.cells()); });

    const auto colourOrNone = [&] { return static_cast<int>(random.below(3)); };

    switch (random.below(23)) {
    case 0:
        return moves::FillNotes{};
    case 1:
        return moves::Restart{};
    case 2:
        return moves::Hint{candidates(), candidates()};
    case 3:
        return moves::Import{candidates(), candidates(), candidates()};
    case 4: {
        Grid full = puzzle.givens;
        std::ranges::replace(full, noDigit, digit());
        return moves::Solve{full};
    }
    case 5:
        return moves::Erase{layer, cells};
    case 6:
        return moves::Erase{layer, cells, digit()};
    case 7:
        return moves::SetNotes{candidates()};
    case 8:
        return moves::AddColour{cells, colourOrNone() + 1};
    case 9:
        return moves::ColourNotes{candidates(), colourOrNone()};
    case 10:
        return moves::Link{candidates()[0], candidates()[0],
                           static_cast<LinkStrength>(random.below(2))};
    case 11:
        return moves::Line{cells, colourOrNone()};
    case 12:
        return moves::Wipe{static_cast<moves::Wipe::Kind>(random.below(4)), cells};
    case 13:
        return moves::Strike{{cells, {digit()}}};
    case 14:
        return moves::FillLast{candidates()};
    default:
        return moves::Write{layer, cells, digit()};
    }
}

Game randomGame(const Puzzle& puzzle, int actions, Random& random)
{
    Game game(puzzle);
    for (int action = 0; action < actions; ++action) {
        game.setElapsed(game.record().elapsed + Milliseconds(random.below(5000)));
        const int kind = random.below(8);
        if (kind < 2)
            game.undo();
        else if (kind == 2)
            game.redo();
        else if (kind == 3 && random.below(3) == 0)
            game.toggleCheckpoint();
        else
            game.play(randomMove(puzzle, random));
    }
    return game;
}

} // namespace nonet::test
