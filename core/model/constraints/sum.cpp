#include "core/model/constraints/sum.h"

#include <algorithm>

namespace nonet {
namespace {

/// A cell that stands twice counts double.
std::vector<Term> mergedTerms(const std::vector<Term>& terms)
{
    std::vector<Term> merged;
    merged.reserve(terms.size());
    for (const Term term : terms) {
        const auto same = std::ranges::find(merged, term.cell, &Term::cell);
        if (same == merged.end())
            merged.push_back(term);
        else
            same->weight += term.weight;
    }
    return merged;
}

/// Peers of each other among the open cells, taken greedily after `seed`.
CellSet cliqueFrom(Cell seed, const CellSet& open, const CellMap<CellSet>& peers)
{
    CellSet clique{seed};
    for (CellSet fitting = open & peers[seed]; !fitting.empty();) {
        Cell best{};
        int mostPeers = -1;
        for (const Cell cell : fitting) {
            if (const int count = (fitting & peers[cell]).count(); count > mostPeers) {
                best = cell;
                mostPeers = count;
            }
        }
        clique.add(best);
        fitting &= peers[best];
    }
    return clique;
}

CellSet largeClique(const CellSet& open, const CellMap<CellSet>& peers)
{
    const auto seesAll = [&](Cell cell) { return (open - peers[cell]) == CellSet{cell}; };
    if (std::all_of(open.begin(), open.end(), seesAll))
        return open;
    // Enough for any sum that is worth the trouble.
    int seedsLeft = 12;
    CellSet largest;
    for (auto seed = open.begin(); seed != open.end() && seedsLeft-- > 0; ++seed) {
        if (const CellSet clique = cliqueFrom(*seed, open, peers); clique.count() > largest.count())
            largest = clique;
    }
    return largest;
}

} // namespace

Total::Total(std::span<const Cell> cells, int number) : constant(number)
{
    terms.reserve(cells.size());
    for (const Cell cell : cells)
        terms.push_back({cell});
}

Constraint sumOf(std::span<const Total> sides, const CellMap<CellSet>& peers)
{
    std::vector<Cell> cells;
    Sum sum;
    sum.sides.reserve(sides.size());
    for (const Total& side : sides) {
        const auto firstRun = static_cast<int>(sum.runs.size());
        cells.reserve(cells.size() + side.terms.size());
        for (std::vector<Term> rest = mergedTerms(side.terms); !rest.empty();) {
            const int weight = rest.front().weight;
            CellSet alike;
            for (const Term term : rest) {
                if (term.weight == weight)
                    alike.add(term.cell);
            }
            const CellSet run = largeClique(alike, peers);
            const auto begin = static_cast<int>(cells.size());
            std::copy(run.begin(), run.end(), std::back_inserter(cells));
            sum.runs.push_back({begin, static_cast<int>(cells.size()), weight});
            std::erase_if(rest, [&](Term term) { return run.has(term.cell); });
        }
        sum.sides.push_back({side.constant, firstRun, static_cast<int>(sum.runs.size())});
    }
    return {.cells = std::move(cells), .form = std::move(sum)};
}

std::vector<Total> sidesOf(const Constraint& sum)
{
    const auto& [runs, sides] = std::get<Sum>(sum.form);
    std::vector<Total> totals;
    for (const Sum::Side& side : sides) {
        Total& total = totals.emplace_back(side.constant);
        for (int run = side.firstRun; run < side.endRun; ++run) {
            for (int i = runs[run].begin; i < runs[run].end; ++i)
                total.terms.push_back({sum.cells[i], runs[run].weight});
        }
    }
    return totals;
}

std::optional<int> onlyTotalOf(const Relation& relation, Digits digits)
{
    std::optional<int> total;
    for (const Digit first : digits) {
        for (const Digit second : relation.partners[0][first]) {
            if (total.value_or(first + second) != first + second)
                return std::nullopt;
            total = first + second;
        }
    }
    return total;
}

} // namespace nonet
