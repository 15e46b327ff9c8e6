#include "core/vision/digits/alphabet.h"

#include <string>

namespace nonet::vision {
namespace {

std::vector<int> placesOf(const std::vector<std::string>& spellings)
{
    std::vector<int> places{0};
    for (const std::string& spelling : spellings)
        places.push_back(std::ranges::find(symbols, spelling) - symbols.begin());
    return places;
}

std::vector<std::vector<int>> alphabetsOf(int size)
{
    std::vector<std::string> numbers;
    for (int value = 1; value <= size; ++value)
        numbers.push_back(std::to_string(value));
    std::vector<std::vector<int>> alphabets{placesOf(numbers)};
    // A 0 stands for the highest value, so that the others keep their looks.
    for (const std::string_view row :
         {"123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "123456789ABCDEF0"}) {
        std::vector<std::string> letters;
        for (const char letter : row.substr(0, size))
            letters.emplace_back(1, letter);
        if (size > 9)
            alphabets.push_back(placesOf(letters));
    }
    return alphabets;
}

} // namespace

Alphabet::Alphabet(int size, const std::vector<CellScores>& cells)
{
    std::pair<float, std::vector<int>> best(std::numeric_limits<float>::max(), {});
    for (const std::vector<int>& places : alphabetsOf(size)) {
        places_ = places;
        float strangeness = 0;
        for (const CellScores& cell : cells)
            strangeness += glanceAt(cell).strangeness;
        best = std::min(best, {strangeness, places});
    }
    places_ = best.second;
}

Glance Alphabet::glanceAt(const CellScores& cell) const
{
    Glance glance{.printOdds = cell.printOdds};
    for (const int place : places_)
        glance.costs.push_back(cell.symbol[place]);
    glance.strangeness = normalise(glance.costs);
    return glance;
}

} // namespace nonet::vision
