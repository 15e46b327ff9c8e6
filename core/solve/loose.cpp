#include "core/solve/loose.h"

#include "core/solve/solve.h"

namespace nonet {

void keepInOrder(std::span<Digits> cells, Digits ordered)
{
    // A digit can stand only where those below it fit before it, and those above it after it.
    const auto admit = [](Digits& options, Digits& waiting, Digit next) {
        options -= waiting.without(next);
        if (options.has(next))
            waiting.remove(next);
    };
    Digits rising = ordered;
    for (auto cell = cells.begin(); cell != cells.end() && !rising.empty(); ++cell)
        admit(*cell, rising, rising.first());
    Digits falling = ordered;
    for (auto cell = cells.rbegin(); cell != cells.rend() && !falling.empty(); ++cell)
        admit(*cell, falling, falling.last());
}

Digits interchangeableDigits(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    const auto tellsDigitsApart = [](const Constraint& constraint) {
        return !constraint.onlyForbidsRepeats();
    };
    if (std::ranges::any_of(shape.constraints(), tellsDigitsApart))
        return {};
    const Digits absent = shape.digits() - digitsIn(puzzle.givens);

    // The allowed digits of a sukaku may split the absent ones into groups. The largest is taken.
    Digits largest;
    for (Digits rest = absent; rest.count() > std::max(largest.count(), 1);) {
        const Digit digit = rest.first();
        Digits alike = rest;
        for (int i = 0; i < puzzle.allowed.size(); ++i) {
            const Digits allowed = puzzle.allowed[toCell(i)];
            if (puzzle.givens[toCell(i)] == noDigit)
                alike = allowed.has(digit) ? alike & allowed : alike - allowed;
        }
        if (alike.count() > std::max(largest.count(), 1))
            largest = alike;
        rest -= alike;
    }
    return largest;
}

} // namespace nonet
