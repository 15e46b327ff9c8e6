#include "core/formats/codes/codes.h"

namespace nonet {

std::optional<Entry> readGnomeCode(std::string_view line)
{
    // Each character is a pair of numbers below 9: first how often each digit is given, then where.
    constexpr std::size_t headLength = 6;
    constexpr std::size_t fewestGivens = 17;
    const auto isPair = [](char c) { return c >= '!' && c < '!' + 90; };
    if (!line.starts_with('#') || line.size() < headLength + fewestGivens
        || !std::ranges::all_of(line, isPair))
        return std::nullopt;
    Puzzle puzzle = emptyPuzzle(Shape::classic(9));
    std::string_view places = line.substr(headLength);
    for (int i = 0; i < 9; ++i) {
        const int counts = line[1 + i / 2] - '!';
        for (int count = i % 2 == 0 ? counts % 9 : counts / 9; count > 0; --count) {
            const int place = places.empty() ? 81 : places.front() - '!';
            if (place >= 81 || puzzle.givens[toCell(place % 9 * 9 + place / 9)] != noDigit)
                return std::nullopt;
            puzzle.givens[toCell(place % 9 * 9 + place / 9)] = static_cast<Digit>(i + 1);
            places.remove_prefix(1);
        }
    }
    return places.empty() ? std::optional<Entry>(Record{std::move(puzzle)}) : std::nullopt;
}

} // namespace nonet
