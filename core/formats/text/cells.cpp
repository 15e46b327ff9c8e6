#include "core/formats/text/cells.h"

#include "core/formats/layouts.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"
#include "core/model/symbols.h"

#include <QByteArray>

namespace nonet {
namespace {

struct Symbol {
    enum Kind : std::uint8_t { Empty, Number, Letter, Bad };
    Kind kind = Bad;
    /// Letters count from A = 1.
    int value = 0;
};

constexpr int letterX = 'x' - 'a' + 1;

/// Data tools write 5 as "05", "5.0", "5,0" or "5.000e+00", and an empty cell as -1.
Symbol symbolOfNumber(std::string_view text)
{
    QByteArray digits(text.data(), std::ssize(text));
    bool isNumber = false;
    const double number = digits.replace(',', '.').toDouble(&isNumber);
    if (isNumber && number == -1)
        return {Symbol::Empty};
    if (!isNumber || !ascii::isDigit(text.front()) || number > 99
        || number != static_cast<int>(number))
        return {};
    return {Symbol::Number, static_cast<int>(number)};
}

Symbol symbolOfText(std::string_view text)
{
    if (text.size() == 1 && ascii::isDigit(text.front()))
        return {Symbol::Number, text.front() - '0'};
    if (text.size() == 1 && ascii::isLetter(text.front()))
        return {Symbol::Letter, ascii::toLower(text.front()) - 'a' + 1};
    return isEmptyMark(text) ? Symbol{Symbol::Empty} : symbolOfNumber(text);
}

/// What the symbols of one grid stand for.
class Alphabet {
public:
    Alphabet(std::span<const Symbol> symbols, int size) : size_(size)
    {
        int zeros = 0;
        bool hasEmpty = false;
        int topNumber = 0;
        int topLetter = 0;
        for (const auto [kind, value] : symbols) {
            if (kind == Symbol::Empty || (kind == Symbol::Letter && value == letterX))
                hasEmpty = true;
            else if (kind == Symbol::Letter)
                topLetter = std::max(topLetter, value);
            else if (kind == Symbol::Number && value == 0)
                ++zeros;
            else
                topNumber = std::max(topNumber, value);
        }
        startsAtA_ = topNumber == 0 && topLetter + 9 > size;
        const bool reachesSize = topNumber == size || topLetter + 9 == size;
        // As a value, 0 is in each row at most once, give or take a slip.
        startsAtZero_ = size > 9 && !startsAtA_ && !reachesSize && zeros > 0
            && (hasEmpty ? zeros <= size + 2 : zeros == size);
    }

    std::optional<Digit> valueOf(Symbol symbol) const
    {
        const bool isX = symbol.kind == Symbol::Letter && symbol.value == letterX;
        if (symbol.kind == Symbol::Empty || (isX && (!startsAtA_ || size_ < letterX)))
            return noDigit;
        const int value = symbol.value + (symbol.kind == Symbol::Letter && !startsAtA_ ? 9 : 0)
            + (startsAtZero_ ? 1 : 0);
        if (symbol.kind == Symbol::Bad || value > size_)
            return std::nullopt;
        return static_cast<Digit>(value);
    }

private:
    int size_;
    bool startsAtA_ = false;
    bool startsAtZero_ = false;
};

/// Among digits, one letter that is too common to be one stands for the empty cells.
void takeLetterForEmpty(std::span<Symbol> symbols, int size)
{
    std::array<int, 27> letters{};
    int numbers = 0;
    for (const auto [kind, value] : symbols) {
        if (kind == Symbol::Empty || (kind == Symbol::Number && value == 0))
            return;
        if (kind == Symbol::Letter)
            ++letters[value];
        numbers += kind == Symbol::Number ? 1 : 0;
    }
    const auto* const commonest = std::ranges::max_element(letters);
    if (numbers == 0 || *commonest <= size + (size > 9 ? 2 : 0))
        return;
    for (Symbol& symbol : symbols) {
        if (symbol.kind == Symbol::Letter && symbol.value == commonest - letters.data())
            symbol = {Symbol::Empty};
    }
}

ReadError faultInCell(std::span<const std::string_view> cells, int index, int size, RowLines lines)
{
    ReadError error = badCell({index / size, index % size}, cells[index], size);
    error.line = lines.empty() ? 0 : lines[index / size];
    return error;
}

bool isBetween(std::string_view text, char open, char close)
{
    return text.size() == 3 && text.front() == open && text.back() == close;
}

bool isMarkedGiven(std::string_view text) { return isBetween(text, '<', '>'); }

bool isSdxEntry(std::string_view text)
{
    return text.size() == 2 && ascii::toLower(text.front()) == 'u' && ascii::isDigit(text.back());
}

/// One group of two digits among single ones is a slip of the pen, and not a pencil mark.
bool holdsMarks(std::span<const std::string_view> cells, int size)
{
    int groups = 0;
    int empties = 0;
    for (const std::string_view text : cells) {
        if (isMarkedGiven(text) || isSdxEntry(text))
            return true;
        const Symbol symbol = symbolOfText(text);
        if (symbol.kind == Symbol::Empty || text == "0")
            ++empties;
        else if (symbol.kind == Symbol::Bad || (size <= 9 && text.size() > 1 && symbol.value > 9))
            ++groups;
    }
    return groups > std::max(1, empties);
}

/// Forums highlight a group with signs and, where letters are not values, with letters.
std::optional<Digits> marksOfGroup(std::string_view text, int size)
{
    Digits marks;
    if (isEmptyMark(text) || text == "0")
        return marks;
    for (const char c : text) {
        if (ascii::isOneOf(c, "*#()<>-+@%^$~=' ") || (size <= 9 && ascii::isLetter(c)))
            continue;
        const Digit digit =
            digitOf(ascii::isLower(c) ? static_cast<char>(c - 'a' + 'A') : c).value_or(noDigit);
        if (digit == noDigit || digit > size || marks.has(digit))
            return std::nullopt;
        marks.add(digit);
    }
    return marks.empty() ? std::nullopt : std::optional(marks);
}

Entry readMarks(std::span<const std::string_view> cells, Puzzle puzzle, RowLines lines)
{
    const Shape& shape = *puzzle.shape;
    CellMap<Digits> marks(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        const std::optional<Digits> group = marksOfGroup(cells[indexOf(cell)], shape.size());
        if (!group)
            return faultInCell(cells, indexOf(cell), shape.size(), lines);
        marks[cell] = *group;
    }
    const bool givensAreMarked = std::ranges::any_of(cells, isMarkedGiven);
    if (!givensAreMarked && std::ranges::none_of(cells, isSdxEntry))
        return fromBareMarks(puzzle.shape, marks, MarksMeant::AsNotes);

    Grid values = givensAreMarked ? Grid(shape.cellCount()) : placedAmong(shape, marks);
    for (const Cell cell : shape.cells()) {
        const std::string_view text = cells[indexOf(cell)];
        const bool isEntry = isSdxEntry(text) || (givensAreMarked && isBetween(text, '*', '*'));
        if (isEntry || isMarkedGiven(text))
            values[cell] = marks[cell].first();
        if (!isEntry)
            puzzle.givens[cell] = values[cell];
    }
    return withMarks(std::move(puzzle), values, marks);
}

/// A square of a samurai's side that has only the digits 1 to 9, and none in the gaps, is one.
std::optional<Puzzle> samuraiOnSquare(const Grid& square)
{
    const ShapePtr& samurai = samuraiShape();
    Puzzle puzzle = emptyPuzzle(samurai);
    for (const Cell cell : samurai->cells()) {
        const auto [row, column] = samurai->locationOf(cell);
        puzzle.givens[cell] = square[toCell(row * samuraiSide + column)];
    }
    if (std::ranges::max(square) > 9 || filledCount(puzzle.givens) != filledCount(square))
        return std::nullopt;
    return puzzle;
}

} // namespace

bool isEmptyMark(std::string_view text)
{
    if (text.size() <= 1)
        return text.empty() || ascii::isOneOf(text.front(), "._-*+? ");
    static constexpr std::array marks{"..",  "--",  "__",   "-1",   "nan",  "na",
                                      "n/a", "nil", "none", "null", "<na>", "#n/a"};
    return text.size() <= 4 && std::ranges::find(marks, ascii::lowered(text)) != marks.end();
}

bool isValueText(std::string_view text) { return symbolOfText(text).kind != Symbol::Bad; }

Result<Grid, ReadError> readValues(std::span<const std::string_view> cells, int size,
                                   RowLines lines)
{
    std::vector<Symbol> symbols(cells.size());
    std::ranges::transform(cells, symbols.begin(), symbolOfText);
    takeLetterForEmpty(symbols, size);
    const Alphabet alphabet(symbols, size);
    Grid values(static_cast<int>(cells.size()));
    for (int i = 0; i < values.size(); ++i) {
        const std::optional<Digit> value = alphabet.valueOf(symbols[i]);
        if (!value)
            return faultInCell(cells, i, size, lines);
        values[toCell(i)] = *value;
    }
    // Where the empty cells have a sign, a "NaN" is a value that was lost on the way.
    const auto isWord = [](std::string_view text) {
        return text.size() > 1 && std::ranges::any_of(text, ascii::isLetter) && isEmptyMark(text);
    };
    const auto words = std::ranges::count_if(cells, isWord);
    if (words > 0 && words < values.size() - filledCount(values))
        return faultInCell(cells,
                           static_cast<int>(std::ranges::find_if(cells, isWord) - cells.begin()),
                           size, lines);
    return values;
}

Entry readSamurai(std::span<const std::string_view> cells)
{
    const ShapePtr& samurai = samuraiShape();
    std::vector<Symbol> symbols(cells.size());
    std::ranges::transform(cells, symbols.begin(), symbolOfText);
    takeLetterForEmpty(symbols, 9);
    const Alphabet alphabet(symbols, 9);
    Puzzle puzzle = emptyPuzzle(samurai);
    for (const Cell cell : samurai->cells()) {
        const std::optional<Digit> digit = alphabet.valueOf(symbols[indexOf(cell)]);
        if (!digit)
            return badCell(samurai->locationOf(cell), cells[indexOf(cell)], 9);
        puzzle.givens[cell] = *digit;
    }
    return Record{std::move(puzzle)};
}

Found readCells(std::span<const std::string_view> cells, Layout layout, Form form, RowLines lines)
{
    const int size = layout.size;
    Result<Puzzle, ReadError> puzzle = blankPuzzle(std::move(layout));
    if (!puzzle)
        return {puzzle.error(), form};
    Result<Grid, ReadError> values = readValues(cells, size, lines);
    if (!values && holdsMarks(cells, size))
        return {readMarks(cells, *std::move(puzzle), lines), Form::Marks};
    if (!values)
        return {values.error(), form};
    if (std::optional<Puzzle> samurai =
            size == samuraiSide ? samuraiOnSquare(*values) : std::nullopt)
        return {Record{*std::move(samurai)}, form};
    if (size == samuraiSide && digitsIn(*values) == Digits::upTo(9)) {
        return {ReadError{Formats::tr("The grid is as large as a samurai and has only the digits 1 "
                                      "to 9, but some stand in a samurai’s gaps.")},
                form};
    }
    puzzle->givens = *std::move(values);
    return {Record{*std::move(puzzle)}, form};
}

} // namespace nonet
