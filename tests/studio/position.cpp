#include "tests/studio/position.h"

#include "core/generate/generate.h"
#include "core/solve/solve.h"

namespace nonet::test {

Attempted attempted(int size, const char* variant, Effort effort, Random& random)
{
    const Request request{.shape = Shape::classic(size),
                          .level = size > 4 ? Level::Easy : Level::Beginner,
                          .symmetry = random.below(2) == 0 ? Symmetry::Rotate : Symmetry::None,
                          .seed = random.next(),
                          .variant = *variantFromId(variant)};
    const Puzzle puzzle = generate(request)->puzzle;
    Attempted result{puzzle, Board(puzzle.givens.size()), solve(puzzle).grids.front()};
    for (const Cell cell : puzzle.shape->cells()) {
        CellState& state = result.board[cell];
        const Digit right = result.solution[cell];
        const Digit wrong = 1 + (right + random.below(size - 1)) % size;
        if (puzzle.givens[cell] != noDigit)
            state.value = right;
        else if (random.below(100) < effort.entries)
            state.value = random.below(100) < effort.mistakes ? wrong : right;
        else if (random.below(100) < effort.notes)
            state.centre = random.below(4) == 0 ? Digits{right} : Digits{right, wrong};
    }
    return result;
}

} // namespace nonet::test
