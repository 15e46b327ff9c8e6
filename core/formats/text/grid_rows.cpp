#include "core/formats/text/grid_rows.h"

#include "core/formats/text/ascii.h"
#include "core/formats/text/csv.h"

#include <numeric>

namespace nonet {
namespace {

/// The number in "7", "r7" or "Row 7", or a letter's place in the alphabet.
std::optional<int> ordinalOf(std::string_view label)
{
    if (label.size() == 1 && ascii::isLetter(label.front()))
        return ascii::toLower(label.front()) - 'a' + 1;
    ascii::takeWhile(label, [](char c) { return !ascii::isDigit(c); });
    return label.size() <= 2 ? ascii::toNumber(label) : std::nullopt;
}

bool countsColumns(std::string_view text)
{
    std::vector<std::string_view> labels = ascii::words(text, cellSeparators);
    if (ascii::trimmed(text, cellSeparators).starts_with("123") && labels.size() <= 3) {
        std::string digits;
        std::ranges::copy_if(text, std::back_inserter(digits),
                             std::not_fn([](char c) { return ascii::isOneOf(c, cellSeparators); }));
        return digits.size() >= minSize && std::string_view("123456789").starts_with(digits);
    }
    if (labels.size() < minSize)
        return false;
    const int first = ordinalOf(labels.front()) == 0 ? 0 : 1;
    for (int i = 0; i < std::ssize(labels); ++i) {
        if (ordinalOf(labels[i]) != first + i)
            return false;
    }
    return true;
}

std::optional<int> takeLabel(std::string_view& text, GridStyle style)
{
    std::string_view rest = text;
    ascii::takeWhile(rest, [](char c) { return ascii::isOneOf(c, " \"|"); });
    if (rest.size() > 2 && ascii::isOneOf(rest.front(), "-*.") && ascii::isSpace(rest[1])) {
        text = rest.substr(2);
        return bulletLabel;
    }
    const char* start = rest.data();
    if (ascii::takeWhile(rest, [](char c) { return ascii::isLetter(c) || c < 0; }).size() > 1)
        ascii::takeWhile(rest, [](char c) { return c == ' ' || c == '_'; });
    ascii::takeWhile(rest, ascii::isDigit);
    const std::string_view label(start, rest.data());
    const bool isPunctuated = ascii::skip(rest, ". ") || ascii::skip(rest, ".\t");
    if (!isPunctuated && (rest.empty() || !ascii::isOneOf(rest.front(), cellSeparators)))
        return std::nullopt;
    if (style.cells == GridStyle::Fields && !isPunctuated) {
        ascii::takeWhile(rest, [](char c) { return ascii::isOneOf(c, "\":) "); });
        if (style.separator != '|' && rest.starts_with(style.separator))
            rest.remove_prefix(1);
    }
    // Some drawings repeat the label on the right.
    const std::size_t lastBar = rest.find_last_of("|!");
    if (lastBar != ascii::npos && ascii::trimmed(rest.substr(lastBar + 1)) == label)
        rest = rest.substr(0, lastBar + 1);
    text = rest;
    return ordinalOf(label);
}

void splitFields(GridRow& row, char separator)
{
    std::string_view text = row.text;
    if (const std::string_view bare = ascii::trimmed(text);
        separator == '|' && bare.size() > 1 && isBar(bare.front()) && isBar(bare.back()))
        text = bare.substr(1, bare.size() - 2);
    row.cells = splitCsv(text, separator).fields;
    for (std::string_view& cell : row.cells) {
        cell = ascii::trimmed(cell, " \t\"'=");
        if (cell.size() > 4 && cell.starts_with("**"))
            cell = ascii::trimmed(cell, "*");
    }
}

} // namespace

void splitCells(GridRow& row, bool intoWords)
{
    row.cells.reserve(16);
    for (std::string_view rest = row.text; !rest.empty();) {
        if (ascii::isOneOf(rest.front(), cellSeparators)) {
            if (isBar(rest.front()) && row.cells.size() < 64)
                row.bars |= std::uint64_t{1} << row.cells.size();
            rest.remove_prefix(1);
            continue;
        }
        const char* start = rest.data();
        rest.remove_prefix(1);
        ascii::takeWhile(rest, [&](char c) {
            return intoWords ? !ascii::isOneOf(c, cellSeparators) : (c & 0xC0) == 0x80;
        });
        row.cells.emplace_back(start, rest.data());
    }
}

GridRow splitRow(const Line& line, GridStyle style)
{
    GridRow row{.text = line.cells(), .line = line.number};
    // Words that have a field to themselves are a cell, or a note beside the grid.
    if (style.cells == GridStyle::Fields && line.remark != ascii::npos
        && ascii::trimmed(row.text, " \"").ends_with(style.separator)
        && !line.text.substr(line.remark).starts_with("# "))
        row.text = line.text;
    row.isRuler = countsColumns(row.text);
    if (style.labels == GridStyle::RowsAndColumns && !row.isRuler)
        row.label = takeLabel(row.text, style);
    if (style.cells == GridStyle::Fields)
        splitFields(row, style.separator);
    else
        splitCells(row, style.cells == GridStyle::Words);
    return row;
}

std::optional<std::vector<int>> chooseLines(const std::vector<bool>& isSpare, int size, int band)
{
    const auto count = static_cast<int>(isSpare.size());
    const auto range = [&](int first) {
        std::vector<int> lines(size);
        std::iota(lines.begin(), lines.end(), first);
        return lines;
    };
    std::vector<int> solid;
    for (int i = 0; i < count; ++i) {
        if (!isSpare[i])
            solid.push_back(i);
    }
    if (count == size)
        return range(0);
    if (std::ssize(solid) == size)
        return solid;
    if (count < size || solid.empty() || std::ssize(solid) > size)
        return std::nullopt;

    // A spare line between the bands, with or without one at each end.
    for (const int margin : {0, 1}) {
        std::vector<int> lines = range(margin);
        for (int i = 0; i < size; ++i)
            lines[i] += i / band;
        if (lines.back() + 1 + margin == count && std::ranges::includes(lines, solid))
            return lines;
    }
    const int span = solid.back() - solid.front() + 1;
    if (span == size || (span < size && solid.front() == 0))
        return range(solid.front());
    if (span < size && solid.back() == count - 1)
        return range(count - size);
    return std::nullopt;
}

} // namespace nonet
