#include "tests/bench/support/listed_puzzles.h"

#include "core/model/symbols.h"

#include <fstream>

namespace nonet::bench {

std::vector<Puzzle> listedPuzzles(const QString& path, int most)
{
    std::ifstream file(path.toStdString());
    std::vector<Puzzle> puzzles;
    for (std::string line; std::ssize(puzzles) < most && std::getline(file, line);) {
        if (const std::optional<Puzzle> puzzle = classicFromLine(line.substr(0, line.find('\t'))))
            puzzles.push_back(*puzzle);
    }
    return puzzles;
}

} // namespace nonet::bench
