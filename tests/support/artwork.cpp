#include "tests/support/artwork.h"

#include "tests/support/test.h"

namespace nonet::test {

art::Element discAt(Spot centre, double width, art::Colour fill)
{
    return {art::Tile{centre, width, width, width / 2, 0, fill, blackInk, 0.02}, true};
}

art::Element shadingAt(int row, int column, art::Colour fill)
{
    return {art::Tile{.centre = {column - 0.5, row - 0.5}, .width = 1, .height = 1, .fill = fill}};
}

art::Element lineThrough(std::vector<Spot> points, art::Colour colour, double width)
{
    return {art::Line{std::move(points), width, colour}};
}

art::Element textAt(Spot spot, std::string text, double size)
{
    return {art::Text{spot, std::move(text), size, blackInk}, true};
}

Puzzle boardWith(art::Artwork artwork)
{
    return emptyPuzzle(*Shape::make({.size = 4, .asDrawn = AsDrawn{std::move(artwork)}}));
}

Puzzle foggedBoardWith(art::Artwork artwork, std::vector<Clue> clues)
{
    const AsDrawn drawn{.artwork = std::move(artwork),
                        .answer = puzzleOf("1234341221434321").givens,
                        .fog = Fog{{toCell(0)}}};
    return emptyPuzzle(*Shape::make({.size = 4, .clues = std::move(clues), .asDrawn = drawn}));
}

art::Artwork secretsInTheLowerHalf()
{
    return {shadingAt(3, 1, blackInk),
            lineThrough({{0.5, 2.5}, {1.5, 3.5}}, purpleInk),
            {art::Patch{{{{2, 2}, {3, 2}, {3, 3}}}, purpleInk}},
            discAt({3, 3.5}, 0.3, blackInk),
            textAt({2.5, 3.5}, "secret"),
            {art::Cage{{{2, 3}, {3, 3}}, "4", blackInk, blackInk}}};
}

} // namespace nonet::test
