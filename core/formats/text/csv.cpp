#include "core/formats/text/csv.h"

#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/remarks.h"
#include "core/formats/text/runs.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

/// Whether a leading apostrophe has to keep the text from being run or rounded. One that starts
/// with an apostrophe gets another, so that reading can always take one off.
bool needsGuard(std::string_view text)
{
    const std::string plain = folded(ascii::trimmed(text).substr(0, 8));
    const bool isLongNumber = text.size() > 15 && std::ranges::count(text, '.') <= 1
        && ascii::trimmed(text, ".0123456789").empty();
    return isLongNumber || (!text.empty() && ascii::isOneOf(text.front(), "'\t\r\n"))
        || (!plain.empty() && ascii::isOneOf(plain.front(), "=+-@"));
}

std::string textOfField(std::string_view field)
{
    field = ascii::trimmed(field, " ");
    std::string text;
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"') {
        for (std::size_t i = 1; i + 1 < field.size(); i += field.substr(i, 2) == "\"\"" ? 2 : 1)
            text += field[i];
    } else {
        text = field;
    }
    return text.starts_with('\'') && needsGuard(text.substr(1)) ? text.substr(1) : text;
}

std::size_t columnNamed(const std::vector<std::string>& header,
                        std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(header, name); found != header.end())
            return found - header.begin();
    }
    return ascii::npos;
}

} // namespace

CsvRecord splitCsv(std::string_view text, char separator)
{
    CsvRecord record;
    std::size_t start = 0;
    bool mayOpen = true;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"' && (record.isOpen || mayOpen)) {
            // Straight after a closing quote, another reopens the field: that is a doubled quote.
            record.isOpen = !record.isOpen;
            mayOpen = true;
        } else if (text[i] == separator && !record.isOpen) {
            record.fields.push_back(text.substr(start, i - start));
            start = i + 1;
            mayOpen = true;
        } else if (text[i] != ' ') {
            mayOpen = false;
        }
    }
    record.fields.push_back(text.substr(start));
    return record;
}

std::optional<PuzzleTable> PuzzleTable::ofHeader(std::string_view line)
{
    constexpr std::size_t longestHeader = 4096;
    for (const char separator : {'\t', ',', ';', '|'}) {
        if (line.size() > longestHeader || line.find(separator) == ascii::npos)
            continue;
        std::vector<std::string> names;
        for (const std::string_view field : splitCsv(line, separator).fields)
            names.push_back(ascii::lowered(ascii::trimmed(field, " \"")));
        PuzzleTable table;
        table.separator_ = separator;
        table.columnCount_ = names.size();
        table.puzzle_ = columnNamed(names,
                                    {"puzzle", "puzzles", "quiz", "quizzes", "question", "problem",
                                     "sudoku", "board", "grid"});
        table.title_ = columnNamed(names, {"title", "name"});
        table.author_ = columnNamed(names, {"author", "setter"});
        table.description_ = columnNamed(names, {"description", "comment", "note", "notes"});
        // One word in a row of empty cells is a sheet's title.
        if (table.puzzle_ != ascii::npos && std::ssize(names) - std::ranges::count(names, "") > 1)
            return table;
    }
    return std::nullopt;
}

std::optional<Found> PuzzleTable::read(const CsvRecord& record) const
{
    const std::size_t count = record.fields.size();
    if (count != columnCount_ && (count != columnCount_ + 1 || !record.fields.back().empty()))
        return std::nullopt;
    const auto textAt = [&](std::size_t column) {
        return column < count ? textOfField(record.fields[column]) : "";
    };
    const std::string text = textAt(puzzle_);
    std::vector<Found> puzzles = findPuzzlesInLine(text, folded(text)).puzzles;
    if (puzzles.size() != 1) {
        return Found{ReadError{Formats::tr("Column %1 holds “%2”, which is not a puzzle.")
                                   .arg(puzzle_ + 1)
                                   .arg(excerpt(text))}};
    }
    Found found = std::move(puzzles.front());
    found.form = Form::Item;
    if (found.entry) {
        const auto take = [&](std::string& detail, std::size_t column) {
            if (std::string value = textAt(column); !value.empty())
                detail = std::move(value);
        };
        take(found.entry->details.title, title_);
        take(found.entry->details.author, author_);
        take(found.entry->details.description, description_);
        for (std::size_t column = 0; column < count; ++column) {
            if (column != puzzle_ && column != author_)
                noteRemark(textAt(column), found.leftovers);
        }
    }
    return found;
}

std::string csvField(std::string_view text)
{
    std::string field = needsGuard(text) ? "'" : "";
    for (const char c : text)
        field.append(c == '"' ? 2 : 1, c);
    // Quotes also keep a spreadsheet that splits at semicolons from finding a formula after one.
    const bool isPlain = std::ranges::all_of(text, isRunCharacter);
    return isPlain ? field : '"' + field + '"';
}

} // namespace nonet
