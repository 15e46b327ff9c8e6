#include "tests/core/solve/boards.h"

#include "core/solve/solve.h"

#include <fstream>
#include <numeric>
#include <sstream>

namespace nonet::test {
namespace {

std::vector<int> shuffledNumbers(int count, Random& random)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    random.shuffle(numbers);
    return numbers;
}

std::vector<int> shuffledInGroups(int count, int groupSize, Random& random)
{
    std::vector<int> lines;
    for (const int group : shuffledNumbers(count / groupSize, random)) {
        for (const int line : shuffledNumbers(groupSize, random))
            lines.push_back(group * groupSize + line);
    }
    return lines;
}

} // namespace

Puzzle disguised(const Puzzle& puzzle, Random& random)
{
    const Shape& shape = *puzzle.shape;
    const BoxSize box = usualBox(shape.size());
    const std::vector<int> rows = shuffledInGroups(shape.size(), box.rows, random);
    const std::vector<int> columns = shuffledInGroups(shape.size(), box.columns, random);
    const std::vector<int> digits = shuffledNumbers(shape.size(), random);
    const bool transpose = box.rows == box.columns && random.below(2) == 1;

    Puzzle result = emptyPuzzle(puzzle.shape);
    for (const Cell cell : shape.cells()) {
        Location to{rows[shape.locationOf(cell).row], columns[shape.locationOf(cell).column]};
        if (transpose)
            std::swap(to.row, to.column);
        if (const Digit given = puzzle.givens[cell]; given != noDigit)
            result.givens[*shape.cellAt(to)] = static_cast<Digit>(digits[given - 1] + 1);
    }
    return result;
}

Grid randomSolution(const ShapePtr& shape, Random& random)
{
    while (true) {
        Puzzle seeded = emptyPuzzle(shape);
        const std::vector<int> cells = shuffledNumbers(shape->cellCount(), random);
        for (const int digit : shuffledNumbers(shape->size() - 1, random))
            seeded.givens[toCell(cells[digit])] = static_cast<Digit>(digit + 1);
        const Solutions solutions = solve(seeded, {.maxSolutions = 1});
        if (solutions.count == 1)
            return solutions.grids.front();
    }
}

Puzzle withGivens(const ShapePtr& shape, const Grid& solution, int count, Random& random)
{
    Puzzle puzzle = emptyPuzzle(shape);
    const std::vector<int> cells = shuffledNumbers(shape->cellCount(), random);
    for (const int cell : std::span(cells).first(count))
        puzzle.givens[toCell(cell)] = solution[toCell(cell)];
    return puzzle;
}

ShapePtr withCages(const Shape& shape, const Grid& solution, int largest, Random& random)
{
    Layout layout = shape.layout();
    CellSet caged;
    for (const Cell first : shape.cells()) {
        Cage cage;
        Digits digits;
        std::optional<Cell> cell = first;
        for (int room = 2 + random.below(largest - 1);
             room > 0 && cell && !caged.has(*cell) && !digits.has(solution[*cell]); --room) {
            caged.add(*cell);
            digits.add(solution[*cell]);
            cage.cells.push_back(*cell);
            cage.sum += solution[*cell];
            const auto [row, column] = shape.locationOf(*cell);
            const int down = random.below(2);
            cell = shape.cellAt({row + down, column + 1 - down});
        }
        if (!cage.cells.empty())
            layout.clues.push_back(clueOf(cage));
    }
    return *Shape::make(layout);
}

std::vector<std::vector<std::string>> readTable(const std::string& path)
{
    std::vector<std::vector<std::string>> rows;
    std::ifstream file(path);
    std::string line;
    if (path.ends_with(".tsv"))
        std::getline(file, line);
    while (std::getline(file, line)) {
        std::istringstream fields(line);
        rows.emplace_back();
        for (std::string field; std::getline(fields, field, '\t');)
            rows.back().push_back(field);
    }
    return rows;
}

} // namespace nonet::test
