#include "core/logic/across/clash.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"

namespace nonet {

CellSet ClashFinder::changedIn(const BoardOptions& options) const
{
    CellSet changed;
    for (const Cell cell : position_.emptyCells()) {
        if (options[cell] != position_.candidates(cell))
            changed.add(cell);
    }
    return changed;
}

std::optional<Clash> ClashFinder::amongCells(const BoardOptions& options) const
{
    const Shape& shape = position_.shape();
    const CellSet changed = changedIn(options);
    for (const Cell cell : changed) {
        if (options[cell].empty())
            return Clash{Clash::Kind::EmptyCell, {cell}, position_.candidates(cell)};
    }
    std::optional<Clash> plainest;
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        std::optional<Clash> clash =
            shape.house(id).set.intersects(changed) ? within(id, options) : std::nullopt;
        if (clash
            && (!plainest
                || std::pair(clash->kind, clash->cells.size())
                    < std::pair(plainest->kind, plainest->cells.size())))
            plainest = std::move(clash);
    }
    return plainest;
}

std::optional<Clash> ClashFinder::within(HouseId house, const BoardOptions& options) const
{
    constexpr int mostDigitsTooFew = 3;
    const House& cells = position_.shape().house(house);
    Digits missing = position_.shape().digits();
    for (const Cell cell : cells.cells)
        missing -= options[cell];
    if (!missing.empty()) {
        return Clash{Clash::Kind::NoPlace,
                     (cells.set & position_.places(missing.first())).toVector(),
                     {missing.first()},
                     house};
    }
    // The digits that are too few are all that one of the cells has. That is not monotone: once the
    // cell loses one of them the clash goes unseen, so a further given can raise a puzzle's level.
    // To see every such crowd would move the puzzles of seeds.
    for (const Cell widest : cells.cells) {
        const Digits digits = options[widest];
        if (!hasAtMost(digits.bits(), mostDigitsTooFew))
            continue;
        const auto isWithin = [&](Cell cell) { return digits.hasAll(options[cell]); };
        if (std::ranges::count_if(cells.cells, isWithin) > digits.count()) {
            Clash clash{Clash::Kind::TooFewDigits, {}, digits, house};
            std::ranges::copy_if(cells.cells, std::back_inserter(clash.cells), isWithin);
            clash.cells.resize(digits.count() + 1);
            return clash;
        }
    }
    return std::nullopt;
}

std::optional<Clash> ClashFinder::amongParts(BoardOptions& options, std::optional<int> clue) const
{
    const Shape& shape = position_.shape();
    const CellSet changed = changedIn(options);
    for (int index = 0; index < std::ssize(parts_.all); ++index) {
        const CluePart& part = parts_.all[index];
        const bool isOwn =
            part.clue == clue && shape.clues()[part.clue].kind->anchor != Anchor::Nowhere;
        if (!isOwn && !part.isPiece && part.set.intersects(changed)
            && part.isQuickToCheck(position_) && !canBeKept(part, shape, options))
            return Clash{.kind = Clash::Kind::BrokenPart, .cells = part.cells, .part = index};
    }
    return std::nullopt;
}

void ClashFinder::relyOn(const Clash& clash, Step& step) const
{
    if (clash.kind == Clash::Kind::NoPlace)
        relyOnPlaces(step, position_.shape().house(clash.house), clash.digits.first(),
                     CellSet(clash.cells));
    else
        relyOnCells(step, position_, CellSet(clash.cells));
}

void suppose(Candidate candidate, const Shape& shape, BoardOptions& options)
{
    options[candidate.cell] = {candidate.digit};
    for (const Cell peer : shape.peerList(candidate.cell))
        options[peer].remove(candidate.digit);
}

} // namespace nonet
