#include "core/solve/clauses/formula.h"

namespace nonet {

Formula::Formula(Search& search) : search_(search)
{
    solver_.set("quiet", 1);
    // Eliminating variables costs more than it saves on these formulas.
    solver_.set("elim", 0);
    // From version 3 it would add variables of its own, and abort at ours. Older ones ignore this.
    solver_.set("factor", 0);
    solver_.connect_terminator(this);
    solver_.add(truth);
    solver_.add(0);
}

void Formula::require(std::span<const Literal> anyOf) { requireIf(truth, anyOf); }

void Formula::requireIf(Literal condition, std::span<const Literal> anyOf)
{
    if (condition != truth)
        solver_.add(-condition);
    for (const Literal literal : anyOf)
        solver_.add(literal);
    solver_.add(0);
}

void Formula::requireBothOrNeither(std::span<const Literal> one, std::span<const Literal> other)
{
    // Between long lists, a new variable saves clauses that grow with the square.
    if (std::min(one.size(), other.size()) > 2) {
        const std::array between{newVariable()};
        requireBothOrNeither(one, between);
        requireBothOrNeither(between, other);
        return;
    }
    for (const Literal literal : one)
        requireIf(literal, other);
    for (const Literal literal : other)
        requireIf(literal, one);
}

void Formula::requireAtMostOne(std::span<const Literal> literals)
{
    // A clause for each pair propagates best, but grows with the square. A long list is cut in two,
    // and a new variable says which half may hold the true literal.
    constexpr std::size_t mostInPairs = 10;
    if (literals.size() > mostInPairs) {
        const Literal inFirstHalf = newVariable();
        const auto middle = literals.begin() + std::ssize(literals) / 2;
        std::vector<Literal> first(literals.begin(), middle);
        std::vector<Literal> second(middle, literals.end());
        first.push_back(-inFirstHalf);
        second.push_back(inFirstHalf);
        requireAtMostOne(first);
        requireAtMostOne(second);
        return;
    }
    for (std::size_t i = 0; i < literals.size(); ++i) {
        for (const Literal other : literals.first(i))
            require({-literals[i], -other});
    }
}

bool Formula::findModel()
{
    constexpr int satisfiable = 10;
    return !search_.shouldStop() && solver_.solve() == satisfiable;
}

} // namespace nonet
