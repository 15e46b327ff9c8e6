#include "core/formats/codes/codes.h"
#include "core/formats/five_grids.h"
#include "core/formats/layouts.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/runs.h"
#include "core/formats/unstated.h"
#include "core/formats/wording.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

constexpr std::size_t sukakuLength = 729;
constexpr std::size_t samuraiLength = 369;

/// Row by row without the gaps, or as its five grids one after the other.
std::optional<Found> readSamuraiRun(std::span<const std::string_view> cells)
{
    if (cells.size() == samuraiLength)
        return Found{readSamurai(cells), Form::Line};
    std::vector<Grid> grids;
    for (std::size_t start = 0; cells.size() == std::size_t{5} * 81 && start < cells.size();
         start += 81) {
        if (const Result<Grid, ReadError> grid = readValues(cells.subspan(start, 81), 9))
            grids.push_back(*grid);
    }
    const std::optional<Puzzle> samurai = grids.size() == 5 ? samuraiOfFive(grids) : std::nullopt;
    return samurai ? std::optional(Found{Record{*samurai}, Form::Line}) : std::nullopt;
}

Found readSquare(std::span<const std::string_view> cells)
{
    if (std::optional<Found> samurai = readSamuraiRun(cells))
        return *std::move(samurai);
    const int side = sideOf(cells.size()).value_or(0);
    if (side > maxSize)
        return {sideTooLarge(side)};
    if (!Shape::classic(side)) {
        const auto distance = [&](int size) { return std::abs(size * size - std::ssize(cells)); };
        const int nearest = std::ranges::min(classicSizes, {}, distance);
        const bool isNear9x9 = cells.size() > 50 && cells.size() < 200;
        return {wrongCellCount(cells.size(), isNear9x9 ? 81 : nearest * nearest)};
    }
    Found found = readCells(cells, {.size = side}, Form::Line);
    fitBoxes(found);
    return found;
}

/// A short cut for the usual case.
std::optional<Puzzle> plainPuzzleOf(std::string_view run)
{
    if (run.size() != 81)
        return std::nullopt;
    Puzzle puzzle = emptyPuzzle(Shape::classic(9));
    for (int i = 0; i < 81; ++i) {
        if (ascii::isDigit(run[i]))
            puzzle.givens[toCell(i)] = static_cast<Digit>(run[i] - '0');
        else if (run[i] != '.')
            return std::nullopt;
    }
    return puzzle;
}

Found readSukaku(std::string_view run)
{
    CellMap<Digits> marks(81);
    for (int i = 0; i < std::ssize(run); ++i) {
        const auto digit = static_cast<Digit>(i % 9 + 1);
        if (run[i] == '0' + digit) {
            marks[toCell(i / 9)].add(digit);
        } else if (run[i] != '0' && !isEmptyMark(run.substr(i, 1))) {
            return {ReadError{Formats::tr("The line has the 729 characters of a sukaku, but “%1” "
                                          "stands where only a %2 can, at character %3.")
                                  .arg(excerpt(run.substr(i, 1)))
                                  .arg(digit)
                                  .arg(i + 1)}};
        }
    }
    return {fromBareMarks(Shape::classic(9), marks, MarksMeant::AsSukaku), Form::Marks};
}

/// The run without the `+` of each entry, if that is what its plus signs are.
std::optional<std::string> withoutEntrySigns(std::string_view run, CellSet& entries)
{
    std::string cells;
    for (std::size_t i = 0; i < run.size() && cells.size() <= 81; ++i) {
        if (run[i] != '+')
            cells += run[i];
        else if (i + 1 < run.size() && run[i + 1] >= '1' && run[i + 1] <= '9')
            entries.add(toCell(static_cast<int>(cells.size())));
        else
            return std::nullopt;
    }
    return cells.size() == 81 ? std::optional(cells) : std::nullopt;
}

Record addProgress(Puzzle puzzle, const CellSet& entries, std::string_view removals)
{
    Board board = startingBoard(puzzle);
    for (const Cell cell : entries)
        puzzle.givens[cell] = noDigit;
    std::vector<Candidate> struck;
    for (const std::string_view triple : ascii::words(removals)) {
        struck.push_back(
            {toCell((triple[1] - '1') * 9 + triple[2] - '1'), static_cast<Digit>(triple[0] - '0')});
    }
    return withStruck(std::move(puzzle), board, struck);
}

bool isRuleWord(std::string_view word)
{
    return (ascii::contains(word, "---") || ascii::contains(word, "=="))
        && ascii::trimmed(word, "-=+*.:'").empty();
}

/// Nine groups such as "123456789" are a row of pencil marks.
bool isRisingGroup(std::string_view group)
{
    return std::ranges::adjacent_find(group, std::greater_equal()) == group.end();
}

/// A row of a drawing can be 81 characters long too, but it would repeat its digits.
std::optional<Found> readWithBlankCells(std::string_view text)
{
    const auto digits = std::ranges::count_if(text, [](char c) { return c >= '1' && c <= '9'; });
    if (text.size() != 81 || digits < 17 || digits + std::ranges::count(text, ' ') != 81
        || !ascii::contains(text, "  "))
        return std::nullopt;
    Found found = readSquare(ascii::characters(text));
    const Puzzle& puzzle = found.entry->puzzle;
    return findConflicts(*puzzle.shape, puzzle.givens).empty() ? std::optional(found)
                                                               : std::nullopt;
}

bool isPuzzleLength(std::size_t count)
{
    return Shape::classic(sideOf(count).value_or(0)) != nullptr;
}

/// Fields between commas or tabs may be blank.
std::optional<Found> readFields(std::string_view text)
{
    for (const char separator : {',', ';', '\t'}) {
        const auto count = std::ranges::count(text, separator);
        if (count < 15 || count > maxCells)
            continue;
        std::vector<std::string_view> fields = ascii::split(text, separator);
        for (std::string_view& field : fields)
            field = ascii::trimmed(field, " \"'[]{}()");
        if (!isPuzzleLength(fields.size()) && fields.back().empty() && !isPuzzleLength(count + 2))
            fields.pop_back();
        const auto isBlank = [](std::string_view field) { return field.empty(); };
        if (isPuzzleLength(fields.size()) && std::ranges::all_of(fields, isValueText)
            && !std::ranges::all_of(fields, isBlank))
            return readSquare(fields);
    }
    return std::nullopt;
}

} // namespace

bool isRunCharacter(char c)
{
    return ascii::isAlphanumeric(c) || c == '.' || c == '_' || c == '*' || c == '-' || c == '+';
}

bool areRemovals(std::string_view text)
{
    return std::ranges::all_of(ascii::words(text), [](std::string_view word) {
        return word.size() == 3 && ascii::trimmed(word, "123456789").empty();
    });
}

Found readRun(std::string_view run, std::string_view removals)
{
    if (std::optional<Puzzle> plain = removals.empty() ? plainPuzzleOf(run) : std::nullopt)
        return {Record{*std::move(plain)}, Form::Line};
    CellSet entries;
    const std::optional<std::string> cells = withoutEntrySigns(run, entries);
    if (cells) {
        Found found = readSquare(ascii::characters(*cells));
        if (found.entry && (!entries.empty() || !removals.empty()))
            found.entry = addProgress(std::move(found.entry->puzzle), entries, removals);
        return found;
    }
    if (run.size() == sukakuLength)
        return readSukaku(run);
    if (std::optional<Entry> entry = readSudokuWikiBoard(run))
        return {*std::move(entry), Form::Code};
    if (run.size() > maxCells)
        return {sideOf(run.size()) ? sideTooLarge(*sideOf(run.size())) : tooManyCells(run.size())};
    return readSquare(ascii::characters(run));
}

std::optional<Found> readSpacedLine(std::string_view text)
{
    constexpr std::size_t longest = std::size_t{32} * maxCells;
    if (text.size() < 16 || text.size() > longest)
        return std::nullopt;
    if (std::optional<Found> found = readFields(text))
        return found;
    std::vector<std::string_view> groups = ascii::words(text, " \t|!,;/[]{}()\"'");
    std::erase_if(groups, isRuleWord);
    const auto values = std::ranges::count_if(groups, isValueText);
    const auto hasValue = [](std::string_view group) {
        return ascii::isAlphanumeric(group.front());
    };
    if (isPuzzleLength(groups.size()) && std::ranges::any_of(groups, hasValue)) {
        Found found = readSquare(groups);
        if (found.entry || values + 2 >= std::ssize(groups))
            return found;
    }
    if (groups.size() > 1 && groups.front().size() > 1) {
        std::string run;
        for (const std::string_view group : groups)
            run += group.size() == groups.front().size() ? group : " ";
        const bool isBoxed16 = run.size() == 16 && !ascii::contains(text, "/");
        if (isPuzzleLength(run.size()) && !isBoxed16 && std::ranges::all_of(run, isRunCharacter)
            && std::ranges::any_of(run, ascii::isDigit)
            && !std::ranges::all_of(groups, isRisingGroup))
            return readRun(run);
    }
    if (groups.size() > 50 && values == std::ssize(groups) && std::ranges::any_of(groups, hasValue))
        return readSquare(groups);
    return readWithBlankCells(text);
}

} // namespace nonet
