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
        const bool isEntry = text.size() == 4 && text.front() == 'I';
        const bool isRemoval = text.size() == 6 && text.front() == 'E';
        if ((!isEntry && !isRemoval) || !ascii::toNumber(text.substr(1)))
            break;
        const int cell = *ascii::toNumber(text.substr(1, 2));
        const int digit = *ascii::toNumber(text.substr(3));
        if (cell >= 81 || digit > 9 || (digit == 0 && isRemoval)) {
            grid.entry = ReadError{damaged("Simple Sudoku", text).cause, line.number};
            return;
        }
        if (!board)
            board = startingBoard(puzzle);
        const Candidate candidate{toCell(cell), static_cast<Digit>(digit)};
        if (isEntry && puzzle.givens[candidate.cell] == noDigit)
            (*board)[candidate.cell].value = candidate.digit;
        else if (isRemoval && std::ranges::count(struck, candidate) == 0)
            struck.push_back(candidate);
        window.drop(std::exchange(ahead, 0));
    }
    if (!struck.empty())
        noteAllBut(puzzle, *board, struck);
    if (board)
        grid.entry = withProgress(puzzle, *board);
}

} // namespace nonet
