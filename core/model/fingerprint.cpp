#include "core/model/fingerprint.h"

#include <cmath>

namespace nonet {
namespace {

struct PlaceOfFigure {
    Spot operator()(const art::Line& line) const { return startOf(line.points); }
    Spot operator()(const art::Patch& patch) const { return startOf(startOf(patch.rings)); }
    Spot operator()(const art::Tile& tile) const { return tile.centre; }
    Spot operator()(const art::Text& text) const { return text.spot; }
    Spot operator()(const art::Cage& cage) const
    {
        const Location first = startOf(cage.cells);
        return {1. * first.column, 1. * first.row};
    }

    template <class Item>
    static Item startOf(const std::vector<Item>& items)
    {
        return items.empty() ? Item() : items.front();
    }
};

} // namespace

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
    if (const AsDrawn* drawn = puzzle.shape->asDrawn()) {
        std::ranges::for_each(drawn->answer, add);
        for (const art::Element& element : drawn->artwork) {
            const Spot place = std::visit(PlaceOfFigure(), element.figure);
            add(element.figure.index());
            add(std::lround(64 * place.x));
            add(std::lround(64 * place.y));
        }
    }
    return hash;
}

} // namespace nonet
