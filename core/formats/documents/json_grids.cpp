#include "core/formats/documents/json_grids.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/format.h"
#include "core/formats/layouts.h"
#include "core/formats/limits.h"
#include "core/formats/nonet_file.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/runs.h"
#include "core/formats/text/text_reader.h"
#include "core/formats/wording.h"

#include <algorithm>

namespace nonet {
namespace {

/// Short enough to be one cell.
bool isCellValue(std::string_view value) { return !isJsonContainer(value) && value.size() <= 11; }

Found readJsonCells(const std::vector<QJsonValue>& values, int side)
{
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const QJsonValue& value : values)
        texts.emplace_back(ascii::trimmed(folded(json::textOf(value))));
    const std::vector<std::string_view> cells(texts.begin(), texts.end());
    return readCells(cells, {.size = side}, Form::Drawing);
}

std::vector<Found> readJsonRows(const QJsonArray& rows)
{
    std::string text;
    for (const auto& row : rows)
        text += json::textOf(row) + '\n';
    return readJsonText(text);
}

std::vector<Found> readFlatJson(const QJsonArray& cells)
{
    if (const int side = sideOf(cells.size()).value_or(0); side > maxSize || Shape::classic(side))
        return {readJsonCells({cells.begin(), cells.end()}, side)};
    if (std::abs(cells.size() - 81) < 9)
        return {{wrongCellCount(cells.size())}};
    return {};
}

ReadError tooManyValues()
{
    return {Formats::tr("The JSON holds more values than a puzzle and its moves can need.")};
}

/// Parsed, a value takes many times the room of its text.
Entry readNonetObject(std::string_view object)
{
    constexpr std::ptrdiff_t budget = 64 * limits::mebibyte;
    const auto count = [&](char sign) { return std::ranges::count(object, sign); };
    if (std::ssize(object) + 32 * (count(',') + count(':')) + 160 * (count('[') + count('{'))
        > budget)
        return tooManyValues();
    const Result<QJsonValue, ReadError> root = parseJson(object);
    if (!root)
        return root.error();
    return readNonetFile(root->toObject(),
                         QByteArray::fromRawData(object.data(), std::ssize(object)));
}

} // namespace

std::vector<Found> readJsonText(const std::string& text)
{
    if (!ascii::contains(text, "\n"))
        return findPuzzlesInLine(text, folded(text)).puzzles;
    // Only a drawing is worth a second reader.
    if (text.size() > smallJsonBytes / 16 || text.find_first_of("{[\\") != ascii::npos)
        return {};
    std::vector<Found> founds;
    const std::unique_ptr<FoundSource> source = readUnwrapped(text);
    while (std::optional<Found> found = source->next()) {
        if (!found->entry)
            found->entry = ReadError{found->entry.error().cause};
        founds.push_back(*std::move(found));
    }
    return founds;
}

std::optional<std::vector<Found>> readJsonList(std::string_view list)
{
    constexpr std::size_t mostCells = 2000;
    const std::string_view first = JsonItems(list).next().value_or(JsonItems::Item{}).value;
    if (first.starts_with('{'))
        return std::nullopt;
    const bool hasRows = first.starts_with('[');
    std::size_t count = 0;
    bool areCells = true;
    std::size_t longest = 0;
    JsonItems items(hasRows ? first : list);
    for (std::optional<JsonItems::Item> item; count <= mostCells && (item = items.next());
         ++count) {
        areCells = areCells && isCellValue(item->value);
        longest =
            std::max(longest, isJsonContainer(item->value) ? list.size() : item->value.size());
    }
    const bool isBoard = hasRows && areCells && count >= minSize;
    const bool isRows = !hasRows && count >= minSize && count <= maxSize + 1
        && first.starts_with('"') && first.size() > 5 && longest < 80;
    const bool isFlat = !hasRows && areCells && count >= 16 && !isRows;
    // Rows of 81 cells are a list of puzzles.
    if ((!isBoard && !isRows && !isFlat) || (isBoard && count == 81))
        return std::nullopt;
    if (list.size() > smallJsonBytes || count > mostCells) {
        const ReadError tooLarge{
            Formats::tr("The grid is far larger than the limit, a side of %1.").arg(maxSize)};
        return std::vector<Found>(isBoard ? 1 : 0, {tooLarge});
    }
    const Result<QJsonValue, ReadError> parsed = parseJson(list);
    if (!parsed)
        return std::vector{Found{parsed.error()}};
    if (!isBoard)
        return isRows ? readJsonRows(parsed->toArray()) : readFlatJson(parsed->toArray());
    const Result<json::Square, ReadError> square = json::toSquare(*parsed);
    return std::vector{square ? readJsonCells(square->cells, square->side) : Found{square.error()}};
}

std::optional<Found> readKnownObject(std::string_view object, const JsonMembers& members)
{
    if (findMember(members, "format") == "\"nonet\"")
        return Found{readNonetObject(object)};
    for (const Format& format : allFormats()) {
        if (!format.readers.claimsObject || !format.readers.claimsObject(members))
            continue;
        const auto root = object.size() > limits::textBytes ? tooManyValues() : parseJson(object);
        Found found{ReadError{}};
        found.entry =
            root ? format.readers.object(root->toObject(), found.leftovers) : root.error();
        return found;
    }
    return std::nullopt;
}

std::optional<Found> readOwnJson(const JsonMembers& members)
{
    const std::string_view line = findMember(members, "line");
    if (!line.starts_with('"') || !ascii::contains(line, "+") || line.size() > limits::textBytes)
        return std::nullopt;
    std::vector<Found> found = readJsonText(textOfJson(line));
    if (found.size() != 1)
        return std::nullopt;
    found.front().form = Form::Item;
    return std::move(found.front());
}

} // namespace nonet
