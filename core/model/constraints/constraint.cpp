#include "core/model/constraints/constraint.h"

#include "core/model/constraints/narrowing.h"

namespace nonet {
namespace {

bool narrowForm(const Allowed& allowed, std::span<Digits> options, std::vector<Need>*)
{
    options[0] &= allowed.digits;
    return !options[0].empty();
}

bool narrowForm(const Pair& pair, std::span<Digits> options, std::vector<Need>*)
{
    options[1] &= pair.relation->partnersOf(0, options[0]);
    options[0] &= pair.relation->partnersOf(1, options[1]);
    return !options[0].empty();
}

bool narrowForm(const Distinct& distinct, std::span<Digits> options, std::vector<Need>* needs)
{
    const auto count = static_cast<int>(options.size());
    Digits pool;
    Digits taken;
    for (const Digits digits : options) {
        if (digits.isSingle() && taken.intersects(digits))
            return false;
        taken |= digits.isSingle() ? digits : Digits();
        pool |= digits;
    }
    for (Digits& digits : options) {
        digits -= digits.isSingle() ? Digits() : taken;
        if (digits.empty())
            return false;
    }
    if (pool.count() < count)
        return false;

    Digits needed = pool.count() == count ? pool : Digits();
    if (!distinct.sets.empty()) {
        SetSupport support(options);
        for (const Digits set : distinct.sets) {
            if (pool.hasAll(set) && set.hasAll(taken))
                support.offer(set);
        }
        if (!support.apply())
            return false;
        needed = support.common();
    }
    if (needs && !taken.hasAll(needed))
        needs->push_back({0, count, needed - taken});
    return true;
}

} // namespace

bool narrow(const Constraint& constraint, std::span<Digits> options, std::vector<Need>* needs)
{
    return std::visit([&](const auto& form) { return narrowForm(form, options, needs); },
                      constraint.form);
}

Narrowing narrowOnBoard(const Constraint& constraint, CellMap<Digits>& options)
{
    const std::vector<Cell>& cells = constraint.cells;
    std::array<Digits, maxClueCells> kept;
    std::ranges::transform(cells, kept.begin(), [&](Cell cell) { return options[cell]; });
    const std::span used = std::span(kept).first(cells.size());
    if (std::ranges::any_of(used, &Digits::empty) || !narrow(constraint, used))
        return Narrowing::Broken;
    Narrowing result = Narrowing::Unchanged;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!kept[i].hasAll(options[cells[i]]))
            result = Narrowing::Narrowed;
        options[cells[i]] &= kept[i];
        if (options[cells[i]].empty())
            return Narrowing::Broken;
    }
    return result;
}

} // namespace nonet
