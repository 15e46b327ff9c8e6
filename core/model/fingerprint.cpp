#include "core/model/fingerprint.h"

namespace nonet {

std::uint64_t fingerprintOf(const Puzzle& puzzle)
{
    // FNV-1a, a number at a time.
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto add = [&](std::uint64_t number) { hash = (hash ^ number) * 0x100000001B3; };
    const auto addCells = [&](const std::vector<Cell>& cells) {
        add(cells.size());
        for (const Cell cell : cells)
            add(indexOf(cell));
    };

    for (const Digit given : puzzle.givens)
        add(given);
    for (const Digits digits : puzzle.allowed)
        add(digits.bits());
    if (!puzzle.shape->isClassic()) {
        for (const House& house : puzzle.shape->houses())
            addCells(house.cells);
        for (const Cage& cage : puzzle.shape->cages()) {
            add(cage.sum);
            addCells(cage.cells);
        }
        for (const Clue& clue : puzzle.shape->cluesBesideCages()) {
            std::ranges::for_each(clue.kind->id, add);
            addCells(clue.cells);
            add(clue.numbers.size());
            std::ranges::for_each(clue.numbers, add);
        }
    }
    return hash;
}

} // namespace nonet
