#include "core/setting/press.h"

namespace nonet {
namespace {

using Holders = std::array<std::optional<Cell>, maxSize + 1>;

/// Gives the cell a digit of its own, moving other cells on to theirs.
bool seat(Cell cell, const CellMap<Digits>& options, Holders& holders, Digits& asked)
{
    for (const Digit digit : options[cell]) {
        if (asked.has(digit))
            continue;
        asked.add(digit);
        if (!holders[digit] || seat(*holders[digit], options, holders, asked)) {
            holders[digit] = cell;
            return true;
        }
    }
    return false;
}

} // namespace

Press::Press(const Puzzle& puzzle, std::span<const Constraint> sums)
    : shape_(puzzle.shape.get()), sums_(sums), options_(shape_->cellCount())
{
    for (const Cell cell : shape_->cells())
        options_[cell] = puzzle.allowedIn(cell);
}

Narrowing Press::apply(Pinch& pinch)
{
    using enum Pinch::Reason;
    switch (pinch.reason) {
    case Given:
        if (keep(pinch.cell, Digits::only(pinch.digit)) == Narrowing::Broken)
            return Narrowing::Broken;
        return std::max(Narrowing::Narrowed, confine(pinch, {&pinch.cell, 1}));
    case Single:
        if (!options_[pinch.cell].isSingle())
            return options_[pinch.cell].empty() ? keep(pinch.cell, {}) : Narrowing::Unchanged;
        pinch.digit = options_[pinch.cell].first();
        return confine(pinch, {&pinch.cell, 1});
    case HouseNeeds:
        return confine(pinch, shape_->house(pinch.source).cells);
    case ClueNeeds:
        return need(pinch, shape_->constraints()[pinch.source]);
    case ClueLimits:
        return limit(pinch, shape_->constraints()[pinch.source]);
    case SumLimits:
        return limit(pinch, sums_[pinch.source]);
    case Crowd:
        break;
    }
    return crowd(pinch);
}

Narrowing Press::keep(Cell cell, Digits kept)
{
    const Digits before = std::exchange(options_[cell], options_[cell] & kept);
    if (options_[cell].empty()) {
        emptied_ = cell;
        return Narrowing::Broken;
    }
    return before == options_[cell] ? Narrowing::Unchanged : Narrowing::Narrowed;
}

Narrowing Press::confine(Pinch& pinch, std::span<const Cell> among)
{
    const Digit digit = pinch.digit;
    CellSet places;
    for (const Cell cell : among) {
        if (options_[cell].has(digit))
            places.add(cell);
    }
    pinch.cells = places.toVector();
    if (places.empty())
        return Narrowing::Broken;
    Narrowing result = Narrowing::Unchanged;
    if (pinch.cells.size() == 1)
        result = keep(places.first(), Digits::only(digit));
    CellSet onlookers = housematesOf(places.first());
    for (const Cell place : places)
        onlookers &= housematesOf(place);
    for (const Cell cell : onlookers)
        result = std::max(result, keep(cell, shape_->digits().without(digit)));
    return result;
}

Narrowing Press::limit(Pinch& pinch, const Constraint& constraint)
{
    std::vector<Digits> kept = optionsOf(constraint.cells);
    if (!narrow(constraint, kept))
        return Narrowing::Broken;
    if (kept.empty())
        return Narrowing::Unchanged;
    pinch.digits = kept[std::ranges::find(constraint.cells, pinch.cell) - constraint.cells.begin()];
    pinch.cells = {pinch.cell};
    pinch.lost = options_[pinch.cell] - pinch.digits;
    return keep(pinch.cell, pinch.digits);
}

Narrowing Press::need(Pinch& pinch, const Constraint& constraint)
{
    std::vector<Digits> kept = optionsOf(constraint.cells);
    std::vector<Need> needs;
    if (!narrow(constraint, kept, &needs))
        return Narrowing::Unchanged;
    const auto need =
        std::ranges::find_if(needs, [&](const Need& each) { return each.digits.has(pinch.digit); });
    if (need == needs.end())
        return Narrowing::Unchanged;
    return confine(pinch,
                   std::span(constraint.cells).subspan(need->begin, need->end - need->begin));
}

Narrowing Press::crowd(Pinch& pinch) const
{
    Holders holders;
    for (const Cell cell : shape_->house(pinch.source).cells) {
        Digits asked;
        // A crowd of most of the house is better told by the digits that have no room.
        if (seat(cell, options_, holders, asked) || 2 * asked.count() > shape_->size())
            continue;
        CellSet cells{cell};
        for (const Digit digit : asked)
            cells.add(*holders[digit]);
        pinch.cells = cells.toVector();
        pinch.digits = asked;
        return Narrowing::Broken;
    }
    return Narrowing::Unchanged;
}

std::vector<Digits> Press::optionsOf(std::span<const Cell> cells) const
{
    std::vector<Digits> options(cells.size());
    std::ranges::transform(cells, options.begin(), [&](Cell cell) { return options_[cell]; });
    return options;
}

CellSet Press::housematesOf(Cell cell) const
{
    CellSet cells;
    for (const HouseId house : shape_->housesOf(cell))
        cells |= shape_->house(house).set;
    cells.remove(cell);
    return cells;
}

} // namespace nonet
