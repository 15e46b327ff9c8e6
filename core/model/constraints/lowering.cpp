#include "core/model/constraints/lowering.h"

#include "core/model/clue.h"

#include <algorithm>
#include <map>

namespace nonet {

void Lowering::allow(Cell cell, Digits digits) { add({.cells = {cell}, .form = Allowed{digits}}); }

void Lowering::distinct(std::vector<Cell> cells, std::vector<Digits> sets)
{
    work_ -= std::ssize(sets);
    if (cells.size() > 1)
        add({.cells = std::move(cells), .form = Distinct{std::move(sets)}});
}

Pair Lowering::relation(const std::function<bool(int first, int second)>& holds)
{
    work_ -= digits_.count() * digits_.count() / 8;
    Relation relation;
    for (const Digit first : digits_) {
        for (const Digit second : digits_) {
            if (holds(first, second)) {
                relation.partners[0][first].add(second);
                relation.partners[1][second].add(first);
            }
        }
    }
    const auto known = std::ranges::find_if(
        relations_, [&](const Pair& pair) { return *pair.relation == relation; });
    if (known != relations_.end())
        return *known;
    return relations_.emplace_back(Pair{std::make_shared<const Relation>(relation)});
}

void Lowering::relate(Cell first, Cell second, const Pair& pair)
{
    if (first != second) {
        add({.cells = {first, second}, .form = pair});
        return;
    }
    Digits ownPartners;
    for (const Digit digit : digits_)
        ownPartners |= pair.relation->partners[0][digit] & Digits::only(digit);
    if (ownPartners != digits_)
        allow(first, ownPartners);
}

void Lowering::sum(std::span<const Cell> cells, int total)
{
    std::vector<Total> sides(2);
    sides[0] = Total(cells);
    sides[1] = Total(total);
    equal(std::move(sides));
}

void Lowering::equal(std::vector<Total> sides)
{
    if (sides.size() < 2)
        return;
    for (const Total& side : sides)
        work_ -= std::ssize(side.terms) * std::ssize(side.terms);
    sums_.emplace_back(constraints_.size(), std::move(sides));
    add({.form = Sum{}});
}

void Lowering::readByNumbers(const Clue& clue, const Reader& reader)
{
    struct Made {
        Automaton automaton;
        std::int64_t work = 0;
    };
    // Those of larger boards take too much memory, and are never dealt.
    constexpr int largestKept = 9;
    constexpr std::size_t mostKept = 128;
    if (digits_.count() > largestKept) {
        read(clue.cells, reader);
        return;
    }
    thread_local std::map<std::tuple<const ClueKind*, std::vector<int>, std::size_t, int>, Made>
        kept;
    const std::tuple key(clue.kind, clue.numbers, clue.cells.size(), digits_.count());
    auto made = kept.find(key);
    if (made == kept.end()) {
        const std::int64_t before = work_;
        Automaton automaton =
            automatonOf(static_cast<int>(clue.cells.size()), digits_, reader, work_);
        if (isOverspent())
            return;
        if (kept.size() == mostKept)
            kept.clear();
        made = kept.emplace(key, Made{std::move(automaton), before - work_}).first;
    } else {
        // Which clues are too many must not depend on what the thread has seen.
        work_ -= made->second.work;
    }
    add({.cells = clue.cells, .form = made->second.automaton});
}

void Lowering::read(std::vector<Cell> cells, const Reader& reader)
{
    Automaton automaton = automatonOf(static_cast<int>(cells.size()), digits_, reader, work_);
    add({.cells = std::move(cells), .form = std::move(automaton)});
}

void Lowering::add(Constraint constraint)
{
    constexpr int workOfConstraint = 100;
    work_ -= workOfConstraint;
    constraint.clue = clue_;
    constraints_.push_back(std::move(constraint));
}

std::vector<Constraint> Lowering::finish(CellMap<CellSet>& peers) &&
{
    for (const Constraint& constraint : constraints_) {
        if (!std::holds_alternative<Distinct>(constraint.form))
            continue;
        const CellSet members(constraint.cells);
        for (const Cell cell : constraint.cells) {
            peers[cell] |= members;
            peers[cell].remove(cell);
        }
    }
    for (const auto& [index, sides] : sums_) {
        Constraint sum = sumOf(sides, peers);
        sum.clue = constraints_[index].clue;
        constraints_[index] = std::move(sum);
    }
    return std::move(constraints_);
}

} // namespace nonet
