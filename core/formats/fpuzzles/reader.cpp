#include "core/formats/documents/json_values.h"
#include "core/formats/fpuzzles/claims.h"
#include "core/formats/fpuzzles/drawings.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/fpuzzles/picture.h"
#include "core/formats/layouts.h"
#include "core/formats/sudokupad/metadata.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/sudokupad/values.h"
#include "core/model/named_layouts.h"

#include <map>

namespace nonet::fpuzzles {
namespace {

/// A cell without the member lies in its usual box, and one with null in no region.
std::vector<std::vector<Cell>> regionsOf(const json::Square& square)
{
    const std::vector<int> boxes = regionsOfBoxes(usualBox(square.side));
    std::map<int, std::vector<Cell>> byLabel;
    for (int i = 0; i < std::ssize(boxes); ++i) {
        const QJsonValue label = square.cells[i]["region"];
        if (const auto number = label.isUndefined() ? boxes[i] : json::toNumber(label))
            byLabel[*number].push_back(toCell(i));
    }
    std::vector<std::vector<Cell>> regions;
    regions.reserve(byLabel.size());
    for (auto& [label, cells] : byLabel)
        regions.push_back(std::move(cells));
    return regions;
}

void readCells(const json::Square& square, Publication& publication)
{
    Published& published = publication.published;
    const auto cellCount = static_cast<int>(square.cells.size());
    CellMap<Digits> givenMarks(cellCount);
    publication.progress = Board(cellCount);
    for (int i = 0; i < cellCount; ++i) {
        const QJsonValue& cell = square.cells[i];
        if (cell["given"].toBool())
            published.givens[i] = sudokupad::labelOf(cell["value"]);
        const QJsonValue marks = cell["givenPencilMarks"];
        givenMarks[toCell(i)] = json::toDigits(marks, square.side);
        if (givenMarks[toCell(i)].count() != marks.toArray().size())
            published.unknownKeys.emplace_back("givenPencilMarks");
        const int value = json::toNumber(cell["value"]).value_or(0);
        publication.progress[toCell(i)] = {value <= square.side ? static_cast<Digit>(value)
                                                                : noDigit,
                                           json::toDigits(cell["centerPencilMarks"], square.side),
                                           json::toDigits(cell["cornerPencilMarks"], square.side)};
    }
    if (!std::ranges::all_of(givenMarks, &Digits::empty))
        published.givenMarks = std::move(givenMarks);
}

bool isLatinSquare(const Grid& grid, int side)
{
    for (int line = 0; line < side; ++line) {
        Digits inRow;
        Digits inColumn;
        for (int i = 0; i < side; ++i) {
            inRow.add(grid[toCell(line * side + i)]);
            inColumn.add(grid[toCell(i * side + line)]);
        }
        if (inRow.count() < side || inColumn.count() < side)
            return false;
    }
    return true;
}

/// Setters fill the grid in to record its solution. That is nobody's progress.
void takeFilledGrid(Publication& publication)
{
    Published& published = publication.published;
    const Grid filled = valuesOf(publication.progress);
    std::vector<std::string> symbols;
    for (const Digit digit : filled)
        symbols.push_back(digit == noDigit ? "" : std::to_string(digit));
    const bool setsSomething = !published.claimed.empty() || !published.artwork.empty()
        || !std::ranges::all_of(published.givens, &std::string::empty);
    const bool isSolution =
        setsSomething && isFull(filled) && isLatinSquare(filled, published.rows);
    if (isSolution && published.solution.empty())
        published.solution = symbols;
    if (isSolution || symbols == published.solution)
        publication.progress = {};
}

void readWords(const QJsonObject& root, Publication& publication)
{
    Details& details = publication.details;
    for (const auto& [key, text] :
         {std::pair("title", &details.title), {"author", &details.author}}) {
        if (std::string stated = json::textOf(root[QLatin1String(key)]); !stated.empty())
            *text = std::move(stated);
    }
    const std::string rules = root["ruleset"].toString().replace("\\n", "\n").toStdString();
    const bool hasBoth = !rules.empty() && !details.description.empty();
    details.description.insert(0, hasBoth ? rules + '\n' : rules);
    publication.published.rulesText = details.description;
}

} // namespace

Result<Publication, ReadError> publicationOf(const QJsonObject& root)
{
    const Result<json::Square, ReadError> square = json::toSquare(root["grid"]);
    if (!square)
        return square.error();
    const int side = square->side;
    const Claims claims = claimsOf(root, side);
    if (std::ssize(claims.clues) > maxClues)
        return tooManyClues();
    const auto picture = asSudokuPad(withLooks(root, claims.clues, side), side);
    auto publication = picture ? sudokupad::publicationOf(*picture) : picture.error();
    if (!publication)
        return publication;

    Published& published = publication->published;
    // The picture claims only what flags in its metadata state, or what the keys state too.
    std::erase_if(published.claimed, [&](const Clue& clue) {
        return !clue.cells.empty() || std::ranges::count(claims.clues, clue) > 0;
    });
    published.claimed.insert(published.claimed.begin(), claims.clues.begin(), claims.clues.end());
    std::ranges::copy(claims.unknownKeys, std::back_inserter(published.unknownKeys));
    published.claimsFallingDiagonal = json::isOn(root["diagonal-"]);
    published.claimsRisingDiagonal = json::isOn(root["diagonal+"]);
    published.isFromNonet = root["writtenBy"] == QLatin1String("Nonet");
    publication->hasLooseDrawings = std::ranges::any_of(
        drawingKeys, [&](const char* key) { return json::isSet(root[QLatin1String(key)]); });
    published.regions = regionsOf(*square);
    if (published.solution.empty())
        published.solution = sudokupad::solutionFrom(root["solution"], side * side);
    readCells(*square, *publication);
    takeFilledGrid(*publication);
    readWords(root, *publication);
    return publication;
}

} // namespace nonet::fpuzzles

namespace nonet {

std::optional<Entry> readFPuzzlesLink(const WebLink& link, Leftovers& leftovers)
{
    if (!link.isAt("f-puzzles.com"))
        return std::nullopt;
    if (const std::optional<std::string_view> payload = link.parameter("load"))
        return readPackedPuzzle(link.toLineEnd(*payload), leftovers);
    return link.parameter("id") ? std::optional<Entry>(linkWithoutPuzzle()) : std::nullopt;
}

std::optional<Entry> readFPuzzlesWord(CodeWord word, Leftovers& leftovers)
{
    if (!word.text.starts_with("N4Ig"))
        return std::nullopt;
    return readPackedPuzzle(word.toLineEnd, leftovers);
}

Entry openFPuzzles(const QJsonObject& root, bool hasGridLines, Leftovers& leftovers)
{
    Result<Publication, ReadError> publication = fpuzzles::publicationOf(root);
    if (!publication)
        return publication.error();
    publication->published.hasGridLines = hasGridLines;
    if (!publication->details.description.empty())
        leftovers.add(Leftover::Text, Leftover::Remark, publication->details.description);
    return openPublication(*publication, leftovers);
}

bool isFPuzzlesObject(const JsonMembers& members)
{
    return memberStartsWith(members, "grid", "[[{") && !findMember(members, "size").empty();
}

Entry readFPuzzles(const QJsonObject& root, Leftovers& leftovers)
{
    return openFPuzzles(root, true, leftovers);
}

} // namespace nonet
