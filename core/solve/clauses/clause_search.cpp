#include "core/solve/clauses/clause_search.h"

#include "core/solve/clauses/encoding.h"
#include "core/solve/general/backtracker.h"

namespace nonet {

void searchWithClauses(const Puzzle& puzzle, Digits ordered, const SearchPath& path, Search& search)
{
    const Shape& shape = *puzzle.shape;
    const Network network(shape, Network::Depth::Implied);
    std::optional<CellMap<Digits>> options = optionsBeforeGuessing(network, puzzle, ordered);
    if (!options)
        return;

    Encoding encoding(shape, *std::move(options), search);
    for (const House& house : shape.houses()) {
        if (search.shouldStop())
            return;
        encoding.addHouse(house.cells);
    }
    for (const std::span constraints : {shape.constraints(), network.impliedSums()}) {
        for (const Constraint& constraint : constraints) {
            if (search.shouldStop())
                return;
            encoding.add(constraint);
        }
    }
    encoding.addOrder(ordered);
    encoding.excludeSearched(path);

    while (const std::optional<Grid> solution = encoding.nextSolution()) {
        if (!search.found(*solution))
            return;
    }
}

} // namespace nonet
