#include "tests/core/recognise/setter.h"

#include "core/generate/variant.h"

#include <map>

namespace nonet::test {
namespace {

Spot middleOf(const Shape& shape, std::span<const Cell> cells)
{
    Spot sum;
    for (const Cell cell : cells)
        sum = sum + Spot{shape.locationOf(cell).column + 0.5, shape.locationOf(cell).row + 0.5};
    return sum * (1.0 / static_cast<double>(cells.size()));
}

art::Artwork lineClue(const Shape& shape, const Clue& clue, art::Colour colour)
{
    static const std::map<std::string_view, art::Colour> usual{{"whispers", setterGreen},
                                                               {"renban", setterPurple},
                                                               {"entropic", {255, 200, 160, 255}},
                                                               {"region-sum", {60, 180, 255, 255}},
                                                               {"zipper", {205, 180, 235, 255}}};
    const std::string_view rule = clue.kind->id;
    if (!colour.isVisible())
        colour = usual.contains(rule) ? usual.at(rule) : setterGrey;
    const std::span cells(clue.cells);
    art::Artwork drawn{lineThrough(shape, cells, colour)};
    if (rule == "thermo")
        drawn.push_back(discAt(middleOf(shape, cells.first(1)), 0.8, colour));
    if (rule == "between" || rule == "arrow")
        drawn.push_back(discAt(middleOf(shape, cells.first(1)), 0.8, setterWhite, colour));
    if (rule == "between")
        drawn.push_back(discAt(middleOf(shape, cells.last(1)), 0.8, setterWhite, colour));
    if (rule == "arrow")
        std::get<art::Line>(drawn.front().figure).head = 0.3;
    return drawn;
}

art::Artwork outsideClue(const Shape& shape, const Clue& clue)
{
    const Location inwards = shape.stepInwards(clue.cells);
    const Spot step{1.0 * inwards.column, 1.0 * inwards.row};
    const Spot spot = middleOf(shape, std::span(clue.cells).first(1)) - step;
    art::Artwork drawn{textAt(spot, std::to_string(clue.numbers.front()))};
    if (clue.kind->id == "little-killer")
        drawn.push_back(
            {art::Line{{spot + step * 0.25, spot + step * 0.45}, 0.03, setterBlack, 0.1}});
    return drawn;
}

art::Artwork drawClue(const Shape& shape, const Clue& clue, art::Colour lines)
{
    const std::string_view rule = clue.kind->id;
    if (clue.cells.empty())
        return {};
    if (clue.kind->anchor == Anchor::Path || rule == "arrow")
        return lineClue(shape, clue, lines);
    if (clue.kind->anchor == Anchor::Outside)
        return outsideClue(shape, clue);
    const Spot middle = middleOf(shape, clue.cells);
    if (rule == "kropki")
        return {discAt(middle, 0.3, clue.numbers[0] == 0 ? setterBlack : setterWhite, setterBlack)};
    if (rule == "xv")
        return {textAt(middle, clue.numbers[0] == 10 ? "X" : "V")};
    if (rule == "odd-even")
        return {{art::Tile{middle, 0.7, 0.7, clue.numbers[0] * 0.35, 0, setterGrey}}};
    std::string label;
    for (const int number : clue.numbers)
        label += std::to_string(number);
    if (rule == "quadruple")
        return {discAt(middle, 0.6, setterWhite, setterBlack), textAt(middle, label, 0.2)};
    art::Cage cage{{}, label, setterBlack, setterBlack};
    for (const Cell cell : clue.cells)
        cage.cells.push_back(shape.locationOf(cell));
    return {{cage}};
}

std::vector<std::string> textsOf(const Grid& grid)
{
    std::vector<std::string> texts;
    for (const Digit digit : grid)
        texts.push_back(digit == noDigit ? "" : std::to_string(digit));
    return texts;
}

} // namespace

const Generated& dealt(const std::string& rules)
{
    static std::map<std::string, Generated> deals;
    if (!deals.contains(rules)) {
        const Variant variant = *variantFromId(rules);
        const int size = std::ranges::count(sizesFor(variant), 6) > 0 ? 6 : 9;
        deals.emplace(rules, *generate({.shape = Shape::classic(size), .variant = variant}));
    }
    return deals.at(rules);
}

art::Element lineThrough(const Shape& shape, std::span<const Cell> cells, art::Colour colour,
                         double width)
{
    art::Line line{{}, width, colour};
    for (const Cell& cell : cells)
        line.points.push_back(middleOf(shape, {&cell, 1}));
    return {line};
}

art::Element discAt(Spot centre, double width, art::Colour fill, art::Colour border)
{
    return {art::Tile{centre, width, width, width / 2, 0, fill, border, 0.03}};
}

art::Element textAt(Spot spot, std::string text, double size)
{
    return {art::Text{spot, std::move(text), size, setterBlack}};
}

Published drawingOf(const Puzzle& puzzle, std::string text, art::Colour lines)
{
    const Shape& shape = *puzzle.shape;
    const double side = shape.size();
    Published published{.rows = shape.rowCount(),
                        .columns = shape.columnCount(),
                        .givens = textsOf(puzzle.givens),
                        .rulesText = std::move(text)};
    art::Artwork& artwork = published.artwork;
    for (const House& house : shape.houses()) {
        if (house.kind == HouseKind::Box || house.kind == HouseKind::Region)
            published.regions.push_back(house.cells);
        if (house.kind == HouseKind::FallingDiagonal)
            artwork.push_back({art::Line{{{0, 0}, {side, side}}, 0.03, setterGrey}});
        if (house.kind == HouseKind::RisingDiagonal)
            artwork.push_back({art::Line{{{0, side}, {side, 0}}, 0.03, setterGrey}});
        for (const Cell& cell : house.kind == HouseKind::Extra ? house.cells : std::vector<Cell>())
            artwork.push_back({art::Tile{middleOf(shape, {&cell, 1}), 1, 1, 0, 0, setterGrey}});
    }
    for (const Clue& clue : shape.clues())
        std::ranges::copy(drawClue(shape, clue, lines), std::back_inserter(artwork));
    return published;
}

Published withSolution(Published published, const Grid& solution)
{
    published.solution = textsOf(solution);
    return published;
}

Published withMargin(const Published& published)
{
    Published wider = published;
    wider.rows += 2;
    wider.columns += 2;
    const auto moved = [&](int index) {
        return (index / published.columns + 1) * wider.columns + index % published.columns + 1;
    };
    wider.givens.assign(wider.rows * wider.columns, "");
    for (int i = 0; i < std::ssize(published.givens); ++i)
        wider.givens[moved(i)] = published.givens[i];
    for (std::vector<Cell>& region : wider.regions) {
        for (Cell& cell : region)
            cell = toCell(moved(indexOf(cell)));
    }
    // Numbers outside become what is printed in the margin.
    wider.artwork.clear();
    for (const art::Element& element : published.artwork) {
        const auto& number = std::get<art::Text>(element.figure);
        wider.givens[static_cast<int>(number.spot.y + 1) * wider.columns
                     + static_cast<int>(number.spot.x + 1)] = number.text;
    }
    return wider;
}

Puzzle opened(const Published& published) { return recognise(published)->puzzle; }

} // namespace nonet::test
