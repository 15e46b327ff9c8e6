#include "core/generate/stock.h"

#include <numeric>

namespace nonet {
namespace {

struct StockRow {
    Technique technique;
    std::string_view givens;
};

// Each was bred for Nonet from random givens, a few changes at a time.
// clang-format off
constexpr auto stockRows = std::to_array<StockRow>({
    {Technique::Fireworks,
     ".2...3..48.....63.1.......9.....14...9..82.5....7..9.3.57........6.2....3...57..."},
    {Technique::Fireworks,
     "7...4...1...82..5...36..8....1.36..4....5...3.....9...5.7.......1.....7693....1.."},
    {Technique::Fireworks,
     "5...196...........71....9...6745....9....3.7.82...7........6..3..9....4....2..1.5"},
    {Technique::SkLoop,
     "4.....3...6.5.4.8...2.....4.5...76.8.............1..9...3..94...8.7...5.2.......1"},
    {Technique::SkLoop,
     "..4...3...7.5.8.2......2..1.9.....7....9.6.......8....1.3.......5.2.1.6.....5.1.4"},
    {Technique::SkLoop,
     "..1..6..3.6..8..9.2.......1....12....8..........4...764.....3...5.9...6...3..7..2"},
    {Technique::SkLoop,
     "..8.....2.9.6.8.7...4.5.3......8.....5..91.6............1...2...7...6.5.3.......4"},
    {Technique::Exocet,
     "....17...5.89....1.9.........4...3......3..2..2...8.67.1..69...2......18...8..5.."},
    {Technique::Exocet,
     ".9.......3..5..8....8..7.56..3.2...482......9..96.52...3..1.........2.1...7....4."},
    {Technique::Exocet,
     "9..2..4.6.....3.......6..218....2.9.574.........4..5....1.........7..9..6...38..."},
    {Technique::Exocet,
     "..54..9...8..7...49..6.......1....4....7....1.5..21....2.3...8...3.4...68.4...5.."},
    {Technique::Tridagon,
     ".6...7...7......85...84.7...8..6..5....5.417..4....9..89....6.7..6.8......5.96.2."},
    {Technique::Tridagon,
     ".5...7.8.7.68.4......59.....9745....4.8..6.9.......71.....7....6.49..2..9........"},
    {Technique::Tridagon,
     ".9..8....5..94.86....6.7.....7.6.5.....7.94.894..5....32...6.7..6...4....5.8..3.."},
    {Technique::Tridagon,
     ".5...8...9......7547..9.6.....75.86.7....6.4..6..49....4.....3..8.1........4.5..9"},
    {Technique::SetEquivalence,
     "....9...2..2..4....7.5..6....4.8..2..1.3.....3....51....9.....81.56..3...6......."},
    {Technique::SetEquivalence,
     "..7....35.....567..2..7...8.....45...9.8.....74..1.........3..69...4....87..9.1.."},
    {Technique::SetEquivalence,
     ".......49.....2.8..3.5..1.......9...3196.....57.3.......3.....416.8..7...8.....2."},
    {Technique::SetEquivalence,
     ".....1.6...1......43..9...5..7...2.6.9.5....434.....8......2.7.9...5.....8.9....3"},
    {Technique::Msls,
     "..1..8..2....92.5....4..6....2..3...8...2...3.7.6..8....8.1..396..8...1..5......."},
    {Technique::Msls,
     "...........8....1..3.4..7......2...7.....965.2..7..3....5641....4...8.6.62..3...."},
    {Technique::Msls,
     "..3..95.6.9...548..8.....9......36.81...........27......9...86..7.1.....2...5...7"},
});
// clang-format on

std::array<int, 9> shuffledLines(Random& random)
{
    std::array bands{0, 1, 2};
    random.shuffle(bands);
    std::array<int, 9> lines{};
    for (int band = 0; band < 3; ++band) {
        const std::span within = std::span(lines).subspan(3 * band, 3);
        std::iota(within.begin(), within.end(), 3 * bands[band]);
        random.shuffle(within);
    }
    return lines;
}

} // namespace

std::vector<std::string_view> stockOf(Technique technique)
{
    std::vector<std::string_view> stock;
    for (const StockRow& row : stockRows) {
        if (row.technique == technique)
            stock.push_back(row.givens);
    }
    return stock;
}

Puzzle permuted(const Puzzle& puzzle, Random& random)
{
    const std::array rows = shuffledLines(random);
    const std::array columns = shuffledLines(random);
    const bool transposes = random.below(2) == 1;
    std::array<Digit, 10> digits{};
    std::iota(digits.begin(), digits.end(), noDigit);
    random.shuffle(std::span(digits).subspan(1));

    Puzzle other = emptyPuzzle(puzzle.shape);
    for (const Cell cell : puzzle.shape->cells()) {
        const auto [row, column] = puzzle.shape->locationOf(cell);
        const Location to = transposes ? Location{columns[column], rows[row]}
                                       : Location{rows[row], columns[column]};
        other.givens[*puzzle.shape->cellAt(to)] = digits[puzzle.givens[cell]];
    }
    return other;
}

} // namespace nonet
