#include "core/logic/across/equalities.h"

namespace nonet {

std::vector<Equality> equalitiesOf(const Shape& shape)
{
    std::vector<Equality> equalities;
    for (const Constraint& constraint : shape.constraints()) {
        if (const auto* pair = std::get_if<Pair>(&constraint.form)) {
            if (const std::optional<int> total = onlyTotalOf(*pair->relation, shape.digits()))
                equalities.push_back({constraint.clue, constraint.cells, Total(*total)});
        }
        const std::vector<Total> sides = std::holds_alternative<Sum>(constraint.form)
            ? sidesOf(constraint)
            : std::vector<Total>();
        for (const Total& side : sides) {
            Equality equality{constraint.clue};
            for (const Term& term : side.terms)
                equality.cells.push_back(term.cell);
            const auto isPlain = [](const Term& term) { return term.weight == 1; };
            if (side.terms.empty() || CellSet(equality.cells).count() < std::ssize(side.terms)
                || !std::ranges::all_of(side.terms, isPlain))
                continue;
            for (const Total& other : sides) {
                equality.worth = other;
                equality.worth.constant -= side.constant;
                if (&other != &side)
                    equalities.push_back(equality);
            }
        }
    }
    return equalities;
}

} // namespace nonet
