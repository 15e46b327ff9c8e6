#include "core/formats/text/runs.h"

#include "core/formats/codes/codes.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/remarks.h"
#include "core/formats/wording.h"
#include "core/model/validator.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

/// The longest run that can also be a row of a grid, if one too large to play.
constexpr std::size_t longestRowRun = 64;

/// What a run of cell characters is made of.
struct Census {
    explicit Census(std::string_view run) : length(run.size())
    {
        for (const char c : run) {
            if (c == '.')
                ++dots;
            else if (c == '0')
                ++zeros;
            else if (ascii::isDigit(c))
                ++digits;
            else if (ascii::isLetter(c) && ascii::toLower(c) != 'x')
                ++letters;
        }
    }

    std::size_t empties() const { return length - digits - letters; }
    /// A line of dashes or stars has neither a value nor only dots.
    bool isRule() const { return digits + letters == 0 && dots != length && zeros != length; }
    bool isMostlyDigits() const { return letters <= length / 8; }
    /// Unlike a word, a hash or a serial number.
    bool isPuzzleLike() const
    {
        if (isRule() || length < 26 || (digits + letters == 0 && length < 40))
            return false;
        return isMostlyDigits() ? length >= 60 || empties() >= length / 4
                                : length >= 90 && empties() >= length / 4;
    }

    std::size_t length;
    std::size_t dots = 0;
    std::size_t zeros = 0;
    std::size_t digits = 0;
    std::size_t letters = 0;
};

/// Drops Markdown's emphasis and a sentence's full stop, where they cannot be empty cells.
std::string_view withoutPunctuation(std::string_view run)
{
    if (sideOf(run.size()))
        return run;
    std::string_view core = ascii::trimmed(run, "*_-");
    if (core.ends_with('.') && core.find('.') == core.size() - 1 && ascii::contains(core, "0"))
        core.remove_suffix(1);
    return core.find_first_of("*_-") == ascii::npos && core.size() >= 81 && sideOf(core.size())
        ? core
        : run;
}

/// "4.00502E+80"
bool isRoundedNumber(std::string_view run)
{
    const std::size_t exponent = run.size() < 30 ? ascii::lowered(run).find("e+") : ascii::npos;
    return exponent != ascii::npos && exponent > 0 && ascii::isDigit(run[exponent - 1])
        && ascii::toNumber(run.substr(exponent + 2)).value_or(0) >= 50;
}

/// Whether a clause follows the cells, as in `+diagonals`, and not more cells.
bool hasClause(std::string_view run)
{
    const std::size_t plus = run.find('+');
    if (plus == ascii::npos || plus < 16)
        return false;
    std::string_view rest = run.substr(plus + 1);
    if (findRule(ascii::lowered(rest.substr(0, rest.find('+')))))
        return true;
    const std::string name = ascii::lowered(ascii::takeWhile(rest, ascii::isLetter));
    return name.size() >= 4 && Census(run.substr(0, plus)).empties() + Census(run).digits > 0
        && (name.find_first_of("rsw") != ascii::npos || !sideOf(run.size()) || sideOf(plus))
        && (rest.empty() || rest.front() == '+') && (plus >= 100 || run.size() != maxCells);
}

std::string descriptionFrom(std::string_view rest)
{
    rest = ascii::trimmed(rest, " \t,;:#|`*");
    while (rest.starts_with("\",") || rest.starts_with("\";") || rest == "\"")
        rest = ascii::trimmed(rest.substr(1), " \t,;");
    if (rest.size() >= 2 && rest.front() == '"' && rest.back() == '"')
        rest = rest.substr(1, rest.size() - 2);
    const auto isWordy = [](char c) { return ascii::isAlphanumeric(c) || (c & 0x80) != 0; };
    return std::string(std::ranges::any_of(rest, isWordy) ? rest : "");
}

/// Finds the runs of cell characters in a line, and decides which are its puzzles.
class RunFinder {
public:
    RunFinder(std::string_view raw, std::string_view text) : raw_(raw), text_(text)
    {
        for (std::string_view rest = text; !rest.empty() && runs_.size() < mostRuns;) {
            ascii::takeWhile(rest, std::not_fn(isRunCharacter));
            const std::size_t start = text.size() - rest.size();
            const std::string_view run = ascii::takeWhile(rest, isRunCharacter);
            if (hasClause(run))
                ascii::takeWhile(
                    rest, [](char c) { return isRunCharacter(c) || ascii::isOneOf(c, "=:/"); });
            consider(run, start, rest);
        }
    }

    LinePuzzles finish()
    {
        if (runs_.size() == mostRuns)
            return {{{tooManyInLine()}}};
        if (runs_.empty())
            return {};
        // Beside a long run, a short one is a serial number. Beside a puzzle with gaps, even a
        // damaged one, a full grid is its solution.
        const std::size_t longest = std::ranges::max(runs_, {}, &Run::length).length;
        std::erase_if(runs_, [&](const Run& run) { return run.length < longest / 2; });
        const bool hasGaps = !std::ranges::all_of(runs_, &Run::isSolution);
        const auto isGood = [](const Run& run) { return run.found.entry && !run.isSolution(); };
        const bool hasGood = std::ranges::any_of(runs_, isGood);

        LinePuzzles result{.couldBeRow = longest <= longestRowRun && sideOf(longest)};
        for (std::size_t i = 0; i < runs_.size(); ++i) {
            Run& run = runs_[i];
            const bool isSpoiltSolution = hasGood && !run.found.entry && !run.hasEmptyCells;
            if ((hasGaps && run.isSolution()) || isSpoiltSolution)
                continue;
            if (run.found.entry) {
                run.found.entry->details.description = descriptionAfter(i);
                noteLeftovers(run);
            }
            result.puzzles.push_back(run.found);
            if (!hasGood)
                break;
        }
        return result;
    }

private:
    static constexpr std::size_t mostRuns = 200;

    struct Run {
        Found found;
        std::size_t start = 0;
        std::size_t end = 0;
        std::size_t length = 0;
        bool hasEmptyCells = false;

        bool isSolution() const { return found.entry && isFull(found.entry->puzzle.givens); }
    };

    void noteLeftovers(Run& run) const
    {
        const Record& record = *run.found.entry;
        noteRemark(text_.substr(0, runs_.front().start), run.found.leftovers);
        noteRemark(record.details.description, run.found.leftovers);
        for (const Run& other : runs_) {
            const bool isDropped = other.found.entry ? other.isSolution() : !other.hasEmptyCells;
            const bool isItsSolution = other.isSolution()
                && other.found.entry->puzzle.givens.size() == record.puzzle.givens.size()
                && isSolved(*record.puzzle.shape, other.found.entry->puzzle.givens);
            if (&other != &run && isDropped && !isItsSolution)
                run.found.leftovers.add(Leftover::Grid, Leftover::Remark,
                                        text_.substr(other.start));
        }
    }

    void consider(std::string_view run, std::size_t start, std::string_view& rest)
    {
        const auto add = [&](Found found, std::size_t length, bool hasEmptyCells) {
            runs_.push_back(
                {std::move(found), start, text_.size() - rest.size(), length, hasEmptyCells});
        };
        if (isRoundedNumber(run)) {
            add({ReadError{Formats::tr("A spreadsheet has rounded the puzzle to the number %1. Its "
                                       "column must be formatted as text.")
                               .arg(excerpt(run))}},
                81, false);
            return;
        }
        if (run.size() < 16)
            return;
        if (hasClause(run)) {
            const std::string_view word = text_.substr(start, text_.size() - rest.size() - start);
            Result<Puzzle, ReadError> puzzle = fromOneLine(word);
            add({puzzle ? Entry(Record{*std::move(puzzle)}) : puzzle.error(), Form::Line},
                std::max<std::size_t>(run.find('+'), 81), true);
            return;
        }
        run = withoutPunctuation(run);
        const Census census(run);
        if (census.isRule())
            return;
        const bool isFirst = start == firstStart_;
        const bool isSmall = run.size() <= longestRowRun;
        if (isSmall && !census.isPuzzleLike()
            && (!sideOf(run.size()) || (!isFirst && census.dots <= 3)))
            return;
        Found found = readRun(run, takeRemovals(run, rest));
        const bool isNearMiss = sideOf(run.size()) && run.size() != 25 && isFirst
            && (census.isMostlyDigits() || run.size() == 16);
        if (found.entry || found.form == Form::Code || census.isPuzzleLike() || isNearMiss)
            add(std::move(found), run.size(), census.empties() > 1);
    }

    /// One number alone, after a puzzle with no entries, is a count or a rating.
    static std::string_view takeRemovals(std::string_view run, std::string_view& rest)
    {
        if (!rest.starts_with(':') || run.size() < 81)
            return {};
        const std::string_view list =
            ascii::trimmed(rest.substr(1, rest.find_first_of(":#", 1) - 1));
        if (list.empty() || !areRemovals(list) || (list.size() == 3 && !ascii::contains(run, "+")))
            return {};
        rest.remove_prefix(list.data() + list.size() - rest.data());
        return list;
    }

    /// The text up to the next puzzle, without solutions.
    std::string descriptionAfter(std::size_t index) const
    {
        std::string description;
        for (std::size_t i = index; i < runs_.size() && (i == index || runs_[i].isSolution());
             ++i) {
            const std::size_t next = i + 1 < runs_.size() ? runs_[i + 1].start : text_.size();
            std::string_view part = text_.substr(runs_[i].end, next - runs_[i].end);
            if (raw_ != text_ && index == 0) {
                part = unfoldedRest(raw_, runs_[i].end);
                part.remove_suffix(next < text_.size() ? unfoldedRest(raw_, next).size() : 0);
            }
            const std::string words = descriptionFrom(part);
            description += description.empty() || words.empty() ? words : ' ' + words;
        }
        return description;
    }

    std::string_view raw_;
    std::string_view text_;
    std::size_t firstStart_ = text_.find_first_not_of(" \t\"'=");
    std::vector<Run> runs_;
};

} // namespace

LinePuzzles findPuzzlesInLine(std::string_view raw, std::string_view text)
{
    if (std::vector<Found> coded = findCodes(text); !coded.empty())
        return {std::move(coded)};
    RunFinder finder(raw, text);
    LinePuzzles result = finder.finish();
    const bool isSound = !result.puzzles.empty() && result.puzzles.front().entry;
    if (isSound && (result.puzzles.size() == 1 || !result.couldBeRow))
        return result;
    if (std::optional<Found> spaced = readSpacedLine(text)) {
        const bool isSmall = !spaced->entry || spaced->entry->puzzle.shape->size() < 9;
        return {{*std::move(spaced)}, isSmall && ascii::words(text, " \t,;|").size() <= 50};
    }
    // One odd character cuts a puzzle in two.
    const std::string_view bare = ascii::trimmed(text);
    const std::string_view word = bare.substr(0, bare.find_first_of(" \t,;:"));
    if (!isSound && word.size() == 81 && std::ranges::count_if(word, isRunCharacter) >= 78
        && Census(word).isPuzzleLike())
        return {{readRun(word)}};
    return result;
}

} // namespace nonet
