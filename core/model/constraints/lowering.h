#pragma once

#include "core/model/constraints/automaton.h"
#include "core/model/constraints/sum.h"

namespace nonet {

struct Clue;

/// What a rule states its clues to. No constraint may have more than maxClueCells cells.
class Lowering {
public:
    explicit Lowering(Digits digits) : digits_(digits) {}

    void allow(Cell cell, Digits digits);
    /// With `sets`, the cells also hold exactly the digits of one of them.
    void distinct(std::vector<Cell> cells, std::vector<Digits> sets = {});
    /// The same relation is kept once, however often it is asked for.
    Pair relation(const std::function<bool(int first, int second)>& holds);
    void relate(Cell first, Cell second, const Pair& pair);
    void sum(std::span<const Cell> cells, int total);
    void equal(std::vector<Total> sides);
    void read(std::vector<Cell> cells, const Reader& reader);
    /// The same for a clue whose reader goes by nothing but its numbers and the board's size.
    /// Dealing lowers such clues over and over, so each thread keeps their automata.
    void readByNumbers(const Clue& clue, const Reader& reader);

private:
    friend class Shape;

    bool isOverspent() const { return work_ < 0; }
    /// Sums wait for this, since their runs depend on the peers that all the clues make.
    std::vector<Constraint> finish(CellMap<CellSet>& peers) &&;
    void add(Constraint constraint);

    Digits digits_;
    int clue_ = 0;
    /// Bounds the time and the memory that any list of clues can take: a few tenths of a second.
    std::int64_t work_ = 4'000'000;
    std::vector<Constraint> constraints_;
    std::vector<Pair> relations_;
    std::vector<std::pair<std::size_t, std::vector<Total>>> sums_;
};

} // namespace nonet
