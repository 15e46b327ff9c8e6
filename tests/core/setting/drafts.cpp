#include "tests/core/setting/drafts.h"

#include "core/formats/one_line.h"
#include "core/solve/solve.h"
#include "tests/core/rules/random_clues.h"
#include "tests/core/solve/boards.h"

namespace nonet::test {

Puzzle draftOf(int size, std::string_view givens, std::string_view clauses)
{
    std::string line(givens);
    line.resize(static_cast<std::size_t>(size) * size, '.');
    const Result<Puzzle, ReadError> puzzle = fromOneLine(line.append(clauses));
    if (!puzzle)
        qFatal("%s", qPrintable(puzzle.error().cause));
    return *puzzle;
}

QByteArray nameOfDraft(const Puzzle& puzzle)
{
    return QByteArray::fromStdString(toOneLine(puzzle));
}

std::optional<Puzzle> randomDraft(const Rule& rule, int size, int givens, Random& random)
{
    const std::optional<CluedBoard> board = randomCluedBoard({.size = size}, {&rule}, 3, random);
    if (!board)
        return std::nullopt;
    return withGivens(board->shape, board->solution, givens, random);
}

std::vector<Grid> allSolutionsOf(const Puzzle& puzzle)
{
    return solve(puzzle, {.maxSolutions = 0, .keep = UINT64_MAX}).grids;
}

std::stop_token stoppedToken()
{
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

} // namespace nonet::test
