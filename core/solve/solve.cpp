#include "core/solve/solve.h"

#include "core/solve/bounded.h"
#include "core/solve/clauses/clause_search.h"
#include "core/solve/general/backtracker.h"
#include "core/solve/overlay/overlay.h"
#include "core/solve/vector/kernel.h"

#include <limits>

namespace nonet {
namespace {

/// How many guesses without a solution take about as long as setting up clause learning.
constexpr std::uint64_t generalPatience = 2'000;
constexpr std::uint64_t kernelPatience = 4'000;

/// Clauses are poor at sums: on a small board full of them the backtracker is nearly always ahead.
std::uint64_t patienceFor(const Shape& shape)
{
    CellSet summed;
    for (const Constraint& constraint : shape.constraints()) {
        if (shape.size() <= 9 && std::holds_alternative<Sum>(constraint.form))
            summed |= CellSet(constraint.cells);
    }
    const std::uint64_t count = std::min(summed.count(), 81);
    return generalPatience + 40 * count * count;
}

Solutions solveWith(VectorTarget target, std::int64_t& work, const Puzzle& puzzle,
                    const SolveOptions& options)
{
    using enum SolveMethod;
    const bool isNineByNine = puzzle.shape->isClassicNine();
    const SolveMethod method = options.method == Patterns && !isNineByNine ? Auto : options.method;
    const Digits ordered = options.loose ? interchangeableDigits(puzzle) : Digits();
    const bool mayHandOver = method == Auto && options.maxGuesses == 0;
    const bool usesKernel = isNineByNine && (method == Auto || method == Backtrack);
    const std::uint64_t patience = usesKernel ? kernelPatience : patienceFor(*puzzle.shape);

    Search search(options, mayHandOver ? patience : 0, work);
    SearchPath path;
    if (method == Patterns)
        overlayPatterns(puzzle, ordered, target, search);
    else if (usesKernel)
        path = backtrackWithVectors(puzzle, ordered, target, search);
    else if (method != Clauses)
        path = backtrack(puzzle, ordered, search);

    const bool learnsClauses = method == Clauses || search.hasStalled();
    if (learnsClauses)
        searchWithClauses(puzzle, ordered, path, search);
    work = search.workLeft();
    Solutions solutions = search.takeResult();
    solutions.learnedClauses = learnsClauses;
    return solutions;
}

} // namespace

Solutions solveOn(VectorTarget target, const Puzzle& puzzle, const SolveOptions& options)
{
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    return solveWith(target, work, puzzle, options);
}

Solutions solveWithin(std::int64_t& work, const Puzzle& puzzle, const SolveOptions& options)
{
    return solveWith(supportedVectorTargets().back(), work, puzzle, options);
}

Solutions solve(const Puzzle& puzzle, const SolveOptions& options)
{
    return solveOn(supportedVectorTargets().back(), puzzle, options);
}

} // namespace nonet
