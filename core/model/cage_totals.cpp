#include "core/model/cage_totals.h"

#include "core/model/combinations.h"

namespace nonet {
namespace {

/// Whether each cell can have a different one of the digits: matching, by augmenting paths.
bool canBeDealt(Digits digits, std::span<const Digits> options)
{
    std::array<std::optional<int>, maxSize + 1> holder;
    const auto seat = [&](const auto& self, int cell, Digits& untried) -> bool {
        while (options[cell].intersects(untried)) {
            const Digit digit = (options[cell] & untried).first();
            untried.remove(digit);
            if (!holder[digit] || self(self, *holder[digit], untried)) {
                holder[digit] = cell;
                return true;
            }
        }
        return false;
    };
    for (int cell = 0; cell < std::ssize(options); ++cell) {
        if (Digits untried = digits; !seat(seat, cell, untried))
            return false;
    }
    return true;
}

} // namespace

std::vector<Digits> openCombinations(const Puzzle& puzzle, const Grid& values, const Cage& cage,
                                     int limit)
{
    std::vector<Digits> options;
    Digits pool;
    Digits held;
    int rest = cage.sum;
    for (const Cell cell : cage.cells) {
        if (values[cell] == noDigit) {
            pool |= options.emplace_back(legalDigits(puzzle, values, cell));
        } else if (held.has(values[cell])) {
            return {};
        } else {
            held.add(values[cell]);
            rest -= values[cell];
        }
    }
    std::vector<Digits> found;
    forEachCombination(pool, static_cast<int>(options.size()), rest, [&](Digits digits) {
        if (canBeDealt(digits, options))
            found.push_back(digits | held);
        return std::ssize(found) < limit;
    });
    return found;
}

std::optional<int> knownSum(const Shape& shape, const Grid& values, const CellSet& cells)
{
    int sum = 0;
    CellSet rest = cells;
    for (const Cage& cage : shape.cages()) {
        const auto isEmpty = [&](Cell cell) { return values[cell] == noDigit; };
        if (cage.sum != 0 && cells.hasAll(CellSet(cage.cells))
            && std::ranges::any_of(cage.cells, isEmpty)) {
            sum += cage.sum;
            rest -= CellSet(cage.cells);
        }
    }
    for (const Cell cell : rest) {
        if (values[cell] == noDigit)
            return std::nullopt;
        sum += values[cell];
    }
    return sum;
}

} // namespace nonet
