#pragma once

#include "core/solve/search.h"

#include <memory>

namespace nonet {

/// A variable's number, negative for its negation.
using Literal = int;

/// Clauses in CaDiCaL, which obeys the search's stop token.
///
/// CaDiCaL cannot be stopped while it tidies or frees its clauses, and for those of a 25x25 killer
/// that takes over 100 ms. So a large formula is solved and freed on a thread of its own, which a
/// stopped search does not wait for.
class Formula {
public:
    static constexpr Literal truth = 1;
    static constexpr int mostClausesInPlace = 200'000;

    explicit Formula(Search& search);
    ~Formula();
    Formula(const Formula&) = delete;
    Formula& operator=(const Formula&) = delete;

    Literal newVariable() { return ++lastVariable_; }
    void require(std::span<const Literal> anyOf);
    void require(std::initializer_list<Literal> anyOf) { require(std::span(anyOf)); }
    void requireIf(Literal condition, std::span<const Literal> anyOf);
    /// Some of the one list is true exactly if some of the other is.
    void requireBothOrNeither(std::span<const Literal> one, std::span<const Literal> other);
    void requireAtMostOne(std::span<const Literal> literals);

    /// False if there is no model, or the search was stopped. Add nothing after that.
    bool findModel();
    bool holds(Literal literal);

private:
    class Engine;

    bool isLarge() const { return clauseCount_ > mostClausesInPlace; }

    Search& search_;
    std::shared_ptr<Engine> engine_;
    std::int64_t clauseCount_ = 0;
    Literal lastVariable_ = truth;
};

} // namespace nonet
