#pragma once

#include "core/solve/clauses/formula.h"

#include <map>

namespace nonet {

/// A puzzle as clauses, with a variable for each candidate that propagation leaves open. Sums and
/// automata become decision diagrams. CaDiCaL solves the formula.
class Encoding {
public:
    Encoding(const Shape& shape, CellMap<Digits> options, Search& search);

    void addHouse(std::span<const Cell> cells);
    /// The constraint must outlive the encoding.
    void add(const Constraint& constraint);
    void addOrder(Digits ordered);
    void excludeSearched(const SearchPath& path);

    /// Never the same one twice.
    std::optional<Grid> nextSolution();

private:
    /// For each of a step's choices, from 1, the literal that says it is taken.
    using Choices = std::array<Literal, maxSize + 1>;

    void add(std::span<const Cell> cells, const Allowed& allowed);
    void add(std::span<const Cell> cells, const Distinct& distinct);
    void add(std::span<const Cell> cells, const Pair& pair);
    void add(std::span<const Cell> cells, const Automaton& automaton);
    bool add(std::span<const Cell> cells, const Sum& sum);

    void requireWay(const Automaton& automaton, std::span<const Choices> steps);
    void requireOne(std::span<const Literal> literals);
    void forbid(const Grid& grid, std::span<const Cell> cells);
    Literal literalOf(Candidate candidate) const
    {
        return literals_[candidate.cell][candidate.digit];
    }
    std::vector<Literal> placesOf(Digit digit, std::span<const Cell> cells) const;
    /// For cells that all differ: whether each digit is among them.
    const Choices& usesOf(std::span<const Cell> cells);

    const Shape& shape_;
    Formula formula_;
    CellMap<Digits> options_;
    CellMap<Choices> literals_;
    std::map<std::vector<Cell>, Choices> uses_;
    /// Bounds the size of the formula. Sums past it are only checked against each model.
    std::int64_t workForSums_ = 40'000'000;
    std::vector<const Constraint*> unencoded_;
};

} // namespace nonet
