#include "core/solve/general/network.h"

#include "core/model/constraints/sum.h"
#include "core/solve/general/implied_sums.h"

#include <algorithm>
#include <map>

namespace nonet {
namespace {

bool forcesEqual(const Relation& relation, Digits digits)
{
    return std::all_of(digits.begin(), digits.end(), [&](Digit digit) {
        return Digits::only(digit).hasAll(relation.partners[0][digit]);
    });
}

bool forcesDifferent(const Relation& relation, Digits digits)
{
    return std::none_of(digits.begin(), digits.end(),
                        [&](Digit digit) { return relation.partners[0][digit].has(digit); });
}

} // namespace

Network::Network(const Shape& shape, Depth depth) : shape_(shape), depth_(depth)
{
    if (depth == Depth::Implied)
        addImpliedPeers();
    houses_.reserve(shape.houseCount());
    houseCells_.reserve(shape.houseCount() * shape.size());
    others_.reserve(shape.constraints().size());
    for (const House& house : shape.houses())
        addHouse(house.cells);

    for (const Constraint& constraint : shape.constraints()) {
        if (const auto* distinct = std::get_if<Distinct>(&constraint.form)) {
            if (std::ssize(constraint.cells) == shape.size())
                addHouse(constraint.cells);
            else if (!distinct->sets.empty())
                others_.push_back(&constraint);
        } else if (depth == Depth::Implied && std::holds_alternative<Sum>(constraint.form)) {
            regrouped_.push_back(sumOf(sidesOf(constraint), peers_));
        } else if (!std::holds_alternative<Pair>(constraint.form)) {
            others_.push_back(&constraint);
        }
    }
    if (depth == Depth::Implied)
        impliedSums_ = nonet::impliedSums(shape, houses_, peers_);
    for (const std::vector<Constraint>* sums : {&regrouped_, &impliedSums_}) {
        for (const Constraint& sum : *sums)
            others_.push_back(&sum);
    }

    linkArcs();
    housesOfCell_ = Lists<int>(shape.cellCount(), [&](auto add) {
        for (int house = 0; house < std::ssize(houses_); ++house) {
            for (const Cell cell : cellsOf(house))
                add(indexOf(cell), house);
        }
    });
    othersOfCell_ = Lists<int>(shape.cellCount(), [&](auto add) {
        for (int index = 0; index < std::ssize(others_); ++index) {
            for (const Cell cell : others_[index]->cells)
                add(indexOf(cell), index);
        }
    });
}

void Network::addHouse(std::span<const Cell> cells)
{
    houses_.emplace_back(cells);
    houseCells_.insert(houseCells_.end(), cells.begin(), cells.end());
}

/// Cells that a Pair keeps apart are peers, and cells that it makes equal share theirs.
void Network::addImpliedPeers()
{
    peers_ = CellMap<CellSet>(shape_.cellCount());
    for (const Cell cell : shape_.cells())
        peers_[cell] = shape_.peers(cell);
    const auto join = [&](Cell one, Cell other) {
        if (one != other) {
            peers_[one].add(other);
            peers_[other].add(one);
        }
    };
    std::vector<std::pair<Cell, Cell>> equal;
    for (const Constraint& constraint : shape_.constraints()) {
        const auto* pair = std::get_if<Pair>(&constraint.form);
        if (pair && forcesDifferent(*pair->relation, shape_.digits()))
            join(constraint.cells[0], constraint.cells[1]);
        else if (pair && forcesEqual(*pair->relation, shape_.digits()))
            equal.emplace_back(constraint.cells[0], constraint.cells[1]);
    }
    for (const auto& [one, other] : equal) {
        for (const Cell peer : peers_[one] | peers_[other]) {
            join(one, peer);
            join(other, peer);
        }
    }
}

void Network::linkArcs()
{
    std::map<std::pair<const Relation*, int>, int> tables;
    arcs_ = Lists<Arc>(shape_.cellCount(), [&](auto add) {
        for (const Constraint& constraint : shape_.constraints()) {
            const auto* pair = std::get_if<Pair>(&constraint.form);
            for (int side = 0; pair && side < 2; ++side) {
                const auto [table, isNew] = tables.try_emplace({pair->relation.get(), side});
                if (isNew)
                    table->second = addTable(*pair->relation, side);
                const Cell cell = constraint.cells[side];
                const Cell other = constraint.cells[1 - side];
                add(indexOf(cell), Arc{other, peers(cell).has(other), table->second});
            }
        }
    });
}

int Network::addTable(const Relation& relation, int side)
{
    const auto start = static_cast<int>(partners_.size());
    for (int below = 0; below < shape_.size(); below += std::countr_zero(chunkSets)) {
        const std::size_t chunk = partners_.size();
        partners_.resize(chunk + chunkSets);
        for (std::uint32_t set = 1; set < chunkSets; ++set) {
            const int lowest = below + std::countr_zero(set) + 1;
            partners_[chunk + set] = partners_[chunk + (set & (set - 1))]
                | (lowest <= maxSize ? relation.partners[side][lowest] : Digits());
        }
    }
    return start;
}

} // namespace nonet
