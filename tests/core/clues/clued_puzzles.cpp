#include "tests/core/clues/clued_puzzles.h"

#include "core/solve/solve.h"

#include <QTest>

#include <algorithm>

namespace nonet::test {

std::optional<CluedPuzzle> randomCluedPuzzle(const Layout& frame,
                                             const std::vector<const Rule*>& rules, Random& random)
{
    const std::optional<CluedBoard> board = randomCluedBoard(frame, rules, 3, random);
    if (!board)
        return std::nullopt;
    Puzzle puzzle{board->shape, board->solution};
    std::vector<Cell> cells(board->shape->cells().begin(), board->shape->cells().end());
    random.shuffle(cells);
    for (const Cell cell : cells) {
        puzzle.givens[cell] = noDigit;
        const Solutions found = solve(puzzle, {.keep = 0, .maxGuesses = 40});
        if (found.count > 1 || found.stopped)
            puzzle.givens[cell] = board->solution[cell];
    }
    return CluedPuzzle{std::move(puzzle), board->solution};
}

CluedPuzzle smallPuzzleOf(const Rule& rule, Random& random)
{
    const std::optional<CluedPuzzle> small = randomCluedPuzzle({.size = 6}, {&rule}, random);
    return small ? *small : randomCluedPuzzle({.size = 9}, {&rule}, random).value();
}

Puzzle emptyPuzzleWith(std::string_view rule, const std::vector<int>& cells)
{
    Clue clue{&findRule(rule)->kind};
    std::ranges::transform(cells, std::back_inserter(clue.cells), toCell);
    return emptyPuzzle(*Shape::make({.clues = {clue}}));
}

void addRowForEachRule()
{
    QTest::addColumn<QByteArray>("rule");
    const int rounds = std::max(1, qEnvironmentVariableIntValue("NONET_TEST_SCALE"));
    for (int round = 1; round <= rounds; ++round) {
        for (const Rule* rule : allRules()) {
            const QByteArray id = QByteArrayView(rule->kind.id).toByteArray();
            QTest::addRow("%s %d", id.constData(), round) << id;
        }
    }
}

std::pair<const Rule&, Random> ruleOfRow()
{
    QFETCH(QByteArray, rule);
    return {*findRule(rule.constData()), Random(qChecksum(QTest::currentDataTag()))};
}

} // namespace nonet::test
