#include "core/formats/text/sdk.h"

#include "core/formats/faults.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"

#include <QRegularExpression>

namespace nonet {
namespace {

struct DetailPrefix {
    std::string Details::*member;
    std::string_view prefix;
};
using DetailPrefixes = std::array<DetailPrefix, 3>;

constexpr DetailPrefixes plainPrefixes{{{&Details::title, "Title: "},
                                        {&Details::author, "Author: "},
                                        {&Details::description, "Description: "}}};
constexpr DetailPrefixes sdkPrefixes{
    {{&Details::title, "#D"}, {&Details::author, "#A"}, {&Details::description, "#C"}}};

bool readPrefixed(const DetailPrefixes& prefixes, std::string_view line, Details& details)
{
    constexpr std::size_t longestDetail = 65'536;
    for (const auto& [member, prefix] : prefixes) {
        if (!line.starts_with(prefix))
            continue;
        std::string& detail = details.*member;
        // A description can run over several lines.
        if (member != &Details::description || detail.size() > longestDetail)
            detail.clear();
        detail += detail.empty() ? "" : "\n";
        detail += ascii::trimmed(line.substr(prefix.size()));
        return true;
    }
    return false;
}

std::string writePrefixed(const DetailPrefixes& prefixes, const Details& details)
{
    static const QRegularExpression lineEnd(QStringLiteral("\\R"));
    std::string text;
    for (const auto& [member, prefix] : prefixes) {
        if ((details.*member).empty())
            continue;
        QStringList lines = QString::fromStdString(details.*member).split(lineEnd);
        if (member != &Details::description)
            lines = QStringList{lines.join(u' ')};
        for (const QString& line : std::as_const(lines))
            text.append(prefix).append(line.toStdString()) += '\n';
    }
    return text;
}

} // namespace

bool isDetailLine(std::string_view line)
{
    return std::ranges::any_of(
        plainPrefixes, [&](const DetailPrefix& each) { return line.starts_with(each.prefix); });
}

bool readDetailLine(std::string_view line, Details& details)
{
    return readPrefixed(plainPrefixes, line, details);
}

std::string writeDetailLines(const Details& details)
{
    return writePrefixed(plainPrefixes, details);
}

bool readSdkHeader(std::string_view line, Details& details)
{
    return readPrefixed(sdkPrefixes, line, details);
}

std::string writeSdkHeaders(const Details& details) { return writePrefixed(sdkPrefixes, details); }

bool isSimpleSudokuProgress(std::string_view line)
{
    return ((line.size() == 4 && line.front() == 'I') || (line.size() == 6 && line.front() == 'E'))
        && std::ranges::all_of(line.substr(1), ascii::isDigit);
}

void takeSimpleSudokuProgress(LineWindow& window, Found& grid)
{
    const Puzzle puzzle = grid.entry->puzzle;
    if (puzzle.givens.size() != 81 || grid.form != Form::Drawing)
        return;
    std::optional<Board> board;
    std::vector<Candidate> struck;
    for (std::size_t ahead = 0; ahead < 3 && window.at(ahead);) {
        const Line& line = *window.at(ahead++);
        const std::string_view text = ascii::trimmed(line.text);
        if (text.empty())
            continue;
        if (!isSimpleSudokuProgress(text))
            break;
        const bool isRemoval = text.front() == 'E';
        const int cell = *ascii::toNumber(text.substr(1, 2));
        const int digit = *ascii::toNumber(text.substr(3));
        if (cell >= 81 || digit > 9 || (digit == 0 && isRemoval)) {
            grid.entry = ReadError{damaged("Simple Sudoku", text).cause, line.number};
            return;
        }
        if (!board)
            board = startingBoard(puzzle);
        const Candidate candidate{toCell(cell), static_cast<Digit>(digit)};
        if (!isRemoval && puzzle.givens[candidate.cell] == noDigit)
            (*board)[candidate.cell].value = candidate.digit;
        else if (isRemoval && std::ranges::count(struck, candidate) == 0)
            struck.push_back(candidate);
        window.drop(std::exchange(ahead, 0));
    }
    if (board)
        grid.entry = withStruck(puzzle, *board, struck);
}

std::optional<Found> takePencilMarks(LineWindow& window)
{
    const Puzzle blank = emptyPuzzle(Shape::classic(9));
    CellMap<Digits> marks(81);
    int count = 0;
    for (; window.at(0) && !window.at(0)->text.starts_with('[') && count < 81; window.drop(1)) {
        const Line& line = *window.at(0);
        const std::string_view text = ascii::trimmed(line.text);
        std::vector<std::string_view> groups =
            ascii::contains(text, ",") ? ascii::split(text, ',') : ascii::words(text);
        if (groups.size() % 9 == 1 && groups.back().empty())
            groups.pop_back();
        if (groups.size() % 9 != 0 || count + std::ssize(groups) > 81
            || text.find_first_not_of("0123456789,. \t") != ascii::npos)
            return Found{ReadError{damaged("SadMan", text).cause, line.number}};
        for (const std::string_view group : groups) {
            for (const char c : group)
                marks[toCell(count)] |= c >= '1' && c <= '9' ? Digits::only(c - '0') : Digits();
            ++count;
        }
    }
    return count == 0 ? std::nullopt
                      : std::optional(Found{withMarks(blank, blank.givens, marks), Form::Notes});
}

} // namespace nonet
