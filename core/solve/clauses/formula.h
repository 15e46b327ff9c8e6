#pragma once

#include "core/solve/search.h"

#include <cadical.hpp>

namespace nonet {

/// A variable's number, negative for its negation.
using Literal = int;

/// Clauses in CaDiCaL, which obeys the search's stop token.
class Formula : private CaDiCaL::Terminator {
public:
    static constexpr Literal truth = 1;

    explicit Formula(Search& search);

    Literal newVariable() { return ++lastVariable_; }
    void require(std::span<const Literal> anyOf);
    void require(std::initializer_list<Literal> anyOf) { require(std::span(anyOf)); }
    void requireIf(Literal condition, std::span<const Literal> anyOf);
    /// Some of the one list is true exactly if some of the other is.
    void requireBothOrNeither(std::span<const Literal> one, std::span<const Literal> other);
    void requireAtMostOne(std::span<const Literal> literals);

    /// False if there is no model, or the search was stopped.
    bool findModel();
    bool holds(Literal literal) { return solver_.val(literal) > 0; }

private:
    /// CaDiCaL asks after about as much work as so many guesses are.
    static constexpr int workBetweenCalls = 24;

    bool terminate() override { return search_.shouldStop(workBetweenCalls); }

    Search& search_;
    CaDiCaL::Solver solver_;
    Literal lastVariable_ = truth;
};

} // namespace nonet
