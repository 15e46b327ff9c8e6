#include "core/formats/text/sheets.h"

#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/runs.h"

namespace nonet {
namespace {

constexpr std::string_view sheetSeparators = " \t|!,;:[]{}()\"'";
constexpr std::size_t longestSheetRow = 400;

std::vector<std::string_view> cutFields(std::string_view text)
{
    const std::size_t separator = text.find_first_of(",;\t");
    if (separator == ascii::npos)
        return {};
    std::vector<std::string_view> fields = ascii::split(text, text[separator]);
    for (std::string_view& field : fields)
        field = ascii::trimmed(field, " \"'");
    return fields;
}

std::vector<std::string_view> cutCharacters(std::string_view text, Cut cut)
{
    const auto isMark = [](char c) { return c == '*' || c == '+'; };
    std::vector<std::string_view> cells;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (ascii::isOneOf(text[i], sheetSeparators))
            continue;
        const char next = i + 1 < text.size() ? text[i + 1] : ' ';
        const bool isPair =
            (cut == Cut::MarkThenDigit && isMark(text[i]) && ascii::isAlphanumeric(next))
            || (cut == Cut::DigitThenMark && ascii::isAlphanumeric(text[i]) && isMark(next));
        cells.push_back(text.substr(i, isPair ? 2 : 1));
        i += isPair ? 1 : 0;
    }
    return cells;
}

/// A row that starts with ">" has lost it as a mail's quoting.
std::vector<std::string_view> rowOfWidth(const Line& line, Cut cut, std::size_t width)
{
    for (const std::string_view text :
         {std::string_view(line.text), line.cells(), std::string_view(line.raw)}) {
        if (std::vector<std::string_view> cells = cutRow(text, cut); cells.size() == width)
            return cells;
    }
    return {};
}

bool mayHoldCells(const Line* line) { return line && line->kind <= LineKind::Puzzles; }

/// The rows from `start` on, which are read only as far as they are asked for.
class RowGatherer {
public:
    RowGatherer(LineWindow& window, std::size_t start, Cut cut, std::size_t width)
        : window_(window), cut_(cut), width_(width), end_(start)
    {}

    std::optional<SheetReading> find(const SheetTest& accept)
    {
        for (const std::size_t across : {3, 2, 1}) {
            const std::size_t side = width_ / across;
            if (width_ % across != 0 || side < minSize || side > maxSize)
                continue;
            std::optional<SheetReading> reading = take(side);
            if (!reading || accept(reading->sheets))
                return reading;
            // Each digit may also have its label next to it.
            for (std::size_t i = 0; across == 2 && i < cells_.size(); ++i)
                reading->sheets[i % 2].cells[i / 2] = cells_[i];
            if (across == 2 && accept(reading->sheets))
                return reading;
        }
        return std::nullopt;
    }

private:
    std::optional<SheetReading> take(std::size_t side)
    {
        constexpr std::size_t widestGap = 3;
        for (std::size_t gap = 0; cells_.size() < side * width_; ++end_) {
            if (!mayHoldCells(window_.at(end_)) || gap > widestGap)
                return std::nullopt;
            if (isBetweenRows(window_, end_, cut_, width_)) {
                ++gap;
                continue;
            }
            const std::vector<std::string_view> row = rowOfWidth(*window_.at(end_), cut_, width_);
            if (row.empty())
                return std::nullopt;
            cells_.insert(cells_.end(), row.begin(), row.end());
            gap = 0;
        }
        SheetReading reading{std::vector<Sheet>(width_ / side, {static_cast<int>(side)}), end_};
        for (std::size_t i = 0; i < cells_.size(); ++i)
            reading.sheets[i % width_ / side].cells.emplace_back(cells_[i]);
        return reading;
    }

    LineWindow& window_;
    Cut cut_;
    std::size_t width_;
    std::size_t end_;
    std::vector<std::string_view> cells_;
};

std::optional<int> playableSideOf(std::size_t cellCount)
{
    const int side = sideOf(cellCount).value_or(0);
    return side >= minSize && side <= maxSize ? std::optional(side) : std::nullopt;
}

std::vector<std::string_view> charactersIn(std::span<const std::string_view> words)
{
    std::vector<std::string_view> characters;
    for (const std::string_view word : words)
        std::ranges::copy(ascii::characters(word), std::back_inserter(characters));
    return characters;
}

/// One square, or two in a row of which one is a map of regions.
void appendSheets(std::span<const std::string_view> cells, std::vector<Sheet>& sheets)
{
    if (const std::optional<int> side = playableSideOf(cells.size())) {
        sheets.push_back({*side, {cells.begin(), cells.end()}});
        return;
    }
    const std::optional<int> side = playableSideOf(cells.size() / 2);
    if (!side || cells.size() % 2 != 0)
        return;
    const auto middle = cells.begin() + std::ssize(cells) / 2;
    const std::array halves{Sheet{*side, {cells.begin(), middle}},
                            Sheet{*side, {middle, cells.end()}}};
    if (std::ranges::any_of(halves, isMapOfRegions))
        sheets.insert(sheets.end(), halves.begin(), halves.end());
}

} // namespace

std::vector<std::string_view> cutRow(std::string_view text, Cut cut)
{
    if (text.size() > longestSheetRow)
        return {};
    if (cut != Cut::Words && cut != Cut::Fields)
        return cutCharacters(text, cut);
    std::vector<std::string_view> cells =
        cut == Cut::Words ? ascii::words(text, sheetSeparators) : cutFields(text);
    // Three letters or digits are more often a box's row than a number. An arrow takes three bytes.
    const auto isLong = [&](std::string_view cell) {
        return cell.size() > 3 || (cell.size() == 3 && cells.size() < 12 && (cell[0] & 0x80) == 0);
    };
    if (std::ranges::any_of(cells, isLong))
        cells.clear();
    return cells;
}

bool isBetweenRows(LineWindow& window, std::size_t index, Cut cut, std::size_t width)
{
    const Line& line = *window.at(index);
    if (line.kind != LineKind::Signs)
        return line.kind == LineKind::Blank || line.kind == LineKind::Comment;
    const std::vector<std::string_view> cells = rowOfWidth(line, cut, width);
    if (cells.empty())
        return true;
    if (line.remark != ascii::npos || line.text.find_first_of("<>^") != ascii::npos
        || (line.text.front() & 0x80) != 0)
        return false;
    if (std::ranges::adjacent_find(cells, std::not_equal_to()) != cells.end())
        return true;
    const std::string_view sign = cells.front();
    for (std::size_t i = 0; i < index + 4 && mayHoldCells(window.at(i)); ++i) {
        if (sign == "." || sign.empty()
            || (window.at(i)->kind != LineKind::Signs && ascii::contains(window.at(i)->text, sign)))
            return false;
    }
    return true;
}

std::optional<SheetReading> findSheets(LineWindow& window, std::size_t start,
                                       std::span<const Cut> cuts, const SheetTest& accept)
{
    constexpr std::size_t mostEmptyRows = 8;
    std::size_t first = start;
    while (first < start + mostEmptyRows && window.at(first)
           && window.at(first)->kind <= LineKind::Signs)
        ++first;
    if (!mayHoldCells(window.at(first)))
        return std::nullopt;
    const Line& line = *window.at(first);
    for (const Cut cut : cuts) {
        // What looks like a remark may be a map beside the grid, or an arrow.
        for (const std::string_view text : {std::string_view(line.text), line.cells()}) {
            RowGatherer rows(window, start, cut, cutRow(text, cut).size());
            if (std::optional<SheetReading> reading = rows.find(accept))
                return reading;
            if (line.remark == ascii::npos)
                break;
        }
    }
    return std::nullopt;
}

std::vector<Sheet> sheetsInLine(std::string_view text)
{
    constexpr std::size_t longest = std::size_t{8} * maxCells;
    if (text.size() > longest)
        return {};
    std::vector<Sheet> sheets;
    for (std::string_view rest = text; !rest.empty();) {
        ascii::takeWhile(rest, std::not_fn(isRunCharacter));
        std::string_view run = ascii::takeWhile(rest, isRunCharacter);
        // A letter before the cells may say what kind of puzzle it is.
        if (run.size() > 36 && ascii::isLetter(run.front()) && playableSideOf(run.size() - 1))
            run.remove_prefix(1);
        if (playableSideOf(run.size()) || playableSideOf(run.size() / 2))
            appendSheets(ascii::characters(run), sheets);
    }
    if (!sheets.empty())
        return sheets;
    const std::vector<std::string_view> words = ascii::words(text, " \t|!,;/[]{}()\"'");
    const auto isRow = [&](std::string_view word) {
        return word.size() == words.size() || 2 * word.size() == words.size();
    };
    appendSheets(std::ranges::all_of(words, isRow) ? charactersIn(words) : words, sheets);
    return sheets;
}

Found readSheet(const Sheet& sheet, Layout layout)
{
    const std::vector<std::string_view> cells(sheet.cells.begin(), sheet.cells.end());
    return readCells(cells, std::move(layout), Form::Drawing);
}

} // namespace nonet
