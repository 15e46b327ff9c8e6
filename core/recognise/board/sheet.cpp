#include "core/recognise/board/sheet.h"

#include "core/model/grid_outline.h"
#include "core/model/overloaded.h"
#include "core/model/puzzle.h"
#include "core/model/symbols.h"
#include "core/recognise/houses.h"
#include "core/rules/rule.h"

#include <charconv>
#include <set>

namespace nonet::recognition {
namespace {

constexpr art::Colour printersBlack{0, 0, 0, 255};

void shift(art::Figure& figure, Location origin)
{
    const Spot by{1.0 * origin.column, 1.0 * origin.row};
    const auto shiftAll = [&](std::vector<Spot>& points) {
        for (Spot& point : points)
            point = point - by;
    };
    std::visit(Overloaded{[&](art::Line& line) { shiftAll(line.points); },
                          [&](art::Patch& patch) { std::ranges::for_each(patch.rings, shiftAll); },
                          [&](art::Tile& tile) { tile.centre = tile.centre - by; },
                          [&](art::Text& text) { text.spot = text.spot - by; },
                          [&](art::Cage& cage) {
                              for (Location& place : cage.cells)
                                  place = {place.row - origin.row, place.column - origin.column};
                          }},
               figure);
}

/// Letters are digits only on a board that needs them. Anything else is noDigit.
Digit digitIn(const std::string& text, int size)
{
    int number = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr == end)
        return static_cast<Digit>(number > 0 && number <= maxSize ? number : noDigit);
    const Digit letter = text.size() == 1
        ? digitOf(static_cast<char>(std::toupper(text[0]))).value_or(noDigit)
        : noDigit;
    return letter <= size ? letter : noDigit;
}

class Cutter {
public:
    Cutter(const Published& published, Frame frame) : published_(published)
    {
        const Layout layout = frame.houses.value_or(Layout{.openBoard = frame.extent});
        for (const auto [row, column] : cellLocations(layout))
            sources_.push_back((row + frame.origin.row) * published.columns + column
                               + frame.origin.column);
        sheet_.size = frame.houses ? layout.size : 9;
        sheet_.frame = std::move(frame);
    }

    Sheet run() &&
    {
        sheet_.drawn = {.artwork = published_.artwork,
                        .lacksPicture = published_.lacksPicture,
                        .hasGridLines = published_.hasGridLines};
        sheet_.hasLooseEnds = published_.lacksPicture || !published_.unknownKeys.empty();
        readDigits();
        readClaims();
        readGroups();
        readGivenMarks();
        readFog();
        drawOutlines();
        for (art::Artwork* artwork : {&sheet_.drawn.artwork, &sheet_.outlines}) {
            for (art::Element& element : *artwork)
                shift(element.figure, sheet_.frame.origin);
        }
        return std::move(sheet_);
    }

private:
    int cellCount() const { return static_cast<int>(sources_.size()); }

    /// Those of the link's cells that lie on the sheet.
    std::vector<Cell> onSheet(const std::vector<Cell>& cells) const
    {
        std::vector<Cell> found;
        for (const Cell cell : cells) {
            const auto place = std::ranges::lower_bound(sources_, indexOf(cell));
            if (place != sources_.end() && *place == indexOf(cell))
                found.push_back(toCell(static_cast<int>(place - sources_.begin())));
        }
        return found;
    }

    Spot cornerOf(int source) const
    {
        const int row = source / published_.columns;
        return {1.0 * (source % published_.columns), 1.0 * row};
    }

    void readDigits()
    {
        const auto gridOf = [&](const std::vector<std::string>& texts) {
            Grid grid(cellCount());
            for (int i = 0; i < cellCount() && !texts.empty(); ++i)
                grid[toCell(i)] = digitIn(texts[sources_[i]], sheet_.size);
            return grid;
        };
        sheet_.givens = gridOf(published_.givens);
        Grid answer = gridOf(published_.solution);
        const int highest = std::max(std::ranges::max(sheet_.givens), std::ranges::max(answer));
        bool hasOtherSymbols = highest > sheet_.size;
        for (int source = 0; source < std::ssize(published_.givens); ++source) {
            const std::string& text = published_.givens[source];
            const std::vector<Cell> cell = onSheet({toCell(source)});
            if (text.empty() || (!cell.empty() && sheet_.givens[cell[0]] != noDigit))
                continue;
            sheet_.drawn.artwork.push_back(
                {art::Text{cornerOf(source) + Spot{0.5, 0.5}, text, 0.7, printersBlack}, true});
            hasOtherSymbols |= !cell.empty();
        }
        const bool keepsGivens =
            std::ranges::equal(sheet_.givens, answer, [](Digit given, Digit solved) {
                return given == noDigit || solved == noDigit || given == solved;
            });
        // A solution that counts from 0 has every digit but the highest.
        hasOtherSymbols |= std::ranges::count(published_.solution, "0") == sheet_.size
            && digitsIn(answer) == Digits::upTo(sheet_.size - 1);
        const bool tellsMore =
            !std::ranges::equal(sheet_.givens, answer, [](Digit given, Digit solved) {
                return given != noDigit || solved == noDigit;
            });
        if (keepsGivens && tellsMore)
            sheet_.drawn.answer = std::move(answer);
        if (hasOtherSymbols)
            sheet_.frame.houses.reset();
        if (!sheet_.frame.houses)
            sheet_.size =
                std::max({highest, sheet_.drawn.answer.empty() ? sheet_.size : 0, minSize});
    }

    void claim(const Clue& clue)
    {
        Clue own{clue.kind, onSheet(clue.cells), clue.numbers};
        if (own.cells.size() == clue.cells.size() && std::ranges::all_of(own.numbers, isClueNumber)
            && std::ssize(sheet_.drawn.claimed) < maxClues)
            sheet_.drawn.claimed.push_back(std::move(own));
        else
            sheet_.hasLooseEnds = true;
    }

    void readClaims()
    {
        for (const Clue& clue : published_.claimed)
            claim(clue);
        if (published_.claimsFallingDiagonal && sheet_.frame.houses)
            sheet_.drawn.claimed.push_back(diagonalClue(sheet_.size, Slope::Falling));
        if (published_.claimsRisingDiagonal && sheet_.frame.houses)
            sheet_.drawn.claimed.push_back(diagonalClue(sheet_.size, Slope::Rising));
    }

    /// Unseen groups often only repeat the houses, or spell out disjoint groups.
    void readGroups()
    {
        if (!sheet_.frame.houses)
            return;
        const ShapePtr shape = *Shape::make(*sheet_.frame.houses);
        std::set<std::vector<Cell>> groups;
        for (const std::vector<Cell>& group : published_.unseenGroups)
            groups.insert(CellSet(onSheet(group)).toVector());
        int linesStated = 0;
        std::vector<std::vector<Cell>> disjoint(sheet_.size);
        for (const House& house : shape->houses()) {
            const bool isRegion =
                shape->regionOf(house.cells[0]) == &house - shape->houses().data();
            linesStated += static_cast<int>(groups.erase(house.cells));
            for (int place = 0; isRegion && place < sheet_.size; ++place)
                disjoint[place].push_back(house.cells[place]);
        }
        for (std::vector<Cell>& group : disjoint)
            std::ranges::sort(group);
        if (std::ranges::all_of(disjoint,
                                [&](const auto& group) { return groups.contains(group); })) {
            sheet_.drawn.claimed.push_back({&findRule("disjoint")->kind});
            std::erase_if(
                groups, [&](const auto& group) { return std::ranges::count(disjoint, group) > 0; });
        }
        for (const std::vector<Cell>& group : groups) {
            if (group.size() > 1 && std::ssize(sheet_.drawn.claimed) < maxClues)
                sheet_.drawn.claimed.push_back({&extraRegionKind(), group});
        }
        // Where there is a margin, the denial is of the link's longer rows and columns.
        const bool hasMargin = cellCount() < published_.rows * published_.columns;
        if (published_.deniesRowsAndColumns && !hasMargin && linesStated < 2 * sheet_.size)
            sheet_.frame.houses.reset();
    }

    /// If all open cells have them, the puzzle is a sukaku. Otherwise they are clues.
    void readGivenMarks()
    {
        CellMap<Digits> allowed(cellCount(), Digits::upTo(sheet_.size));
        std::vector<Clue> clues;
        // A sukaku starts with notes, which would show through fog.
        bool isSukaku = !published_.fog;
        for (int i = 0; i < cellCount() && !published_.givenMarks.empty(); ++i) {
            const Digits marks = published_.givenMarks[toCell(sources_[i])] & allowed[toCell(i)];
            isSukaku &= !marks.empty() || sheet_.givens[toCell(i)] != noDigit;
            if (marks.empty())
                continue;
            allowed[toCell(i)] = marks;
            Clue& clue = clues.emplace_back(Clue{&findRule("pencil-marks")->kind, {toCell(i)}});
            for (const Digit digit : marks)
                clue.numbers.push_back(digit);
        }
        if (isSukaku && !clues.empty()) {
            sheet_.allowed = std::move(allowed);
            return;
        }
        for (Clue& clue : clues) {
            std::string listed;
            for (const int digit : clue.numbers)
                listed += (listed.empty() || sheet_.size <= 9 ? "" : " ") + std::to_string(digit);
            const Spot middle = cornerOf(sources_[indexOf(clue.cells[0])]) + Spot{0.5, 0.5};
            if (sheet_.givens[clue.cells[0]] == noDigit)
                sheet_.drawn.artwork.push_back(
                    {art::Text{middle, listed, 0.25, printersBlack}, true});
            sheet_.drawn.claimed.push_back(std::move(clue));
        }
    }

    void readFog()
    {
        if (!published_.fog)
            return;
        Fog& fog = sheet_.drawn.fog.emplace(Fog{onSheet(published_.fog->clearAtFirst)});
        for (const Fog::Trigger& trigger : published_.fog->triggers)
            fog.triggers.push_back({onSheet(trigger.causes), onSheet(trigger.effects)});
    }

    void drawOutlines()
    {
        std::set<std::pair<Location, Location>> edges;
        for (const std::vector<Cell>& region : published_.regions) {
            if (onSheet(region).empty())
                continue;
            std::set<Location> inside;
            for (const Cell cell : region)
                inside.insert(
                    {indexOf(cell) / published_.columns, indexOf(cell) % published_.columns});
            for (const auto [row, column] : inside) {
                for (const int far : {0, 1}) {
                    if (!inside.contains({row + 2 * far - 1, column}))
                        edges.insert({{row + far, column}, {row + far, column + 1}});
                    if (!inside.contains({row, column + 2 * far - 1}))
                        edges.insert({{row, column + far}, {row + 1, column + far}});
                }
            }
        }
        while (!edges.empty()) {
            auto [from, to] = edges.extract(edges.begin()).value();
            const Location step{to.row - from.row, to.column - from.column};
            while (edges.erase({to, {to.row + step.row, to.column + step.column}}) > 0)
                to = {to.row + step.row, to.column + step.column};
            sheet_.outlines.push_back(art::gridOutline(from, to));
        }
    }

    const Published& published_;
    Sheet sheet_;
    /// For each cell of the sheet, its index in the link's grid.
    std::vector<int> sources_;
};

} // namespace

Sheet cutOut(const Published& published, Frame frame)
{
    return Cutter(published, std::move(frame)).run();
}

} // namespace nonet::recognition
