#include "core/reasoning/sums/combination_lists.h"

#include "core/model/cage.h"
#include "core/model/cage_totals.h"
#include "core/model/constraints/sum.h"
#include "core/reasoning/sums/combination_finder.h"

#include <functional>
#include <numeric>

namespace nonet {
namespace {

using Place = CombinationFinder::Place;

/// Makes the lists of one clue.
class Lister {
public:
    Lister(const Puzzle& puzzle, const Grid& values, int clue)
        : puzzle_(puzzle), shape_(*puzzle.shape), values_(values), index_(clue),
          clue_(shape_.clues()[clue])
    {}

    std::vector<CombinationList> cage() const
    {
        if (clue_.numbers.empty() || clue_.numbers[0] == 0)
            return {};
        CombinationFinder found(shape_, mostCombinationsListed);
        for (const Digits digits : openCombinations(
                 puzzle_, values_, {clue_.numbers[0], clue_.cells}, mostCombinationsListed + 1))
            found.add({digits.begin(), digits.end()});
        return {listOf(clue_.cells, found)};
    }

    std::vector<CombinationList> sandwich() const
    {
        const auto highest = static_cast<Digit>(shape_.size());
        const std::vector<Place> line = placesFor(clue_.cells);
        CombinationFinder found(shape_, mostCombinationsListed);
        for (auto first = line.begin(); first != line.end(); ++first) {
            for (auto last = first + 1; last != line.end(); ++last) {
                if (!(first->options.has(1) && last->options.has(highest))
                    && !(first->options.has(highest) && last->options.has(1)))
                    continue;
                std::vector<Place> filling(first + 1, last);
                for (Place& each : filling)
                    each.options -= Digits{1, highest};
                found.search(filling, clue_.numbers[0]);
            }
        }
        return clue_.numbers[0] == 0 ? std::vector<CombinationList>()
                                     : std::vector{listOf(clue_.cells, found)};
    }

    std::vector<CombinationList> xSum() const
    {
        const std::vector<Place> line = placesFor(clue_.cells);
        CombinationFinder found(shape_, mostCombinationsListed);
        for (const Digit count : line.front().options) {
            std::vector<Place> counted(line.begin(), line.begin() + count);
            counted.front().options = {count};
            found.search(counted, clue_.numbers[0]);
        }
        return {listOf(clue_.cells, found)};
    }

    /// One for each side of a Sum that is several plain cells.
    std::vector<CombinationList> sides() const
    {
        std::vector<CombinationList> lists;
        for (const Constraint& constraint : shape_.constraints()) {
            if (constraint.clue != index_ || !std::holds_alternative<Sum>(constraint.form))
                continue;
            const std::vector<Total> all = sidesOf(constraint);
            const std::set<int> totals = totalsOfAll(all);
            for (const Total& side : all) {
                if (side.terms.size() < 2
                    || std::ranges::max(side.terms, {}, &Term::weight).weight > 1)
                    continue;
                std::vector<Cell> cells(side.terms.size());
                std::ranges::transform(side.terms, cells.begin(), &Term::cell);
                CombinationFinder found(shape_, mostCombinationsListed);
                for (const int total : totals)
                    found.search(placesFor(cells), total - side.constant);
                lists.push_back(listOf(cells, found));
                lists.back().totalsVary = totals.size() > 1;
            }
        }
        return lists;
    }

private:
    Digits optionsOf(Cell cell) const
    {
        return values_[cell] == noDigit ? legalDigits(puzzle_, values_, cell)
                                        : Digits::only(values_[cell]);
    }

    std::vector<Place> placesFor(std::span<const Cell> cells) const
    {
        std::vector<Place> places;
        for (const Cell cell : cells)
            places.push_back({cell, optionsOf(cell)});
        return places;
    }

    std::set<int> totalsOf(const Total& side) const
    {
        std::set<int> totals{side.constant};
        for (const Term& term : side.terms) {
            std::set<int> next;
            for (const Digit digit : optionsOf(term.cell)) {
                for (const int total : totals)
                    next.insert(total + term.weight * digit);
            }
            totals = std::move(next);
        }
        return totals;
    }

    std::set<int> totalsOfAll(std::span<const Total> all) const
    {
        std::set<int> totals = totalsOf(all.front());
        for (const Total& side : all.subspan(1)) {
            const std::set<int> own = totalsOf(side);
            std::erase_if(totals, [&](int total) { return !own.contains(total); });
        }
        return totals;
    }

    CombinationList listOf(const std::vector<Cell>& cells, const CombinationFinder& found) const
    {
        CombinationList list{.clue = index_, .cells = cells, .isTooLong = found.areTooMany()};
        if (list.isTooLong)
            return list;
        for (const std::vector<Digit>& digits : found.all())
            list.combinations.push_back(SumCombination::of(cells, digits));
        std::ranges::stable_sort(list.combinations, {}, [](const SumCombination& each) {
            return std::accumulate(each.digits.begin(), each.digits.end(), 0);
        });
        return list;
    }

    const Puzzle& puzzle_;
    const Shape& shape_;
    const Grid& values_;
    int index_;
    const Clue& clue_;
};

using Listing = std::vector<CombinationList> (Lister::*)() const;

/// The rules whose sums are not lowered to a Sum have a row here.
Listing listingFor(const Clue& clue)
{
    static const std::array<std::pair<std::string_view, Listing>, 3> rows{
        {{cageKind.id, &Lister::cage}, {"sandwich", &Lister::sandwich}, {"x-sum", &Lister::xSum}}};
    const auto* row =
        std::ranges::find(rows, clue.kind->id, &std::pair<std::string_view, Listing>::first);
    return row == rows.end() ? nullptr : row->second;
}

} // namespace

bool hasSums(const Shape& shape)
{
    return std::ranges::any_of(shape.clues(),
                               [](const Clue& clue) { return listingFor(clue) != nullptr; })
        || std::ranges::any_of(shape.constraints(), [](const Constraint& constraint) {
               return std::holds_alternative<Sum>(constraint.form);
           });
}

std::vector<CombinationList> combinationsOf(const Puzzle& puzzle, const Grid& values, int clue)
{
    const Listing own = listingFor(puzzle.shape->clues()[clue]);
    std::vector<CombinationList> lists =
        std::invoke(own ? own : &Lister::sides, Lister(puzzle, values, clue));
    std::erase_if(lists, [&](const CombinationList& list) {
        return std::ranges::none_of(list.cells, [&](Cell cell) { return values[cell] == noDigit; });
    });
    return lists;
}

std::vector<CombinationList> combinationsAround(const Puzzle& puzzle, const Grid& values,
                                                const CellSet& selected)
{
    std::vector<CombinationList> around;
    const std::span<const Clue> clues = puzzle.shape->clues();
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        if (!CellSet(clues[clue].cells).hasAll(selected))
            continue;
        std::vector<CombinationList> lists = combinationsOf(puzzle, values, clue);
        const auto liesApart = [&](const CombinationList& list) {
            return !CellSet(list.cells).intersects(selected);
        };
        // From an arrow's circle, it is the shaft that matters.
        if (!std::ranges::all_of(lists, liesApart))
            std::erase_if(lists, liesApart);
        std::ranges::move(lists, std::back_inserter(around));
    }
    return around;
}

} // namespace nonet
