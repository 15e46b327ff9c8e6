#include "core/recognise/survey/survey.h"

#include "core/model/overloaded.h"
#include "core/recognise/survey/canvas.h"
#include "core/recognise/survey/claims.h"

#include <cmath>

namespace nonet::recognition {
namespace {

constexpr std::size_t mostKinds = 40;

/// Whether a line along the grid shows no more than the cells, the regions or the frame.
bool showsBoard(const art::Line& line, const Canvas& canvas)
{
    const Shape& shape = canvas.shape();
    if (!followsGrid(line) || !isColourless(hueOf(line.colour)))
        return false;
    if (line.width < 0.03 || !shape.hasHouses())
        return true;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        for (const Spot middle : edgesAlong(line.points[i - 1], line.points[i])) {
            const std::vector<Cell> cells = canvas.cellsBeside(middle);
            if (!cells.empty()
                && (shape.regionOf(cells[0]) == shape.regionOf(cells[1]) || shape.isLatinSquare()))
                return false;
        }
    }
    return true;
}

void ignoreBlanks(Canvas& canvas)
{
    canvas.forEachFree<art::Line>([&](int index, const art::Line& line) {
        if (line.points.empty() || !line.colour.isVisible() || showsBoard(line, canvas))
            canvas.ignore(index);
    });
    canvas.forEachFree<art::Tile>([&](int index, const art::Tile& tile) {
        const Shape& shape = canvas.shape();
        const bool isFrame = std::abs(tile.width - shape.columnCount()) < 0.2
            && std::abs(tile.height - shape.rowCount()) < 0.2;
        if (!showsOnPaper(tile.fill) && (!showsOnPaper(tile.border) || isFrame))
            canvas.ignore(index);
    });
    canvas.forEachFree<art::Patch>([&](int index, const art::Patch& patch) {
        if (!showsOnPaper(patch.fill))
            canvas.ignore(index);
    });
    canvas.forEachFree<art::Text>([&](int index, const art::Text&) {
        if (canvas.textOf(index).isEmpty())
            canvas.ignore(index);
    });
}

std::vector<Spot> spotsOf(const art::Figure& figure)
{
    return std::visit(Overloaded{[](const art::Line& line) { return line.points; },
                                 [](const art::Tile& tile) { return std::vector{tile.centre}; },
                                 [](const art::Text& text) { return std::vector{text.spot}; },
                                 [](const art::Patch& patch) {
                                     return patch.rings.empty() ? std::vector<Spot>()
                                                                : patch.rings[0];
                                 },
                                 [](const art::Cage& cage) {
                                     std::vector<Spot> spots;
                                     for (const auto [row, column] : cage.cells)
                                         spots.push_back({column + 0.5, row + 0.5});
                                     return spots;
                                 }},
                      figure);
}

void addTheRest(const art::Artwork& artwork, Canvas& canvas)
{
    for (int index = 0; index < std::ssize(artwork); ++index) {
        if (!canvas.isFree(index))
            continue;
        CellSet cells;
        for (const Spot spot : spotsOf(artwork[index].figure)) {
            if (const std::optional<Cell> cell = canvas.cellUnder(spot))
                cells.add(*cell);
        }
        canvas.add({Form::Other, cells.toVector(), {}, {index}});
    }
}

/// What marks of one kind have in common. Only lines and shading come in shades that matter.
auto lookOf(const Mark& mark)
{
    const bool isByShade = mark.form == Form::Line || mark.form == Form::Shade;
    return std::tuple(mark.form, hueOf(mark.colour), isByShade ? mark.colour : art::Colour(),
                      mark.style, mark.claim ? mark.claim->kind->id : std::string_view());
}

std::vector<Kind> kindsOf(std::vector<Mark> marks)
{
    std::vector<Kind> kinds;
    std::map<decltype(lookOf(Mark())), std::size_t> places;
    for (Mark& mark : marks) {
        if (kinds.size() >= mostKinds && !mark.claim && !places.contains(lookOf(mark)))
            mark = {Form::Other, mark.cells, {}, mark.elements};
        const auto [place, isNew] = places.emplace(lookOf(mark), kinds.size());
        if (isNew)
            kinds.push_back({mark.form, hueOf(mark.colour)});
        kinds[place->second].marks.push_back(std::move(mark));
    }
    std::ranges::stable_sort(kinds, {}, &Kind::form);
    return kinds;
}

} // namespace

std::vector<Kind> survey(const Shape& shape, const AsDrawn& drawn, bool expectsBulbs)
{
    Canvas canvas(shape, drawn.artwork);
    ignoreBlanks(canvas);
    surveyCages(canvas);
    surveyOutside(canvas);
    surveyLines(canvas, expectsBulbs);
    surveyCells(canvas);
    surveyBetweenCells(canvas);
    addTheRest(drawn.artwork, canvas);
    return kindsOf(withClaims(std::move(canvas.marks()), drawn.claimed, shape));
}

} // namespace nonet::recognition
