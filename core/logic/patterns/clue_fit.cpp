#include "core/logic/patterns/clue_fit.h"

namespace nonet {
namespace {

/// False if a digit has no place.
bool settleNeed(const Need& need, std::span<Digits> options)
{
    const std::span places = options.subspan(need.begin, need.end - need.begin);
    for (const Digit digit : need.digits) {
        const auto allows = [&](Digits digits) { return digits.has(digit); };
        const auto first = std::ranges::find_if(places, allows);
        if (first == places.end())
            return false;
        if (std::none_of(first + 1, places.end(), allows))
            *first = Digits::only(digit);
    }
    return true;
}

} // namespace

bool needsFitting(const Constraint& constraint, const Shape& shape)
{
    return constraint.clue >= std::ssize(shape.cages())
        && (!constraint.onlyForbidsRepeats() || std::ssize(constraint.cells) == shape.size());
}

Narrowing fitOptions(const Constraint& constraint, CellMap<Digits>& options)
{
    const std::vector<Cell>& cells = constraint.cells;
    std::array<Digits, maxClueCells> room;
    const std::span kept = std::span(room).first(cells.size());
    std::ranges::transform(cells, kept.begin(), [&](Cell cell) { return options[cell]; });
    std::vector<Need> needs;
    if (std::ranges::any_of(kept, &Digits::empty) || !narrow(constraint, kept, &needs)
        || !std::ranges::all_of(needs, [&](const Need& need) { return settleNeed(need, kept); }))
        return Narrowing::Broken;

    bool changed = false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        Digits& digits = options[cells[i]];
        changed |= !kept[i].hasAll(digits);
        digits &= kept[i];
        if (digits.empty())
            return Narrowing::Broken;
    }
    return changed ? Narrowing::Narrowed : Narrowing::Unchanged;
}

} // namespace nonet
