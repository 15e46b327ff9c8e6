#include "core/formats/text/remarks.h"

#include "core/formats/text/ascii.h"

#include <set>

namespace nonet {
namespace {

/// Words that say nothing about the rules. Any other might.
bool isEverydayWord(std::string_view word)
{
    static const std::set<std::string, std::less<>> words{
        "advanced",   "beginner", "board",    "classic",  "clues",   "count",    "diabolical",
        "difficulty", "easy",     "ed",       "er",       "evil",    "expert",   "extreme",
        "fiendish",   "givens",   "grade",    "grid",     "hard",    "id",       "intermediate",
        "level",      "medium",   "moderate", "multiple", "no",      "none",     "nr",
        "number",     "of",       "problem",  "puzzle",   "puzzles", "rated",    "rating",
        "row",        "score",    "se",       "ser",      "simple",  "solution", "solutions",
        "sudoku",     "sudokus",  "tough",    "unique",   "very"};
    return words.contains(ascii::lowered(word));
}

bool mayStateRule(std::string_view text)
{
    // A date or a rating has three numbers; the clues along a grid's side have more.
    constexpr int mostPlainNumbers = 3;
    const auto isInWord = [](char c) { return ascii::isAlphanumeric(c) || (c & 0x80) != 0; };
    int numbers = 0;
    while (!text.empty()) {
        const std::string_view gap = ascii::takeWhile(text, std::not_fn(isInWord));
        const std::string_view word = ascii::takeWhile(text, isInWord);
        if (word.empty())
            break;
        if (ascii::isDigit(word.front()) || ascii::isDigit(word.back()))
            numbers += gap == "." ? 0 : 1;
        else if (!isEverydayWord(word))
            return true;
    }
    return numbers > mostPlainNumbers;
}

} // namespace

void noteRemark(std::string_view text, Leftovers& leftovers)
{
    text = ascii::trimmed(text.substr(0, 1000), " \t#/%,;");
    if (mayStateRule(text))
        leftovers.add(Leftover::Text, Leftover::Remark, text);
}

void noteSigns(std::string_view text, Leftovers& leftovers)
{
    // Frames and rules are of a few signs, and empty rows of one.
    const bool isRule = text.find_first_not_of("-=+*.:'|!_~#/\\,;\" \t") == ascii::npos
        && (text.find_first_of("-=_~|+") != ascii::npos || !ascii::contains(text, ".")
            || text.find_first_of("*#") == ascii::npos);
    const std::string_view signs = ascii::trimmed(text, " \t[]{}(),;");
    if (!isRule && signs.size() >= minSize)
        leftovers.add(Leftover::Text, Leftover::Remark, signs);
}

void noteRemarkInRow(const Line& line, Leftovers& leftovers)
{
    const std::string_view text = line.text;
    if (line.kind == LineKind::Comment)
        noteRemark(line.raw, leftovers);
    else if (line.remark != ascii::npos)
        noteRemark(text.substr(line.remark), leftovers);
    else if (line.kind == LineKind::Signs)
        noteSigns(text, leftovers);
    // Brackets round every cell only draw the grid.
    const std::size_t open = text.find('(');
    if (open != ascii::npos && open + 2 < text.size() && ascii::isDigit(text[open + 1])
        && text[open + 2] == ')' && std::ranges::count(text, '(') < minSize)
        leftovers.add(Leftover::Marks, Leftover::Remark, text.substr(open, 3));
}

} // namespace nonet
