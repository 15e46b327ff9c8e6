#pragma once

#include "core/model/shape.h"

namespace nonet {

/// A shape's houses and constraints, arranged for a search.
class Network {
public:
    enum class Depth : std::uint8_t {
        /// As the shape states them, which costs next to nothing to set up.
        Stated,
        /// With what follows from them together: more peers, and more sums.
        Implied,
    };

    /// One end of a Pair, as seen from the other.
    struct Arc {
        Cell other{};
        /// Whether the two differ, so that a digit they need leaves their common peers.
        bool differs = false;
        /// An index into the tables of partners.
        int table = 0;
    };

    Network(const Shape& shape, Depth depth);
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;

    const Shape& shape() const { return shape_; }
    Depth depth() const { return depth_; }
    const CellSet& peers(Cell cell) const
    {
        return peers_.empty() ? shape_.peers(cell) : peers_[cell];
    }

    /// The shape's houses, and after them any Distinct that is as large.
    std::span<const CellSet> houses() const { return houses_; }
    std::span<const Cell> cellsOf(int house) const
    {
        return std::span(houseCells_).subspan(house * shape_.size(), shape_.size());
    }
    std::span<const int> housesOf(Cell cell) const { return housesOfCell_[indexOf(cell)]; }

    std::span<const Arc> arcsOf(Cell cell) const { return arcs_[indexOf(cell)]; }
    /// What the arc's other cell may hold, if this one has one of the options.
    Digits partners(const Arc& arc, Digits options) const
    {
        const Digits* table = &partners_[arc.table];
        Digits found = table[options.bits() % chunkSets];
        for (std::uint32_t rest = options.bits() / chunkSets; rest != 0; rest /= chunkSets)
            found |= (table += chunkSets)[rest % chunkSets];
        return found;
    }

    /// The constraints that peers, houses and arcs do not stand for, ending with the implied sums.
    std::span<const Constraint* const> others() const { return others_; }
    std::span<const int> othersOf(Cell cell) const { return othersOfCell_[indexOf(cell)]; }
    std::span<const Constraint> impliedSums() const { return impliedSums_; }

private:
    static constexpr std::uint32_t chunkSets = 512;

    void addImpliedPeers();
    void addHouse(std::span<const Cell> cells);
    void linkArcs();
    int addTable(const Relation& relation, int side);

    const Shape& shape_;
    Depth depth_;
    CellMap<CellSet> peers_;
    std::vector<CellSet> houses_;
    std::vector<Cell> houseCells_;
    Lists<int> housesOfCell_;
    Lists<Arc> arcs_;
    /// For each relation and side, the partners of every set of nine digits at a time.
    std::vector<Digits> partners_;
    /// The stated sums, with their runs cut by the implied peers.
    std::vector<Constraint> regrouped_;
    std::vector<Constraint> impliedSums_;
    std::vector<const Constraint*> others_;
    Lists<int> othersOfCell_;
};

} // namespace nonet
